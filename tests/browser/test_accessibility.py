import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.driving import at_step, button

WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]}


def violations(page):
    found = Axe().run(page, options=WCAG).response["violations"]
    return [(rule["id"], node["html"]) for rule in found for node in rule["nodes"]]


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_on_the_main_screens(visitors, duel, theme):
    ann = visitors.seated(duel.ann, color_scheme=theme)
    assert violations(ann) == []

    duel.ann.answer(plots={"shannon": "L1"})
    duel.bob.answer()
    at_step(ann, "1.0.1.action")
    expect(ann.locator(".odds")).to_be_visible()
    assert violations(ann) == []

    button(ann, "Table settings").click()
    assert violations(ann) == []

    ann.goto("/")
    assert violations(ann) == []
