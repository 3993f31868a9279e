"""Transfers, prize crews and fouls, as a captain orders them on the page."""

import pytest
from playwright.sync_api import expect

from tests.browser.games.wsim.test_fleet_actions import radio
from tests.browser.support.chromium import at_step, log
from tests.support.client import Duel
from tests.support.games.wsim import NW, SE, parties, scenario, ship, transfer


def choose_ship(page, name):
    page.locator(".fleet-list").get_by_role("button", name=name).click()


def seal(page):
    page.get_by_role("button", name="Seal").click()


@pytest.mark.slow
def test_a_captain_sends_men_with_the_plot_then_takes_a_hulk_and_leaves_her(visitors, server):
    ships = ship("a"), ship("b", (-1, 0)), ship("x", (14, 0)), ship("y", (16, 0))
    duel = Duel(server, scenario=scenario(*ships, velocity=0))
    ann = visitors.seated(duel.ann)

    ann.get_by_text("First loads, transfers, and sail").click()
    radio(ann, "Send men to Bellona", "1").check()
    expect(ann.get_by_text("Send men to Bellona: 3 crew")).to_be_visible()
    seal(ann)
    duel.bob.answer(plots={})
    at_step(ann, "1.0.1.grapple")
    duel.ann.answer(grapples={"a": {"b": "grapple"}})
    at_step(ann, "1.0.1.action")
    expect(radio(ann, "Send men to Bellona", "1")).to_be_checked()
    seal(ann)
    duel.bob.answer(orders={})
    expect(log(ann)).to_contain_text("Ajax sends 3 crew across to Bellona.")
    choose_ship(ann, "Bellona")
    expect(ann.locator(".damage")).to_contain_text("crew 12 · ")

    duel.gm.do("overrule", piece="ship", key="x", set={"bow": [1, 0], "hull": 0})
    duel.ann.answer(plots={})
    duel.bob.answer(plots={})
    choose_ship(ann, "Ajax")
    expect(ann.get_by_text("Men can be sent to take her without a grapple.")).to_be_visible()
    duel.ann.answer(grapples={"a": {"b": "cut"}})
    at_step(ann, "1.0.2.action")
    radio(ann, "Send men to Xebec", "1").check()
    expect(ann.get_by_role("group", name="Repel boarders")).to_have_count(0)
    seal(ann)
    duel.bob.answer(orders={})
    expect(log(ann)).to_contain_text("take Xebec as a prize")

    duel.ann.answer(plots={})
    duel.bob.answer(plots={})
    duel.ann.answer(grapples={})
    at_step(ann, "1.0.3.action")
    choose_ship(ann, "Xebec")
    expect(ann.locator(".damage")).to_contain_text("prize crew 3 · ")
    radio(ann, "Send men to Ajax", "1").check()
    expect(ann.get_by_role("alert")).to_contain_text("the prisoners will take Xebec back")
    seal(ann)
    duel.bob.answer(orders={})
    expect(log(ann)).to_contain_text("Xebec sends 3 crew across to Ajax.")

    duel.gm.do("overrule", piece="ship", key="b", set={"hull": 0})
    duel.ann.answer(plots={}, orders={"a": parties(transfer("b"))})
    duel.bob.answer(plots={})
    duel.ann.answer(grapples={})
    duel.ann.answer()
    duel.bob.answer(orders={})
    ann.locator(".roster").get_by_role("button", name="Bellona").click()
    expect(ann.locator(".ship-sheet dl")).to_contain_text("GuardIdle crew")


@pytest.mark.slow
def test_a_captain_chooses_to_clear_a_friend_and_stay_fast_to_an_enemy(visitors, server):
    ships = ship("a"), ship("b", (-1, 0), SE), ship("x", (1, 1), NW)
    duel = Duel(server, scenario=scenario(*ships), seed=9)  # With this seed both ships foul her.
    ann = visitors.seated(duel.ann)
    duel.ann.answer(plots={"a": "0", "b": "1"})
    duel.bob.answer(plots={"x": "1"})

    at_step(ann, "1.0.1.grapple")
    ann.get_by_label("Try each turn to unfoul from Xebec").uncheck()
    seal(ann)
    duel.bob.answer(grapples={})

    at_step(ann, "1.0.1.action")
    assert duel.ann.view["game"]["secrets"]["a"]["unfoul"] == {"keep": ["x"]}
    expect(ann.get_by_label("Try each turn to unfoul from Bellona")).to_be_checked()
    expect(ann.get_by_label("Try each turn to unfoul from Xebec")).not_to_be_checked()

    duel.gm.do("overrule", piece="ship", key="a", set={"cast_off": True})
    duel.ann.answer(orders={})
    duel.bob.answer(orders={})
    expect(ann.get_by_label("If she fouls, try to get clear")).to_be_checked()
