"""The reference page and play aid of Scalawag Seas."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.chromium import PHONE, button

VERDICTS = {
    "ship": (None, "A corvette, with 4 to spare for armor"),
    "initiative": ("3 4 4 4 3 4 2 3 4 5", "Anne, then Cleo, then Bart"),
    "move": (None, "To 5247, heading north-east, for 5 of her 9 points"),
    "arc": (None, "Starboard weapons bear, at 4 hexes"),
    "shot": ("4 4 3 3 4", "18 to the aft: 8 against 7"),
}


@pytest.mark.slow
def test_every_form_is_answered_on_a_phone(visitors):
    page = visitors.page(PHONE, color_scheme="dark")
    page.goto("/rules/scalawag/")
    forms = {name: page.locator(f'[data-ask="scalawag.{name}"]') for name in VERDICTS}

    for name, (dice, verdict) in VERDICTS.items():
        if dice:
            forms[name].get_by_placeholder("Leave empty to roll").fill(dice)
        button(forms[name], "Ask the referee").tap()
        expect(forms[name].get_by_role("status")).to_contain_text(verdict)

    forms["move"].get_by_label("Islands", exact=True).fill("5048")
    button(forms["move"], "Ask the referee").tap()
    expect(forms["move"].get_by_role("status")).to_contain_text("cannot enter an island")

    expect(page.locator(".drawing:empty")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == 390


@pytest.mark.slow
def test_the_play_aid_says_how_to_resupply_and_how_to_win(visitors):
    page = visitors.page()
    page.goto("/rules/scalawag/aid")
    for words in ("She must end her move there", "The last side afloat wins", "most tonnage"):
        expect(page.locator(".recap").filter(has_text=words)).to_have_count(1)
