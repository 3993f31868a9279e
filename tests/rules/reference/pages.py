"""Reading a reference page."""

import re


def entries(page):
    return dict(re.findall(r'<section class="rule" id="(.*?)">(.*?)</section>', page, re.S))


def printed(page, name):
    """The body of a table, as text."""
    body = re.search(rf'data-table="{name}".*?<tbody>(.*?)</tbody>', page, re.S)[1]
    plain = body.replace("\N{MINUS SIGN}", "-").replace("\N{EN DASH}", "-")
    return [re.findall(r"<t[hd][^>]*>(.*?)</t[hd]>", row) for row in plain.split("</tr>")[:-1]]
