"""Boarding, and commanding a fleet, on the page."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.chromium import at_step, button, log, prompt
from tests.support.client import Duel, Seat


def radio(page, group, name):
    return page.get_by_role("group", name=group).get_by_role("radio", name=name)


@pytest.mark.slow
def test_a_captain_grapples_boards_and_takes_a_prize(visitors, server):
    duel = Duel(server, scenario="wsim/even-match", seed=3)
    ann, bob = visitors.seated(duel.ann), visitors.seated(duel.bob)
    duel.come_alongside()

    expect(prompt(ann)).to_have_text("Castor is alongside Pollux. Grapple, hold or cut?")
    while not throw_a_grapple(ann, bob, duel):
        for orders in ({"orders": {}}, {"plots": {}}):
            duel.ann.answer(**orders)
            duel.bob.answer(**orders)
    expect(ann.locator(".grapnel")).to_be_attached()

    expect(radio(bob, "Repel boarders", "2")).to_be_checked()
    radio(bob, "Repel boarders", "None").check()
    expect(bob.get_by_role("alert")).to_contain_text("would take Pollux without a fight")
    radio(bob, "Repel boarders", "1").check()
    button(bob, "Seal").click()

    radio(ann, "Board Pollux", "3").check()
    expect(ann.get_by_text("Board Pollux: 6 crew, strength 24.")).to_be_visible()
    button(ann, "Seal").click()

    expect(log(bob)).to_contain_text("crew lost by Castor")
    expect(log(bob)).to_contain_text("Boarders from Castor take Pollux as a prize.")
    expect(prompt(ann)).to_have_text("Castor wins the duel.")
    expect(ann.get_by_role("article", name="Pollux")).to_contain_text("Prisoners")


def throw_a_grapple(ann, bob, duel):
    turn = duel.sam.view["turn"]
    for page, intent in ((ann, "Grapple"), (bob, "Let be")):
        at_step(page, f"1.0.{turn}.grapple")
        page.get_by_role("radio", name=intent).check()
        button(page, "Seal").click()
    at_step(ann, f"1.0.{turn}.action")
    return "grapples" in duel.sam.view["game"]["sea"]["ships"]["castor"]


@pytest.mark.slow
def test_a_turn_of_the_nile_with_two_captains_a_side(visitors, server):
    host = Seat.host(server, "Ann", "player", "wsim/nile", seed=1)
    seats = [host, *(host.invite(name) for name in ("Bob", "Cat", "Dan"))]
    host.do("take_side", side="britain")
    seats[1].do("take_side", side="france")
    ann, bob, cat, dan = pages = [visitors.seated(seat) for seat in seats]
    for newcomer, side, captain in ((cat, "Britain", ann), (dan, "France", bob)):
        button(newcomer.get_by_role("listitem", name=side), "Ask to join").click()
        button(captain, "Allow").click()
    expect(log(ann)).to_contain_text("Dan joins France.")
    button(ann, "Start").click()

    expect(prompt(ann)).to_have_text("Plot the moves of your 7 ships.")
    ship(ann, "Minotaur").click()
    button(ann, "Pass to Cat").click()
    expect(prompt(cat)).to_have_text("Plot the moves of your 7 ships.")

    # Vanguard leads Minotaur. If she lies still, Minotaur must not hold her course.
    ship(ann, "Goliath").click()
    button(ann, "Follow the ship ahead").click()
    ship(ann, "Vanguard").click()
    button(ann, "Clear").click()
    button(ann, "Seal").click()
    expect(cat.locator('.ghost[data-ship="goliath"]')).to_be_attached()
    expect(cat.get_by_role("alert")).to_have_text("They would collide: Minotaur and Vanguard.")
    expect(bob.locator(".ghost")).to_have_count(0)
    button(cat, "Follow the ship ahead").click()
    expect(cat.locator(".clash")).to_have_count(0)

    bob.get_by_label("Cut the cable").check()
    for page in (cat, bob, dan):
        button(page, "Seal").click()
    button(bob, "Yes, seal it").click()
    for page in pages:
        at_step(page, "1.0.1.action")
        button(page, "Fire at will").click()
        button(page, "Seal").click()

    for page in pages:
        at_step(page, "1.0.2.plot")
    expect(log(dan)).to_contain_text("Guerrier cuts her cable.")
    expect(log(dan)).to_contain_text("Guerrier fires on Defence")
    expect(log(dan)).not_to_contain_text("collide")
    expect(ship(ann, "Zealous")).to_contain_text("follows")


def ship(page, name):
    return page.locator(".fleet-list").get_by_role("button", name=name)


@pytest.mark.slow
def test_passing_a_ship_keeps_the_drafts_and_a_fault_is_pinned_on_its_own_ship(visitors, server):
    duel = Duel(server, scenario="wsim/lissa", seed=1)
    cat = duel.gm.invite("Cat")
    cat.do("take_side", side="britain")
    duel.gm.do("answer", request=1, agree=True)
    ann = visitors.seated(duel.ann)
    ann.get_by_label("Amphion's plot").fill("9")

    ship(ann, "Volage").click()
    expect(ship(ann, "Amphion")).to_contain_text("refused")
    expect(ann.locator("#plot")).to_have_attribute("aria-invalid", "false")
    button(ann, "Pass to Cat").click()

    expect(prompt(ann)).to_contain_text("your 3 ships")
    expect(ann.get_by_label("Amphion's plot")).to_have_value("9")
