"""A battle's form gives the orders that it shows, and keeps each choice through the others."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.chromium import button, log, prompt
from tests.browser.support.touch_and_keys import say
from tests.support.client import Duel
from tests.support.games.wsim import scenario, ship

pytestmark = pytest.mark.slow


def battle(server, *ships, **conditions):
    return Duel(server, scenario=scenario(*ships, **conditions), seed=1)


def plot_field(page):
    return page.get_by_role("textbox", name="'s plot")


def reload_choice(page, side, shot):
    return page.get_by_role("group", name=f"Reload {side} with").get_by_label(shot)


def test_a_lone_ship_s_untouched_form_is_the_order_that_the_clock_gives(visitors, server):
    duel = battle(server, ship("a"), ship("z", (19, -9), anchored=True))
    ann = visitors.seated(duel.ann)
    outcome = ann.locator(".orders .outcome")

    # Before the wind in a normal breeze, a frigate at battle sail has 3 points.
    assert duel.ann.view["prompts"][0]["default"]["plots"] == {"a": "3"}
    expect(outcome).to_have_text("She holds her course, and ends heading north.")
    expect(ann.locator(".usual-course")).to_be_attached()
    button(ann, "Ahead").click()
    expect(plot_field(ann)).to_have_value("1")
    button(ann, "Clear").click()
    expect(outcome).to_have_text("She stays where she is.")
    for _ in range(2):
        button(ann, "Undo").click()
    expect(outcome).to_contain_text("She holds her course")

    # The Enter that ends an input method's text is not the Enter that seals.
    plot_field(ann).dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    say(ann, "Not yet")
    assert duel.ann.default() is not None
    duel.bob.answer()
    button(ann, "Seal").click()
    expect(log(ann)).to_contain_text("Ajax sails 3.")


def test_a_plot_is_typed_under_an_input_method(visitors, server):
    ann = visitors.seated(battle(server, ship("a"), ship("b", (4, 0))).ann)

    plot_field(ann).dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    plot_field(ann).fill("\N{FULLWIDTH DIGIT ONE}")
    expect(ann.locator(".fleet-list .order-summary")).to_have_text(["1", "3"])


def test_a_reload_is_kept_through_the_orders_for_all_and_through_holding_fire(visitors, server):
    duel = battle(server, ship("a"), ship("b", (0, 8)), ship("x", (3, -1)), velocity=0)
    duel.ann.answer()
    duel.bob.answer()
    ann = visitors.seated(duel.ann)
    double, everyone = reload_choice(ann, "starboard", "Double"), ann.locator(".all-ships")
    guns = ann.get_by_role("group", name="Starboard guns")

    double.check()
    button(everyone, "Fire at will").click()
    expect(double).to_be_checked()
    button(everyone, "Hold fire").click()
    expect(double).to_have_count(0)
    button(everyone, "Fire at will").click()
    expect(double).to_be_checked()
    guns.get_by_label("Hold fire").check()
    expect(double).to_have_count(0)
    guns.get_by_label("Rigging").check()
    expect(double).to_be_checked()

    button(ann, "Seal").click()
    expect(prompt(ann)).to_contain_text("Waiting")
    action = duel.ann.view["game"]["secrets"]["a"]["action"]
    assert action["load"] == {"side": "starboard", "shot": "double"}


def test_cutting_the_cable_asks_first(visitors, server):
    duel = battle(server, ship("a", anchored=True))
    ann = visitors.seated(duel.ann)

    ann.get_by_label("Cut the cable").check()
    button(ann, "Seal").click()
    expect(prompt(ann)).to_contain_text("Cut the cable of Ajax?")
    assert "anchor" not in duel.ann.view["game"]["secrets"]["a"]
    button(ann, "Yes, seal it").click()
    expect(prompt(ann)).to_contain_text("Waiting")
    assert duel.ann.view["game"]["secrets"]["a"]["anchor"] == "cut"


def test_passing_a_ship_that_shares_a_post_passes_only_her(visitors, server):
    duel = battle(server, ship("a"))
    duel.gm.do("overrule", piece="ship", set={"name": "Diana", "side": "blue", "bow": [6, 0]})
    ann = visitors.seated(duel.ann)

    ann.locator(".fleet-list").get_by_role("button", name="Diana").click()
    button(ann, "Pass to the computer").click()
    expect(log(ann)).to_contain_text("Ann passes Diana to the computer.")
    expect(prompt(ann)).to_contain_text("Plot Ajax's move")
