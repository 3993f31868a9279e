"""A voyage by touch, and by keyboard and screen reader."""

import pytest
from playwright.sync_api import expect

from tests.browser.games.voyage.controls import on_screen, type_a_square, type_in
from tests.browser.support.chromium import PHONE, at_step, button, log, open_table, prompt
from tests.browser.support.touch_and_keys import (
    chart_text,
    has_the_focus,
    swipe,
    tab_to,
    touch_problems,
)
from tests.support.client import Seat, until
from tests.support.games.voyage_table import VoyageTable


@pytest.mark.slow
def test_one_person_explores_and_draws_by_touch_with_no_gm(visitors):
    ann = visitors.page(PHONE)
    open_table(ann, "A first voyage", "Ann", "On my own")
    expect(prompt(ann)).to_have_text("Set a course for Petrel.")

    button(ann, "Draw").tap()
    expect(ann.get_by_role("region", name="Draw")).to_contain_text("Drag to draw.")
    swipe(ann, *(on_screen(ann, square) for square in [(-3, 2), (0, 3), (3, 2)]))
    expect(ann.locator(".jottings .drawing")).to_have_count(1)
    button(ann, "Draw").tap()

    ann.touchscreen.tap(*on_screen(ann, (4, 0)))
    expect(ann.get_by_label("Length of leg 1")).to_have_value("4")
    assert touch_problems(ann) == []

    ann.locator(".in-sight button").first.tap()
    ann.get_by_label("Dock", exact=True).tap()
    button(ann, "Seal").tap()

    # These dice raise more land on the way, and so she is asked again.
    expect(prompt(ann)).to_contain_text("or redirect Petrel")
    button(ann, "Seal").tap()
    button(ann, "Log").tap()

    expect(log(ann)).to_contain_text("Day 2")
    expect(log(ann)).to_contain_text("Petrel sails 1 square")


def test_a_navigator_hears_the_chart_and_sails_and_names_by_keys_alone(visitors, server):
    table = VoyageTable(server)
    table.gm.do("fit_out", ship="petrel", navigator=20)
    table.paint("#", (-1, -2), (0, -2), (1, -2))
    table.paint("x", (-1, 0))
    table.gm.do("start")
    table.gm.do("reveal", side=table.gm.view["sides"][0]["id"], squares=[table.square(-1, 0)])
    ann = visitors.seated(table.ann)

    # From the deck she sees two squares of sea.
    expect(chart_text(ann)).to_contain_text(
        [
            "at 0E 0N by her reckoning",
            "North: 1 square of water, then land.",
            "East: 2 squares of water, then uncharted.",
            "West: a reef.",
            "A reef: 1 square west of Petrel, at 1W 0N.",
            "Land: 2 squares north of Petrel, at 0E 2N, reaching from 1W 2N to 1E 2N.",
            "The nearest unexplored sea: 3 squares",
        ]
    )

    foresight = ann.locator(".course-preview")
    ann.keyboard.press("4")
    expect(foresight).to_match_aria_snapshot(
        """
        - status:
          - paragraph: West for 5 squares.
          - paragraph: /Bound for 5W 0N/
          - paragraph: By the chart, there is a reef at 1W 0N.
        """
    )
    ann.keyboard.press("Backspace")
    type_a_square(ann, "1s 1E")
    expect(foresight).to_contain_text("South-east for 1 square.")
    ann.keyboard.press("Control+Enter")
    at_step(ann, "1.0.2.dawn")
    expect(ann.locator(".chart-text")).to_contain_text(
        "at 1E 1S by her reckoning, heading south-east"
    )
    assert has_the_focus(ann)

    ann.keyboard.press("Escape")
    ann.keyboard.press("t")
    type_a_square(ann, "0E 2N")
    expect(ann.get_by_label("Name", exact=True)).to_be_focused()
    type_in(ann, "Long Isle")
    expect(ann.locator(".chart-text")).to_contain_text("A name, “Long Isle”: 3 squares north")
    assert has_the_focus(ann)


@pytest.mark.slow
def test_the_gm_makes_a_map_by_keys_alone(visitors, server):
    table = VoyageTable(server)
    gwen = visitors.seated(table.gm)

    def select_tool(tool):
        tab_to(gwen, button(gwen, tool))
        gwen.keyboard.press("Enter")
        expect(gwen.get_by_role("region", name=tool)).to_be_visible()

    select_tool("Paint the map")
    type_a_square(gwen, "somewhere")
    expect(gwen.get_by_role("alert")).to_contain_text("Type it like this: 10,20; 14,20.")
    gwen.keyboard.press("Control+a")
    type_in(gwen, "13,19; 13,21")
    gwen.keyboard.press("Escape")
    expect(chart_text(gwen)).to_contain_text(
        [
            "East: 2 squares of water, then land.",
            "West: 10 squares of water, then the edge of the map.",
            "Land: 3 squares east of Petrel, at 13,20, reaching from 13,19 to 13,21.",
        ]
    )

    select_tool("Ports, landmarks and lights")
    type_a_square(gwen, "13,19")
    expect(gwen.get_by_role("heading", name="Add a place")).to_be_focused()
    gwen.keyboard.press("Tab")
    type_in(gwen, "Old Beacon")
    expect(gwen.locator(".chart-text")).to_contain_text("Old Beacon, a landmark: 3 squares east")
    assert has_the_focus(gwen)

    tab_to(gwen, gwen.locator(".sea"))
    before = gwen.locator(".position-readout").inner_text()
    gwen.keyboard.press("Shift+ArrowRight")
    x, y = map(int, before.split(":")[0].split(","))
    expect(gwen.locator(".position-readout")).to_have_text(f"{x + 1},{y}: sea")


@pytest.mark.slow
def test_a_whole_voyage_is_sailed_by_keys_on_advice(visitors, server):
    seat = Seat.host(server, "Ann", "player", scenario="voyage/the-narrows", seed=2)
    seat.do("take_side", side=seat.view["sides"][0]["id"])
    seat.do("start")
    ann = visitors.seated(seat)
    ann.keyboard.press("o")

    while (view := until(lambda: _asked_or_over(seat)))["status"] != "over":
        at_step(ann, view["step"])
        ann.keyboard.press("!")
        expect(button(ann, "Undo")).to_be_enabled()
        ann.keyboard.press("Control+Enter")
        until(lambda: seat.view["step"] != view["step"])
        assert has_the_focus(ann)

    expect(prompt(ann)).to_have_text(view["game"]["result"]["text"])


def _asked_or_over(seat):
    view = seat.view
    return view if view["prompts"] or view["status"] == "over" else None


@pytest.mark.slow
def test_a_key_belays_while_a_rival_is_awaited(visitors, server):
    race = VoyageTable(server, "voyage/spice-race")
    race.gm.do("start")
    race.ann.answer(orders={"halcyon": {"course": [{"days": 9}]}})
    ann = visitors.seated(race.ann)

    expect(button(ann, "Belay")).to_be_visible()
    ann.keyboard.press("b")
    expect(prompt(ann)).to_contain_text("You will be asked at dawn.")
