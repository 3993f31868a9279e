"""The tags for chapters, rules, marked paragraphs, tables, diagrams and try-it forms.

A name that the game does not have raises `KeyError`, so a slip fails the page's tests.
"""

import re
from functools import partial

from django.template import Context, Library
from django.utils.html import format_html
from django.utils.safestring import mark_safe
from django.utils.text import slugify

from rules.core.reference import Provenance
from rules.reference.book import Chapter

register = Library()

_FIGURE = re.compile(r"<figure.*?</figure>", re.DOTALL)
_PROSE = re.compile(r"<p>.*?</p>|<[ou]l .*?</[ou]l>", re.DOTALL)
_LINK_OR_MARK = re.compile(r'</?a\b[^>]*>|<span class="mark .*?</span>')


@register.simple_tag(takes_context=True)
def chapter(context: Context, title: str) -> str:
    """Render a chapter's heading, and add it to the contents."""
    begun = Chapter(f"chapter-{slugify(title)}", title)
    context["contents"].append(begun)
    return format_html('<h2 id="{}">{}</h2>', begun.anchor, title)


@register.simple_block_tag(takes_context=True)
def rule(context: Context, content: str, rule_id: str) -> str:
    """Render one rule under its title, and add it to the contents and the search."""
    entry = context["reference"].rules[rule_id]
    context["contents"][-1].rules.append(entry)
    context["sections"][entry.id] = content
    html = '<section class="rule" id="{0}"><h3><a href="#{0}">{1}</a></h3>{2}</section>'
    return format_html(html, entry.id, entry.title, content)


@register.simple_tag
def mark(kind: str) -> str:
    """Render the label that says where a rule comes from."""
    return format_html('<span class="mark {0}">{0}</span>', Provenance(kind))


def _paragraph(kind: Provenance, content: str) -> str:
    return format_html("<p>{} {}</p>", mark(kind), content)


for _kind in Provenance:
    register.simple_block_tag(partial(_paragraph, _kind), name=_kind.value)


@register.inclusion_tag("reference/table.html", takes_context=True)
def table(context: Context, name: str) -> dict[str, object]:
    """Render one of the game's tables."""
    return {"name": name, "table": context["reference"].tables[name]}


@register.inclusion_tag("reference/diagram.html", takes_context=True)
def diagram(context: Context, name: str) -> dict[str, object]:
    """Render the figure in which the game's script draws one of its diagrams."""
    return {"name": name, "diagram": context["reference"].diagrams[name]}


@register.simple_block_tag
def sheet(content: str, title: str) -> str:
    """Render one page of a play aid."""
    return format_html(
        '<section class="aid-sheet"><h2>{}</h2><div>{}</div></section>', title, content
    )


@register.simple_tag(takes_context=True)
def recap(context: Context, rule_id: str, *wanted: int) -> str:
    """Render a rule's first paragraph for a play aid, or its paragraphs and lists by number."""
    prose = _PROSE.findall(_FIGURE.sub("", context["book"].sections[rule_id]))
    text = _LINK_OR_MARK.sub("", "".join(prose[place - 1] for place in wanted or [1]))
    title = context["reference"].rules[rule_id].title
    return format_html('<section class="recap"><h3>{}</h3>{}</section>', title, mark_safe(text))


@register.simple_tag
def try_it(ask: str) -> str:
    """Render the place for a form that puts a question to the referee."""
    return format_html('<div class="try-it" data-ask="{}"></div>', ask)
