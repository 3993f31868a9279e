"""Rivals and strangers at sea."""

import pytest

from tests.support.games.voyage import STILL, STORMY, Voyage, course, leg, ship, stranger

EAST, WEST = course(leg("east")), course(leg("west"))


def petrel(voyage):
    return voyage.view("gm").truth.strangers["s"].square


def with_petrel(square=(0, 9), conditions=(), **rest):
    return Voyage(strangers={"s": stranger(square, **rest)}, **dict(conditions))


def test_ships_move_in_step_so_crossing_tracks_meet():
    voyage = Voyage(ship("a", craft="skiff"), ship("x", (3, -3), "skiff"))
    voyage.go(a=EAST, x=course(leg("south")))
    assert voyage.at("a") == voyage.at("x") == (3, 0)
    assert voyage.view("gm").awaited == ["a/captain", "x/captain"]
    assert voyage.knowledge().sails["1"].name == "Xema"


def test_tracks_that_cross_at_different_moments_do_not_meet():
    voyage = Voyage(ship("a", craft="skiff"), ship("x", (3, -5), "skiff"))
    assert voyage.sail(a=EAST, x=course(leg("south"))).knowledge().sails == {}


def test_boats_that_exchange_squares_meet():
    voyage = Voyage(ship("a", craft="skiff"), ship("x", (3, 0), "skiff")).go(a=EAST, x=WEST)
    assert (voyage.at("a"), voyage.at("x")) == ((2, 0), (1, 0))
    assert voyage.knowledge("red").sails["1"].name == "Auk"


def test_sight_can_be_one_way():
    voyage = Voyage(ship("a", craft="skiff"), ship("x", (1, 0)))
    assert (len(voyage.knowledge("blue").sails), len(voyage.knowledge("red").sails)) == (1, 0)


def test_a_sail_a_square_off_has_no_name_or_side():
    voyage = Voyage(ship("a"), ship("x", (1, 0)))
    sail = voyage.knowledge().sails["1"]
    assert (sail.craft, sail.name, sail.side) == ("caravel", "", None)
    assert "Xema" not in voyage.log_text()


def test_a_ship_leaves_a_dated_mark_where_she_was_last_seen():
    sail = with_petrel((0, 1), route=[(30, 1)]).wait(2).knowledge().sails["1"]
    assert (sail.square, sail.day, sail.seen_by) == ((1, 1), 1, [])


def test_a_sail_that_stays_in_sight_is_reported_once():
    assert len(with_petrel((0, 1)).wait(3).log(kind="sighted")) == 1


def test_a_chase_ends_in_her_square_with_no_check():
    voyage = with_petrel((1, 1), route=[(3, 1)]).sail(a=course({"chase": "1"}))
    assert voyage.at() == petrel(voyage) == (3, 1)
    assert "hails the cog Petrel" in voyage.log_text()
    assert voyage.dice.rolled("navigation") == []


def test_a_hidden_stranger_is_not_seen():
    assert with_petrel((0, 0), hidden=True).wait(1).knowledge().sails == {}


@pytest.mark.parametrize(("loops", "columns"), [(False, [6, 8, 4, 4]), (True, [6, 8, 4, 8])])
def test_a_stranger_follows_her_route(loops, columns):
    voyage = with_petrel(route=[(8, 9), (4, 9)], loops=loops)
    assert [petrel(voyage.wait(1))[0] for _ in columns] == columns


@pytest.mark.parametrize("weather", [STILL, STORMY])
def test_a_stranger_makes_no_way_in_a_calm_or_a_storm(weather):
    assert petrel(with_petrel(route=[(8, 9)], conditions=weather).wait(1)) == (0, 9)


def test_a_strangers_canoe_makes_a_square_in_two_days():
    assert petrel(with_petrel(craft="canoe", route=[(8, 9)]).wait(4)) == (2, 9)


def test_a_stranger_goes_round_land():
    conditions = {"rows": ["....."] * 8 + ["..#.."] * 3}
    voyage = with_petrel(route=[(4, 9)], conditions=conditions).load(movement=2).wait(1)
    assert petrel(voyage) in [(2, 7), (2, 11)]
