"""No ship crosses land, however narrow."""

from random import Random

import pytest

from rules.core.audience import GM
from rules.core.campaign import Fate
from rules.core.contract import Level
from rules.voyage.game import VOYAGE
from tests.support.games.voyage import (
    NE,
    SE,
    STORMY,
    E,
    Voyage,
    W,
    course,
    leg,
    port,
    refused,
    ship,
    stranger,
)

RIDGE = ("...^....",) * 13
"""A ridge that runs north and south at x = 3, from y = 0 to y = 12."""
WEST, NECK, EAST = (2, 6), (3, 6), (4, 6)


def on_the_neck(*others, **conditions):
    """Auk has come in to the ridge from the west."""
    voyage = Voyage(ship("a", WEST), *others, rows=RIDGE, **conditions)
    return voyage.sail(a=course(leg("east", 1)))


def track_of(voyage, key, days):
    """Return where a stranger ends each day."""
    return [voyage.sail().state.strangers[key].square for _ in range(days)]


@pytest.mark.parametrize("land", "#^_P")
def test_a_course_across_a_neck_ends_on_its_coast(land):
    voyage = Voyage(ship("a", (1, 6)), rows=[f"...{land}...."] * 13)
    assert voyage.sail(a=course(leg("east", 5))).at() == NECK
    assert "Land bars Auk's way" in voyage.log_text()
    assert voyage.dice.rolled("helmsman") == []


@pytest.mark.parametrize("way", ["north-east", "east", "south-east"])
def test_an_order_to_leave_by_the_far_side_is_refused(way):
    voyage = on_the_neck().wait(2)
    with refused("coasts", "lies on the west side of this land"):
        voyage.steer(a=course(leg(way, 1)))


@pytest.mark.parametrize(("way", "y"), [("north-west", 5), ("west", 6), ("south-west", 7)])
def test_she_leaves_for_any_water_on_her_own_side(way, y):
    assert on_the_neck().sail(a=course(leg(way, 1))).at() == (2, y)


@pytest.mark.parametrize("rows", ["... .#. ...", "... .#. .#."])
def test_water_joins_round_an_islet_or_the_tip_of_a_spit(rows):
    assert Voyage(ship("a", (0, 1)), rows=rows).sail(a=course(leg("east", 2))).at() == (2, 1)


def test_land_that_touches_only_at_corners_parts_the_water():
    voyage = Voyage(ship("a", (1, 2)), rows="#.... .#... ..#.. ...#. ....#")
    assert voyage.sail(a=course(leg("east", 3))).at() == (2, 2)


def test_the_preview_warns_of_a_neck_between_two_legs():
    voyage = Voyage(ship("a", WEST), rows=RIDGE)
    orders = {"a": course(leg("east", 1), leg("north-east", 2))}
    warnings = voyage.preview("steer", orders=orders).plans["a"].warnings
    assert warnings == ["By the chart, land bars the way after 1E 0N."]


def test_steering_by_sight_goes_round_a_neck():
    rows = "..#... ..#.#. ..#..."
    voyage = Voyage(ship("a", (1, 1)), rows=rows).sail(a=course(leg("east", 1)))
    voyage.sail(a=course({"toward": voyage.on_chart((4, 1))}))
    path = [square for entry in voyage.log(kind="sailed")[1:] for square in entry.path]
    assert voyage.on_map(path[1])[0] == 1
    assert voyage.at() == (4, 1)


@pytest.mark.parametrize(("way", "ends"), [(E, NECK), (NE, NECK), (W, (1, 6))])
def test_drift_does_not_carry_her_over(way, ends):
    voyage = on_the_neck(season="rainy", score=9, forecast={2: 10})
    voyage.load(drift=3, drift_direction=way).sail(a={"storm": "ride_out", "berth": None})
    assert voyage.at() == ends
    assert ("forced onto a coast" in voyage.log_text()) is (ends == NECK)


def test_a_ship_that_drifts_onto_a_neck_keeps_to_the_side_that_she_came_from():
    voyage = Voyage(ship("a", EAST), rows=RIDGE, **STORMY).load(drift=3, drift_direction=W)
    assert voyage.sail().at() == NECK
    with refused("coasts", "east side"):
        voyage.steer(a=course(leg("west", 1)))


def test_a_ship_displaced_onto_a_neck_learns_her_side_and_not_the_direction():
    def displaced(row, way):
        voyage = Voyage(ship("a", (1, row)), rows=("...^....",) * 21, displacement=3)
        return voyage.load(navigation=20, displacement=way).sail(a=course(leg("east", 1)))

    one, other = displaced(10, NE), displaced(10, SE)
    assert (one.at(), other.at()) == ((3, 9), (3, 11))
    assert (one.view(), one.log()) == (other.view(), other.log())
    with refused("coasts", "west side"):
        one.steer(a=course(leg("east", 1)))


def test_in_the_dark_neither_refusal_nor_preview_tells_a_neck_from_an_islet():
    def landfall(rows):
        voyage = Voyage(ship("a", (-7, 1), "skiff"), rows=rows)
        return voyage.go(a=course(leg("east", 7), by_night=True))

    neck, islet = landfall("# # #"), landfall(". # .")
    assert neck.at() == islet.at() == (0, 1)
    assert (neck.view(), neck.log()) == (islet.view(), islet.log())
    onward = {"a": course(leg("east", 1))}
    assert neck.preview("steer", orders=onward) == islet.preview("steer", orders=onward)
    assert (neck.sail(**onward).at(), islet.sail(**onward).at()) == ((0, 1), (1, 1))


def test_a_neck_that_is_only_on_the_chart_stops_nobody():
    voyage = Voyage(ship("a", WEST), rows=RIDGE)
    voyage.gm("paint", terrain=".", squares=[(3, y) for y in range(13) if y != 6])
    assert voyage.sail(a=course(leg("east", 3))).at() == (5, 6)


@pytest.mark.parametrize(("way", "ends"), [("west", WEST), ("east", EAST)])
def test_a_ship_that_starts_or_is_put_on_a_neck_may_leave_by_either_side(way, ends):
    assert Voyage(ship("a", NECK), rows=RIDGE).sail(a=course(leg(way, 1))).at() == ends

    moved = Voyage(ship("a", (2, 3)), rows=RIDGE).sail(a=course(leg("east", 1)))
    moved.gm("place_ship", ship="a", square=NECK)
    assert moved.sail(a=course(leg(way, 1))).at() == ends


def test_she_keeps_her_side_when_the_square_that_she_came_from_is_painted_over():
    voyage = Voyage(ship("a", (2, 5)), rows=RIDGE).sail(a=course(leg("south-east", 1)))
    voyage.gm("paint", terrain="#", squares=[(2, 5)])
    with refused("coasts"):
        voyage.steer(a=course(leg("east", 1)))
    assert voyage.sail(a=course(leg("west", 1))).at() == WEST


def test_she_is_not_trapped_when_all_her_water_is_painted_over():
    voyage = on_the_neck()
    voyage.gm("paint", terrain="#", squares=[(2, 5), (2, 6), (2, 7)])
    assert voyage.sail(a=course(leg("east", 1))).at() == EAST


def test_a_channel_that_the_gm_cuts_beside_her_lets_her_through():
    voyage = on_the_neck()
    voyage.gm("paint", terrain=".", squares=[(3, 5)])
    assert voyage.sail(a=course(leg("east", 1))).at() == EAST


def test_she_keeps_her_side_through_a_battle():
    voyage = on_the_neck(strangers={"s": stranger(NECK)})
    outcome = {"a": Fate.BATTERED, "s": Fate.SUNK}
    voyage.state, _ = VOYAGE.campaign.carry_back(voyage.state, outcome, voyage.dice)
    with refused("coasts", "west side"):
        voyage.steer(a=course(leg("east", 1)))


def test_a_stranger_that_calls_at_a_neck_goes_round_to_her_next_mark():
    strangers = {"s": stranger(WEST, route=[NECK, EAST])}
    voyage = Voyage(ship("a", (-9, 0)), rows=RIDGE, strangers=strangers)
    first, second, _, last = track_of(voyage, "s", 4)
    assert (first, second[0], last) == (NECK, 2, EAST)


def test_a_stranger_that_the_gm_puts_on_a_neck_may_leave_by_either_side():
    strangers = {"s": stranger((2, 5), route=[NECK])}
    voyage = Voyage(ship("a", (-9, 0)), rows=RIDGE, strangers=strangers).sail()
    voyage.gm("change_stranger", key="s", square=(3, 5), route=[(4, 5)])
    assert track_of(voyage, "s", 1) == [(4, 5)]


def test_a_stranger_does_not_cross_land_that_is_painted_while_the_day_is_paused():
    rows = ["." * 20] * 19 + ["...#" + "." * 16]
    strangers = {"s": stranger((0, 6), route=[(6, 6)])}
    voyage = Voyage(ship("a", (0, 19)), rows=rows, strangers=strangers)
    voyage.go(a=course(leg("east", 2)))
    voyage.gm("paint", terrain="^", squares=[(3, y) for y in range(13)])
    assert voyage.day == 1
    assert voyage.sail().state.strangers["s"].square[0] < 3


@pytest.mark.parametrize("level", [Level.NOVICE, Level.SKILLED])
@pytest.mark.parametrize("height", [13, 25])
def test_the_computer_goes_round_a_ridge(level, height):
    middle = height // 2
    rows = ["...^...." + ("P" if y == middle else ".") for y in range(height)]
    aim = {"calls": ["haven"], "charted": True}
    places = {"haven": port((8, middle))}
    voyage = Voyage(ship("a", (0, middle)), rows=rows, places=places, aim=aim, day_limit=25)
    while not voyage.state.result:
        if voyage.prompt():
            actor = voyage.actor()
            voyage.apply(actor, VOYAGE.captain(voyage.view(), actor, level, Random(1)))
        else:
            voyage.answer()
    assert voyage.state.result.winner == "blue"
    track = [voyage.on_map(each) for entry in voyage.log(kind="sailed") for each in entry.path]
    assert any(x == 3 and not 0 < y < height - 1 for x, y in track)


@pytest.mark.parametrize("level", Level)
def test_the_computer_leaves_a_neck_by_her_own_side(level):
    rows = [row + ("P" if y == 6 else ".") for y, row in enumerate(RIDGE)]
    aim = {"calls": ["haven"], "charted": True}
    voyage = Voyage(ship("a", WEST), rows=rows, places={"haven": port((8, 6))}, aim=aim)
    voyage.sail(a=course(leg("east", 1)))
    orders = (VOYAGE.captain(voyage.view(), voyage.actor(), level, Random(n)) for n in range(30))
    courses = [each.orders["a"].course for each in orders if "a" in each.orders]
    ways = {legs[0].direction for legs in courses if legs} - {None}
    assert ways
    assert ways <= {"north-west", "west", "south-west"}


def test_she_knows_her_side_of_a_neck_through_the_night_and_after_the_voyage():
    voyage = on_the_neck(day_limit=2).sail()
    assert voyage.state.result
    assert voyage["a"].seaward == "west"


@pytest.mark.parametrize(
    ("theirs", "way", "meet"), [(EAST, "west", False), ((2, 5), "south-east", True)]
)
def test_ships_in_one_square_meet_only_on_the_same_side_of_a_neck(theirs, way, meet):
    voyage = Voyage(ship("a", WEST), ship("x", theirs), rows=RIDGE, stop_at_meetings=True)
    voyage.go(a=course(leg("east", 1)), x=course(leg(way, 1)))

    assert voyage.at("a") == voyage.at("x") == NECK
    assert bool(voyage.state.matters) is meet
    assert bool(VOYAGE.campaign.meetings(voyage.view(GM))) is meet


def test_the_gm_sees_which_side_of_a_neck_another_ship_is_on():
    voyage = Voyage(ship("a", (-9, 6)), rows=RIDGE, strangers={"s": stranger(EAST, route=[NECK])})
    assert voyage.sail().view(GM).truth.seaward == {"s": "east"}


def test_her_choices_name_the_water_that_land_cuts_her_off_from():
    assert on_the_neck().view().choices["a"].cut_off == ["north-east", "east", "south-east"]


def test_steering_for_the_far_side_of_a_neck_is_warned_of_as_a_way_round():
    voyage = Voyage(ship("a", WEST), rows=(*RIDGE[:6], "...^b...", *RIDGE[7:]))
    voyage.sail(a=course(leg("east", 1)))
    orders = {"a": course({"toward": voyage.on_chart(EAST)})}
    (warning,) = voyage.preview("steer", orders=orders).plans["a"].warnings
    assert "land lies between" in warning


def test_a_ship_hailed_on_a_neck_is_marked_on_her_own_side():
    voyage = Voyage(ship("a", WEST), ship("x", EAST), rows=RIDGE)
    voyage.sail(a=course(leg("east", 1)), x=course(leg("west", 1)))
    assert [sail.seaward for sail in voyage.knowledge().sails.values()] == ["east"]
