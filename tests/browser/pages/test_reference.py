"""The rule pages: their try-it forms, their search and their play aids."""

import re

import pytest
from playwright.sync_api import expect

from rules import registry
from tests.browser.support.chromium import PHONE, button, violations

VERDICTS = {
    "shot": ("3", "Hit number 4: 2 hull, 1 gun, 1 rigging"),
    "field": (None, "Starboard guns rake her, at 2 hexes"),
    "plot": (None, "Legal, with an allowance of 4"),
    "move": ("5 2 3", "They collide, and foul"),
    "melee": ("1 5", "The attacker wins after 1 round"),
    "wind": ("6 3 5", "A heavy breeze from the north-east"),
    "attempt": ("3", "The roll fails"),
}
VOYAGE_VERDICTS = {
    "weather": ("3", "Stormy, with a score of 10"),
    "sight": (None, "It is seen"),
    "move": ("10", "Up to 10 squares"),
    "storm": ("6 6 6 11", "Battered: 17 against 18"),
}
SKIRMISH_VERDICTS = {
    "move": (None, "She sails 30 ft, and heads north-east"),
    "tack": ("10", "She tacks: 15 against 15"),
    "volley": ("10", "A hit for 11: 13 against 7"),
    "save": ("4", "Wounded: 17 against 22"),
}


def try_it_form(page, name):
    return page.locator(f'[data-ask="wsim.{name}"]')


@pytest.mark.slow
def test_every_try_it_form_is_answered(visitors):
    page = visitors.page()
    page.goto("/rules/wsim/#melee")
    expect(page.locator("#melee h3")).to_be_in_viewport()

    for name, (dice, verdict) in VERDICTS.items():
        form = try_it_form(page, name)
        if dice:
            form.get_by_placeholder("Leave empty to roll").fill(dice)
        button(form, "Ask the referee").click()
        expect(form.get_by_role("status")).to_contain_text(verdict)

    field = try_it_form(page, "field")
    field.get_by_label("Bow in hex").last.fill("5050")
    button(field, "Ask the referee").click()
    expect(field.get_by_role("status")).to_have_text("Two ships overlap in hex 5050.")
    visitors.provokes("^400 .*/api/ask")


@pytest.mark.slow
def test_it_fits_a_phone_in_the_dark(visitors):
    page = visitors.page(PHONE, color_scheme="dark")
    page.goto("/rules/")
    page.get_by_role("link", name="Wooden Ships & Iron Men").tap()
    page.get_by_text("Contents", exact=True).tap()
    page.get_by_role("navigation").get_by_role("link", name="Field of fire").tap()
    expect(page.locator("#field-of-fire h3")).to_be_in_viewport()

    try_it_form(page, "field").get_by_role("img").tap(position={"x": 30, "y": 120})
    expect(try_it_form(page, "field").get_by_role("status")).to_contain_text("Port guns")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert violations(page) == []


@pytest.mark.slow
def test_the_voyage_forms_are_answered_on_a_phone(visitors):
    page = visitors.page(PHONE, color_scheme="dark")
    page.goto("/rules/voyage/")
    page.locator("[name=craft]").select_option("skiff")

    for name, (dice, verdict) in VOYAGE_VERDICTS.items():
        form = page.locator(f'[data-ask="voyage.{name}"]')
        if dice:
            form.get_by_placeholder("Leave empty to roll").fill(dice)
        button(form, "Ask the referee").tap()
        expect(form.get_by_role("status")).to_contain_text(verdict)

    expect(page.locator(".drawing:empty")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == 390


@pytest.mark.slow
def test_the_skirmish_forms_are_answered_on_a_phone(visitors):
    page = visitors.page(PHONE, color_scheme="dark")
    page.goto("/rules/skirmish/")

    for name, (dice, verdict) in SKIRMISH_VERDICTS.items():
        form = page.locator(f'[data-ask="skirmish.{name}"]')
        if dice:
            form.get_by_placeholder("Leave empty to roll").fill(dice)
        button(form, "Ask the referee").tap()
        expect(form.get_by_role("status")).to_contain_text(verdict)

    move = page.locator('[data-ask="skirmish.move"]')
    move.get_by_label("Legs").fill("10, s6")
    button(move, "Ask the referee").tap()
    expect(move.get_by_role("status")).to_contain_text("Leg 2 is illegal")

    expect(page.locator(".drawing:empty")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    # Or else the bar of contents may lie over a field.
    page.evaluate("scrollTo(0, 0)")
    assert violations(page) == []


def test_a_search_by_keyboard_is_announced_and_leads_to_the_rule(visitors):
    page = visitors.page()
    page.goto("/rules/skirmish/")
    search = page.get_by_role("search")
    page.keyboard.type("/in irons")
    expect(search.get_by_role("status")).to_contain_text(re.compile(r"In irons: .* rules found"))

    page.keyboard.press("Escape")
    expect(search.get_by_role("link")).to_have_count(0)

    page.keyboard.type("leaking")
    page.keyboard.press("Enter")
    expect(search.locator(".found a").first).to_be_focused()
    page.keyboard.press("ArrowDown")
    expect(search.locator(".found a").nth(1)).to_be_focused()
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    expect(page.locator("#leaks h3")).to_be_in_viewport()
    expect(page.locator(".glossary").get_by_role("link", name="In irons")).to_be_attached()


@pytest.mark.slow
@pytest.mark.parametrize("ruleset", registry.GAMES)
def test_each_sheet_of_a_play_aid_prints_on_one_page(visitors, ruleset):
    page = visitors.page()
    page.goto(f"/rules/{ruleset}/aid")
    expect(page.locator(".drawing:empty")).to_have_count(0)

    for paper in ("A4", "Letter"):
        pages = re.findall(rb"/Type /Page\b", page.pdf(format=paper))
        assert len(pages) == page.locator(".aid-sheet").count() <= 4
