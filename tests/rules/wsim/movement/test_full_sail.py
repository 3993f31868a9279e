"""Setting full sail, what it costs, and when it is barred."""

import pytest

from rules.wsim.model.enums import Sail
from tests.support.games.wsim import Battle, N, abeam, fire, of_kind, refused, ship

SET = {"a": {"sail": "full"}}


def test_full_sail_is_set_openly_at_the_end_of_the_turn():
    battle = Battle(ship("a"))
    with refused("allowance"):
        battle.move({"a": "5"}, orders=SET)

    (change,) = of_kind("sail", battle.move({"a": "3"}, orders=SET))
    assert change.secret_to is None
    assert battle.view("red").particulars["a"].allowances == (5, 6, 2, 0, 2, 6)


def test_full_sail_stays_set_until_it_is_taken_in():
    battle = Battle(ship("a"))
    battle.move({"a": "1"}, orders=SET)
    battle.move({"a": "5"})
    battle.move({"a": "5"}, orders={"a": {"sail": "battle"}})
    assert battle.at("a") == ((0, -11), N)
    assert battle.course("0").budget == 3


@pytest.mark.parametrize(
    ("aim", "die", "hull", "rigging", "sail"),
    [
        ("rigging", 2, 12, [1, 5, 5, 5], "full"),  # 2R
        ("hull", 4, 10, [3, 5, 5, 5], "full"),  # 2H-R
        ("rigging", 4, 12, [0, 4, 5, 5], "battle"),  # 3R
    ],
)
def test_full_sail_doubles_rigging_hits_and_ends_with_a_section(aim, die, hull, rigging, sail):
    battle = abeam(2)
    battle["x"].sail = Sail.FULL
    battle.act({"a": fire(aim=aim)}, dice=[die])
    assert (battle["x"].hull, battle["x"].rigging, battle["x"].sail) == (hull, rigging, sail)


@pytest.mark.parametrize(
    ("before", "order", "left"), [("battle", "full", 3), ("full", "battle", 1)]
)
def test_gunfire_finds_the_sail_that_she_had_before_this_turns_order(before, order, left):
    battle = abeam(2)
    battle["x"].sail = Sail(before)
    battle.act({"a": fire(aim="rigging"), "x": {"sail": order}}, dice=[2])
    assert (battle["x"].rigging[0], battle["x"].sail) == (left, order)


def test_an_order_to_set_full_sail_fails_if_a_section_falls_first():
    battle = abeam(2)
    battle["x"].rigging[0] = 2
    battle.act({"a": fire(aim="rigging"), "x": {"sail": "full"}}, dice=[2])
    assert battle["x"].sail == "battle"


def test_a_ship_that_has_lost_a_section_cannot_set_full_sail():
    battle = Battle(ship("a"))
    battle["a"].rigging[0] = 0
    with refused("full-sail"):
        battle.move(orders=SET)


@pytest.mark.parametrize(("ship_class", "strongest"), [(1, 5), (2, 5), (3, 5), (4, 5), (5, 4)])
def test_full_sail_is_barred_in_a_storm_and_for_class_five_in_a_gale(ship_class, strongest):
    battle = Battle(ship("a", ship_class=ship_class), velocity=strongest)
    battle.move(orders=SET)
    assert battle["a"].sail == "full"

    with refused("full-sail"):
        Battle(ship("a", ship_class=ship_class), velocity=strongest + 1).move(orders=SET)


def test_a_rising_storm_takes_in_full_sail():
    battle = Battle(ship("a"), velocity=5, changing_wind=True)
    battle.move(orders=SET)
    battle.move(dice=[6, 2, 6])
    assert battle["a"].sail == "battle"
