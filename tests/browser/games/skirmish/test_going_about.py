"""Tacking, hauling and falling off, with the page's own controls."""

import pytest
from playwright.sync_api import expect

from tests.browser.games.skirmish.test_orders import duel_at_first_move_of_ajax
from tests.browser.games.skirmish.test_play import legs
from tests.browser.support.chromium import PHONE, button, log, prompt
from tests.support.games.skirmish import ENE, N, ship

pytestmark = pytest.mark.slow


def sailing_on(page):
    return page.get_by_role("region", name="Orders").get_by_text("Then sail on")


def test_maneuverability_eight_goes_right_round_by_the_stern_and_tacks_with_seven(visitors, server):
    ann = visitors.seated(duel_at_first_move_of_ajax(server, ship("a", maneuverability=8)).ann)

    button(ann, "Tack").click()
    expect(legs(ann)).to_contain_text(["7 to port"])
    expect(sailing_on(ann)).to_contain_text("30 ft")
    button(ann, "Take out leg 1").click()
    expect(legs(ann)).to_have_count(0)

    ann.locator("[data-heading='12']").click()
    expect(legs(ann)).to_contain_text(["8 to starboard"])
    button(ann, "Seal").click()
    expect(log(ann)).to_contain_text("Ajax turns 8 headings to starboard, to west, and makes 30 ft")


def test_a_tack_is_held_until_next_round_and_then_keeps_her_speed(visitors, server):
    duel = duel_at_first_move_of_ajax(server, ship("a", heading=ENE, commander=4))
    ann = visitors.seated(duel.ann, PHONE)

    button(ann, "Tack").tap()
    expect(legs(ann)).to_contain_text(["25%", "3 to port"])
    expect(ann.locator("main")).to_contain_text("A successful tack holds until next round")
    button(ann, "Seal").tap()
    expect(log(ann)).to_contain_text("Ajax tacks.")
    duel.bob.answer()

    expect(prompt(ann)).to_contain_text("Ajax has tacked")
    expect(sailing_on(ann)).to_contain_text("20 ft")
    expect(ann.get_by_role("group", name="Going about")).to_have_count(0)
    button(ann, "Port").tap()
    expect(sailing_on(ann)).to_contain_text("30 ft")


def test_in_irons_at_maneuverability_zero_she_is_offered_one_heading(visitors, server):
    duel = duel_at_first_move_of_ajax(server, ship("a", heading=N))
    duel.gm.do("overrule", piece="ship", key="a", set={"in_irons": True})
    duel.gm.do("overrule", piece="damage", key="a", set={"rigging_disabled": True})
    ann = visitors.seated(duel.ann)

    expect(prompt(ann)).to_contain_text("Ajax is in irons: fall off")
    expect(legs(ann)).to_contain_text(["1 to starboard"])
    button(ann, "Seal").click()
    expect(log(ann)).to_contain_text("Ajax turns 1 heading to starboard")
