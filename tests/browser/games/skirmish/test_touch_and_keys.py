"""A skirmish by touch, and by keyboard and screen reader."""

import pytest
from playwright.sync_api import expect

from tests.browser.games.skirmish.test_play import BRIGS, kestrel, legs, moving_ship_on_screen
from tests.browser.support.chromium import PHONE, button, log, prompt
from tests.browser.support.touch_and_keys import (
    chart_text,
    has_the_focus,
    swipe,
    tab_to,
    touch_problems,
)
from tests.support.client import Duel, until


@pytest.fixture
def brigs(server):
    """Kestrel heads east, in a north wind, with Heron 500 ft dead ahead."""
    return Duel(server, scenario=BRIGS, seed=4)


def test_a_move_is_dragged_steered_and_fired_by_touch(visitors, server):
    brigs = Duel(server, start=False, scenario=BRIGS, seed=4)
    ann = visitors.seated(brigs.ann, PHONE)
    brigs.gm.do("start")

    # The lobby's small chart has grown, and her ring with it.
    heading = ann.locator("[data-heading='5']")
    until(lambda: heading.bounding_box()["width"] >= 44)
    x, y, foot = moving_ship_on_screen(ann)
    swipe(ann, (x, y), (x + 8 * foot, y), (x + 15 * foot, y))
    expect(button(ann, "Undo")).to_be_enabled()
    expect(ann.get_by_label("Feet in leg 1")).to_have_value("15")

    heading.tap()
    expect(legs(ann)).to_contain_text(["25%", "1 to starboard"])
    button(ann, "Fire at the hull").first.tap()
    expect(legs(ann).last).to_contain_text("Fore guns at Heron's hull")
    assert touch_problems(ann) == []

    button(ann, "Seal").tap()
    expect(log(ann)).to_contain_text("Kestrel fires her fore guns at Heron's hull")
    assert kestrel(brigs)["pose"]["heading"] == 5
    expect(ann.locator("[data-ship=heron]")).to_be_in_viewport()


@pytest.mark.slow
def test_a_captain_hears_the_chart_and_moves_and_fires_by_keys_alone(visitors, brigs):
    ann = visitors.seated(brigs.ann)
    expect(ann.locator(".plotted")).to_be_attached()
    expect(chart_text(ann)).to_contain_text(
        [
            "Moderate wind from the north.",
            "Kestrel (Blue): heading east, unharmed",
            "Heron (Red): 450 ft east of Kestrel, ahead, heading west, unharmed.",
            "Kestrel's guns: fore loaded, port loaded",
            "north 0, north-north-east to north-east 23,",
        ],
        ignore_case=True,
    )

    for key in "gaarrm":
        ann.keyboard.press(key)
    expect(legs(ann)).to_contain_text(["Fore guns", "25%", "2 to starboard", "25%"])
    outcome = ann.get_by_role("region", name="Orders").get_by_role("status")
    expect(outcome).to_contain_text("She ends heading south-east with 2 turns left")
    expect(outcome).to_contain_text("east of her, on the port bow.")

    tab_to(ann, ann.get_by_label("Feet in leg 2"))
    ann.keyboard.type("40")
    ann.keyboard.press("Escape")
    expect(ann.locator(".orders .refusal")).to_contain_text("Leg 2: Kestrel has 33.8 ft left")
    ann.keyboard.press("u")
    expect(ann.get_by_label("Feet in leg 2")).to_have_value("10")

    ann.keyboard.press("Enter")
    expect(log(ann)).to_contain_text("Kestrel fires her fore guns at Heron's hull")
    expect(ann.locator(".chart-text")).to_contain_text("Kestrel (Blue): heading south-east")
    assert has_the_focus(ann)

    ann.keyboard.press("d")
    ann.locator(".sea").press(" ")
    for _ in range(4):
        ann.keyboard.press("Shift+ArrowRight")
    expect(ann.locator(".chart-buttons output")).to_have_text("100 ft E")


@pytest.mark.slow
def test_a_long_straight_coast_is_told_where_it_is_nearest(visitors, server):
    scenario = {
        "format": 1,
        "ruleset": "skirmish",
        "id": "skirmish/strand",
        "title": "A strand",
        "sides": [{"id": "blue", "name": "Blue"}, {"id": "red", "name": "Red"}],
        "wind": {"from": 0, "strength": "light"},
        "ships": [
            {"id": name, "name": name.title(), "side": side, "design": "cutter"}
            | {"place": [0, north], "heading": 4}
            for name, side, north in [("tern", "blue", 0), ("skua", "red", 400)]
        ],
        "shore": {"coasts": [[[-3000, -100], [3000, -100], [3000, -900], [-3000, -900]]]},
    }
    ann = visitors.seated(Duel(server, scenario=scenario).ann)

    expect(chart_text(ann)).to_contain_text(
        [
            "A coast, at its nearest: 100 ft south of Tern, on the starboard beam.",
            "south-east at 141 ft, south-south-east at 108 ft, south at 100 ft",
        ]
    )


@pytest.mark.slow
def test_the_prompt_asks_for_a_job_when_the_advice_is_one(visitors, brigs):
    ann = visitors.seated(brigs.ann)
    hand, pilot = next(
        each for each in kestrel(brigs)["hands"].items() if each[1]["name"] == "Pilot"
    )
    job = {"do": "job", "ship": "kestrel", "hand": hand, "job": "sea_lore"}
    ann.route("**/advice*", lambda route: route.fulfill(json={"command": job, "why": "Look out."}))
    button(ann, "Ask for advice").click()

    expect(prompt(ann)).to_have_text(f"Seal to give {pilot['name']} a job: Sea Lore.")
    button(ann, "Seal").click()
    expect(log(ann)).to_contain_text("Pilot of Kestrel")
    expect(prompt(ann)).to_contain_text("Plot Kestrel's move")


@pytest.mark.slow
def test_a_volley_is_shown_and_a_key_belays(visitors, brigs):
    ann = visitors.seated(brigs.ann, reduced_motion="no-preference")
    expect(ann.locator(".plotted")).to_be_attached()
    brigs.ann.answer(legs=[{"fire": "fore", "target": "heron"}], hold={})
    ann.wait_for_selector(".effects > g > *", state="attached")

    expect(prompt(ann)).to_contain_text("Kestrel holds her course")
    ann.keyboard.press("b")
    expect(prompt(ann)).to_have_text("Waiting for Bob.")
    assert not kestrel(brigs).get("holding")
