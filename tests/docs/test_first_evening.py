"""The walk through a GM's first evening can be followed on the real page."""

import re

import pytest

from tests.browser.screenshots import first_evening
from tests.browser.support.chromium import Visitors, chromium
from tests.docs.manual import page, prose


@pytest.mark.slow
def test_each_step_works_and_leads_to_the_picture_that_the_page_shows(server):
    with chromium() as browser, Visitors(browser, server) as visitors:
        reached = [name for name, _ in first_evening(visitors)]

    assert reached == re.findall(r"first-evening/([\w.-]+)", prose(page("gm/first-evening.md")))
