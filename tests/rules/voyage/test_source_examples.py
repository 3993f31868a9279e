"""The cases that the source and its rulings state, played through the game.

The source has tables and no worked examples. Its sight, weather and speed tables are played cell by
cell in the tests of those chapters.
"""

import pytest

from tests.support.games.voyage import STILL, STORMY, E, N, Voyage, course, landmark, leg, ship

ROWING = course(leg("east", 9), mode="row")
USUAL = 4
"""A helmsman's +2 and a caravel's +2."""


def storm_bonus(voyage):
    """What was added to the d20 in her one storm check."""
    (entry,) = voyage.log(kind="weathered")
    return int(entry.why[-1].split("makes ")[1].split(",")[0]) - entry.rolls[-1].face


@pytest.mark.parametrize(
    ("rows", "berth", "adds"),
    [
        (".", None, 2),
        (",", "anchored", 4),
        ("b", None, 5),
        ("P", "docked", 6),
        ("_", "beached", 8),
        ("b", "anchored", 4 + 5),
        ("#b", "anchored", 4 + 5),
        ("Pb", "docked", 6 + 5),
        ("_b", "beached", 8 + 5),
        ("P. .b", "docked", 6),
        ("#b", None, 2),
        (",b", "anchored", 4),
    ],
)
def test_each_modifier_in_a_storm_is_both_foretold_and_rolled(rows, berth, adds):
    voyage = Voyage(rows=rows, **STORMY)
    orders = {"storm": "ride_out", "berth": berth}
    assert voyage.preview("steer", orders={"a": orders}).plans["a"].odds.bonus.total == USUAL + adds
    assert storm_bonus(voyage.sail(a=orders)) == USUAL + adds


@pytest.mark.parametrize(("start", "way", "adds"), [((0, 1), "east", 6), ((2, 1), "west", 11)])
def test_a_bay_beyond_a_neck_is_no_shelter(start, way, adds):
    voyage = Voyage(ship("a", start), rows=".#. .Pb .#.", season="rainy", forecast={2: 10})
    voyage.sail(a=course(leg(way, 1), berth="docked"))
    assert voyage.preview("steer").plans["a"].odds.bonus.total == USUAL + adds
    assert storm_bonus(voyage.sail()) == USUAL + adds


def test_sailing_on_costs_one_for_each_square_attempted_in_the_storm():
    voyage = Voyage(**STORMY).load(movement=2).go(a=course(leg("east", 9), storm="sail_on"))
    assert (voyage.sail(a={"attempt": 3}).at(), storm_bonus(voyage)) == ((5, 0), USUAL - 3)


def test_a_rowed_boat_checks_her_navigation_only_on_a_day_that_completes_a_square():
    voyage = Voyage(ship(craft="skiff"), **STILL).load(navigation=20, displacement=N)
    assert (voyage.sail(a=ROWING).at(), voyage.dice.rolled("navigation")) == ((0, 0), [])
    assert (voyage.sail().at(), voyage.dice.rolled("navigation")) == ((1, -1), [20])
    assert voyage.wait(2).at() == (2, -2)


def test_a_rowed_boat_that_land_stops_makes_no_check():
    voyage = Voyage(ship(craft="skiff"), rows="#. ..", **STILL).load(navigation=20)
    voyage.sail(a=ROWING)
    voyage.gm("paint", terrain="#", squares=[(1, 0)])
    assert (voyage.sail().at(), voyage.dice.rolled("navigation")) == ((0, 0), [])


def test_a_rowed_boats_error_never_exceeds_her_run():
    voyage = Voyage(ship(craft="skiff"), displacement=3).load(navigation=20, displacement=E)
    assert voyage.sail(a=ROWING).sail().at() == (2, 0)


def test_a_boat_on_a_half_square_does_not_share_the_error_of_a_ship_that_sails_off():
    voyage = Voyage(ship("a"), ship("b", craft="canoe")).load(navigation=20, displacement=N)
    voyage.sail(a=course(leg("east", 3)), b=ROWING)
    assert (voyage.at("a"), voyage.at("b")) == ((3, -1), (0, 0))


@pytest.mark.parametrize(
    ("rows", "is_large"),
    [
        ("########## ########## ##########", False),
        ("#### #### #### ####", True),
        (".###. ##### ##### ##### .###.", True),
        (".##. #### #### .##.", True),
        (".##. #### ###. .##.", False),
        ("..#.. .###. ##### .###. ..#..", False),
    ],
)
def test_a_large_island_is_seen_from_the_rigging_at_three_squares(rows, is_large):
    assert bool(Voyage(ship("a", (-3, 2)), rows=rows).land()) is is_large


def by_night(rows=".....#", spotting=20, **conditions):
    """Six squares east, of which the last three are dark. Her lookout is on deck."""
    voyage = Voyage(rows=rows, lobby=True, **conditions).load(spotting=spotting)
    voyage.give("set_watch", ship="a", aloft=False)
    voyage.begin()
    return voyage.sail(a=course(leg("east", 6), by_night=True))


def test_a_small_island_that_is_spotted_by_night_is_a_sighting():
    voyage = by_night(spotting=10)
    assert "Auk sights land close by" in voyage.log_text()
    assert (voyage.at(), voyage.log(kind="weathered")) == ((6, 0), [])


def test_a_small_island_that_is_missed_by_night_is_an_unspotted_hazard():
    voyage = by_night(spotting=9)
    assert (voyage.at(), voyage.land(), storm_bonus(voyage)) == ((5, 0), {(5, 0)}, USUAL)
    assert "Auk runs onto an island in the dark" in voyage.log_text()
    assert "a/navigator" in voyage.view().awaited


def test_the_failed_check_itself_is_kept_from_the_crew():
    narrowly, widely = by_night(spotting=9), by_night(spotting=1)
    assert "fails to spot an island" in narrowly.log_text("gm")
    assert (narrowly.view(), narrowly.log()) == (widely.view(), widely.log())
    assert narrowly.log(kind="sighted") == []


@pytest.mark.parametrize(
    "conditions",
    [
        {"rows": "..#"},
        {"rows": "......#### " * 4},
        {"places": {"lamp": landmark((5, 0), lit=True)}},
    ],
    ids=["in daylight", "large", "lit"],
)
def test_other_land_is_never_a_hazard(conditions):
    voyage = by_night(spotting=1, **conditions)
    assert (voyage.at(), voyage.log(kind="weathered")) == ((6, 0), [])


@pytest.mark.parametrize(("first", "checks"), [({"toward": (2, 0)}, 0), (leg("east", 2), 1)])
def test_a_ship_that_steers_for_the_island_makes_no_check(first, checks):
    voyage = Voyage(rows="..#").load(movement=2, spotting=1).sail(a=course(first, by_night=True))
    assert (voyage.at(), len(voyage.log(kind="weathered"))) == ((2, 0), checks)


@pytest.mark.parametrize(
    ("dice", "checks"), [({"a": 20, "b": 1}, 0), ({"a": 1, "b": 20}, 0), ({"a": 1, "b": 1}, 2)]
)
def test_one_lookout_who_spots_an_island_by_night_saves_the_whole_company(dice, checks):
    voyage = Voyage(ship("a"), ship("b"), rows=".....#").load(spotting=dice)
    orders = course(leg("east", 6), by_night=True)
    assert len(voyage.sail(a=orders, b=orders).log(kind="weathered")) == checks


@pytest.mark.parametrize("dark", [True, False])
def test_a_compass_course_onto_charted_land_is_warned_of_only_by_night(dark):
    orders = {"a": course(leg("east", 2), by_night=dark)}
    warnings = Voyage(rows="..#").preview("steer", orders=orders).plans["a"].warnings
    assert ["small island" in warning for warning in warnings] == [True] * dark
