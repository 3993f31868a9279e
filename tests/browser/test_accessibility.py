import pytest
from playwright.sync_api import expect

from tests.browser.driving import at_step, button, violations


@pytest.mark.parametrize("theme", ["light", pytest.param("dark", marks=pytest.mark.soak)])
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
