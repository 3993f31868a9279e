"""How far a ship goes under sail and oars, and where the coast lets her."""

import pytest

from tests.support.games.voyage import STILL, STORMY, Voyage, course, leg, refused, ship

EAST = course(leg("east", 50))


def rowing(*legs):
    return course(*legs, mode="row")


@pytest.mark.parametrize(
    ("craft", "heavy", "sides"),
    [
        ("skiff", False, 10),
        ("skiff", True, 10),
        ("carrack", False, 8),
        ("carrack", True, 4),
        ("caravel", False, 6),
        ("caravel", True, 3),
        ("cog", False, 6),
        ("cog", True, 3),
    ],
)
def test_each_craft_sails_by_her_own_die(craft, heavy, sides):
    voyage = Voyage(ship(craft=craft, heavy=heavy)).load(movement=2).sail(a=EAST)
    assert voyage.dice.rolled("movement") == [sides]
    assert voyage.at() == (2, 0)


@pytest.mark.parametrize(
    ("direction", "square"),
    [
        ("north", (0, -3)),
        ("north-east", (3, -3)),
        ("east", (3, 0)),
        ("south-east", (3, 3)),
        ("south", (0, 3)),
        ("south-west", (-3, 3)),
        ("west", (-3, 0)),
        ("north-west", (-3, -3)),
    ],
)
def test_a_diagonal_counts_as_one_square(direction, square):
    assert Voyage().load(movement=3).sail(a=course(leg(direction))).at() == square


@pytest.mark.parametrize("craft", ["skiff", "cog", "caravel", "carrack"])
def test_nothing_sails_in_still_weather(craft):
    voyage = Voyage(ship(craft=craft), **STILL).sail(a=EAST)
    assert voyage.at() == (0, 0)
    assert "becalmed" in voyage.log_text()


def test_the_roll_is_a_maximum_and_the_rest_is_lost():
    voyage = Voyage().load(movement=[6, 1]).sail(a=course(leg("east", 2)))
    assert voyage.at() == (2, 0)
    assert voyage.sail(a=EAST).at() == (3, 0)


@pytest.mark.parametrize(("roll", "squares"), [(1, 1), (2, 1), (5, 3), (6, 3)])
def test_a_crippled_ship_makes_half_rounded_up(roll, squares):
    voyage = Voyage().load(movement=roll)
    voyage["a"].crippled = True
    assert voyage.sail(a=EAST).at() == (squares, 0)


@pytest.mark.parametrize("craft", ["skiff", "canoe"])
@pytest.mark.parametrize("weather", [STILL, {}])
def test_oars_make_a_square_in_two_days(craft, weather):
    voyage = Voyage(ship(craft=craft), **weather)
    voyage.steer(a=rowing(leg("east", 9)))
    assert [voyage.wait(1).at()[0] for _ in range(4)] == [0, 1, 1, 2]


@pytest.mark.parametrize(("second", "square"), [("east", (1, 0)), ("south", (0, 0))])
def test_a_half_square_is_kept_until_the_course_changes(second, square):
    voyage = Voyage(ship(craft="canoe")).sail(a=course(leg("east")))
    assert voyage.sail(a=course(leg(second))).at() == square


def test_a_half_square_is_not_got_back_by_turning_again():
    voyage = Voyage(ship(craft="canoe"))
    for direction in ("east", "south", "east"):
        voyage.sail(a=course(leg(direction)))
    assert voyage.at() == (0, 0)


def test_rowing_for_something_in_sight_is_as_slow():
    voyage = Voyage(ship(craft="canoe"), rows=".#").sail(a=course({"toward": (1, 0)}))
    assert voyage.at() == (0, 0)
    assert voyage.wait(1).at() == (1, 0)


def test_a_leg_that_is_already_run_gains_a_rower_nothing():
    voyage = Voyage(ship(craft="canoe"), rows="#")
    assert voyage.sail(a=course({"toward": (0, 0)}, leg("east", 5))).at() == (0, 0)
    assert voyage.wait(1).at() == (1, 0)


def test_a_rowed_boat_makes_no_way_in_a_storm():
    voyage = Voyage(ship(craft="skiff"), **STORMY).sail(a=rowing(leg("east", 9))).wait(1)
    assert voyage.at() == (0, 0)


@pytest.mark.parametrize("craft", ["cog", "caravel", "carrack"])
def test_a_tall_ship_cannot_row(craft):
    with refused("rowing"):
        Voyage(ship(craft=craft)).steer(a={"mode": "row"})


def test_a_canoe_cannot_sail():
    with refused("sailing", "no sail"):
        Voyage(ship(craft="canoe")).steer(a={"mode": "sail"})


def test_a_coast_is_entered_from_the_sea_but_not_from_land():
    voyage = Voyage(rows="..##").sail(a=EAST)
    assert voyage.at() == (2, 0)
    assert "Land bars Auk's way." in voyage.log_text()


def test_a_diagonal_between_two_land_squares_is_closed():
    closed = Voyage(rows="... ..# .#.").sail(a=course(leg("south-east", 2)))
    one_side = Voyage(rows="... ..# ...").sail(a=course(leg("south-east", 2)))
    assert (closed.at(), one_side.at()) == ((1, 1), (2, 2))


@pytest.mark.parametrize(("rows", "direction"), [("##", "east"), (".# #.", "south-east")])
def test_a_course_that_is_barred_in_plain_sight_is_refused(rows, direction):
    with refused("coasts", "Land bars"):
        Voyage(rows=rows).steer(a=course(leg(direction)))


def test_a_course_into_unseen_land_is_accepted_and_found_out_at_sea():
    voyage = Voyage(rows="....##")
    assert voyage.preview("steer", orders={"a": EAST}).plans["a"].warnings == []
    assert voyage.sail(a=EAST).at() == (4, 0)


def test_charted_land_further_on_is_only_a_warning():
    (warning,) = Voyage(rows=".##").preview("steer", orders={"a": EAST}).plans["a"].warnings
    assert "land bars the way after 1E 0N" in warning


def test_land_that_bars_her_in_the_dark_is_charted():
    voyage = Voyage(rows="......##", day_limit=1)
    voyage.gm("fit_out", ship="a", craft="carrack")
    voyage.give("set_watch", ship="a", aloft=False)
    assert voyage.sail(a=EAST | {"by_night": True}).land() == {(6, 0), (7, 0)}


def test_she_steers_round_land_for_a_mark_behind_it():
    voyage = Voyage(rows=".## ...").sail(a=course({"toward": (2, 0)}))
    assert voyage.log(kind="sailed")[0].path in [[(0, 0), (1, y), (2, 0)] for y in (-1, 1)]


def test_the_sea_goes_on_beyond_the_map():
    voyage = Voyage(rows=".").sail(a=course(leg("north-west", 12))).wait(1)
    assert voyage.at() == (-12, -12)
