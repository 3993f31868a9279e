"""Rivals and strangers at sea, and the GM's encounters."""

import pytest

from tests.support.games.voyage import STILL, STORMY, Voyage, course, leg, refused, ship, stranger

EAST, WEST = course(leg("east")), course(leg("west"))
TABLE = {"one_day_in": 4, "entries": ["A whale.", "A wreck."]}


def petrel(voyage):
    return voyage.view("gm").truth.strangers["s"].square


def with_petrel(square=(0, 9), conditions=(), **rest):
    return Voyage(strangers={"s": stranger(square, **rest)}, **dict(conditions))


def test_ships_move_in_step_so_crossing_tracks_meet():
    voyage = Voyage(ship("a", craft="skiff"), ship("x", (3, -3), "skiff"))
    voyage.go(a=EAST, x=course(leg("south")))
    assert voyage.at("a") == voyage.at("x") == (3, 0)
    assert voyage.view("gm").awaited == ["a/captain", "x/captain"]
    assert voyage.account().sails["1"].name == "Xema"


def test_tracks_that_cross_at_different_moments_do_not_meet():
    voyage = Voyage(ship("a", craft="skiff"), ship("x", (3, -5), "skiff"))
    assert voyage.sail(a=EAST, x=course(leg("south"))).account().sails == {}


def test_boats_that_exchange_squares_meet():
    voyage = Voyage(ship("a", craft="skiff"), ship("x", (3, 0), "skiff")).go(a=EAST, x=WEST)
    assert (voyage.at("a"), voyage.at("x")) == ((2, 0), (1, 0))
    assert voyage.account("red").sails["1"].name == "Auk"


def test_sight_can_be_one_way():
    voyage = Voyage(ship("a", craft="skiff"), ship("x", (1, 0)))
    assert (len(voyage.account("blue").sails), len(voyage.account("red").sails)) == (1, 0)


def test_a_sail_a_square_off_has_no_name_or_side():
    voyage = Voyage(ship("a"), ship("x", (1, 0)))
    sail = voyage.account().sails["1"]
    assert (sail.craft, sail.name, sail.side) == ("caravel", "", None)
    assert "Xema" not in voyage.told()


def test_a_ship_leaves_a_dated_mark_where_she_was_last_seen():
    sail = with_petrel((0, 1), route=[(30, 1)]).wait(2).account().sails["1"]
    assert (sail.square, sail.day, sail.seen_by) == ((1, 1), 1, [])


def test_a_sail_that_stays_in_sight_is_reported_once():
    assert len(with_petrel((0, 1)).wait(3).log(kind="sighted")) == 1


def test_a_chase_ends_in_her_square_with_no_check():
    voyage = with_petrel((1, 1), route=[(3, 1)]).sail(a=course({"chase": "1"}))
    assert voyage.at() == petrel(voyage) == (3, 1)
    assert "hails the cog Petrel" in voyage.told()
    assert voyage.dice.rolled("navigation") == []


def test_a_hidden_stranger_is_not_seen():
    assert with_petrel((0, 0), hidden=True).wait(1).account().sails == {}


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


def test_with_no_table_there_is_no_roll_for_encounters():
    assert Voyage().wait(1).dice.rolled("encounter") == []


def test_an_encounter_comes_on_a_one_and_waits_for_the_gm():
    voyage = Voyage(encounters=TABLE).load(encounter=[2, 1], encounter_table=2).go()
    assert voyage.day == 2
    assert voyage.go().prompt("gm").text == "An encounter for Auk: A wreck."
    assert voyage.dice.rolled("encounter") == [4, 4]


@pytest.mark.parametrize(("result", "told"), [("tell", True), ("pass", False)])
def test_the_gm_tells_it_and_so_breaks_in_or_lets_it_pass(result, told):
    voyage = Voyage(encounters=TABLE).load(encounter=1).go(a=course(leg("east", 20)))
    with refused("gm", "tell, pass"):
        voyage.gm("confirm", result="battered")
    voyage.gm("confirm", result=result)
    voyage.proceed()
    assert ("A whale." in voyage.told(), bool(voyage.view().awaited)) == (told, told)


def test_without_confirmation_it_is_told_at_once():
    assert "A whale." in Voyage(encounters=TABLE, gm_confirms=False).load(encounter=1).go().told()


def test_a_company_has_one_roll_and_a_ship_in_a_berth_none():
    voyage = Voyage(ship("a", (5, 5)), ship("b", (5, 5)), ship("c"), rows="P", encounters=TABLE)
    assert voyage.sail(c={"berth": "docked"}).dice.rolled("encounter") == [4]
