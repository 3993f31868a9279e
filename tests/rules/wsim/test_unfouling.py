"""Choosing which fouls to clear."""

from random import Random

import pytest

from rules.core.contract import Level
from rules.wsim.game import WSIM
from tests.support.wsim import Battle, refused, ship

OTHERS_WAIT = {"b": False, "x": False}


def fouled_on_both_sides(**build):
    battle = Battle(ship("a", **build), ship("b", (-1, 0)), ship("x", (1, 0)), velocity=0)
    battle.foul("a", "b")
    battle.foul("a", "x")
    return battle


@pytest.mark.parametrize(
    ("order", "left"),
    [(["b"], ["x"]), (["x"], ["b"]), (["x", "b"], []), ([], ["b", "x"]), (True, [])],
)
def test_she_rolls_only_for_the_fouls_that_the_list_names(order, left):
    battle = fouled_on_both_sides()
    battle.turn(dice=[1] * (2 - len(left)), unfoul=OTHERS_WAIT | {"a": order})
    assert battle["a"].fouled == left


def test_the_list_stands_until_it_is_changed():
    battle = fouled_on_both_sides()
    battle.turn(dice=[6], unfoul=OTHERS_WAIT | {"a": ["b"]})
    battle.turn(dice=[1])
    battle.turn()
    assert battle["a"].fouled == ["x"]


def test_the_other_ship_may_still_clear_the_foul():
    battle = fouled_on_both_sides()
    battle.turn(dice=[1], unfoul={"a": [], "b": False})
    assert battle["a"].fouled == ["b"]


@pytest.mark.parametrize("step", ["grapple", "act"])
def test_she_can_choose_after_the_move_and_before_the_roll(step):
    battle = fouled_on_both_sides()
    battle.plot(unfoul=OTHERS_WAIT)
    if step == "grapple":
        battle.seal("blue", "grapple", grapples={}, unfoul={"a": ["b"]})
    battle.grapple()
    if step == "act":
        battle.seal("blue", "act", orders={}, unfoul={"a": ["b"]})
    battle.act(dice=[1])
    assert battle["a"].fouled == ["x"]


@pytest.mark.parametrize("named", ["nobody", "a", "y"])
def test_a_list_names_only_other_ships_in_sight(named):
    battle = Battle(ship("a"), ship("x", (5, 0)), ship("y", (9, 0)))
    battle.overrule("y", hidden=True)
    with refused("fouling", f"no other ship '{named}' in sight"):
        battle.seal("blue", "plot", plots={}, unfoul={"a": ["x", named]})


def test_the_enemy_cannot_tell_which_fouls_she_means_to_clear():
    one, other = fouled_on_both_sides(), fouled_on_both_sides()
    one.plot(unfoul={"a": ["b"]})
    other.plot(unfoul={"a": ["x"]})
    assert one.view("red") == other.view("red")


@pytest.mark.parametrize("level", [Level.NOVICE, Level.SKILLED])
@pytest.mark.parametrize(("crew", "order"), [([9, 9, 9], ["b"]), ([1, 1], True)])
def test_the_computer_stays_fast_to_an_enemy_that_it_means_to_board(level, crew, order):
    battle = fouled_on_both_sides(crew=crew)
    battle.plot()
    assert WSIM.captain(battle.view(), battle.actor("blue"), level, Random(1)).unfoul["a"] == order
