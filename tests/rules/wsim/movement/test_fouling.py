"""Choosing which fouls to clear."""

from random import Random

import pytest

from rules.core.contract import Level
from rules.wsim.game import WSIM
from rules.wsim.model.orders import KeepFouled
from tests.support.games.wsim import Battle, refused, ship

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
@pytest.mark.parametrize(("crew", "kept"), [([9, 9, 9], ["x"]), ([1, 1], [])])
@pytest.mark.parametrize("before", [True, False])
def test_the_computer_stays_fast_to_an_enemy_that_it_means_to_board(level, crew, kept, before):
    battle = fouled_on_both_sides(crew=crew)
    battle.plot(unfoul={"a": before})
    battle.apply(battle.actor("blue"), advised(battle, level))
    orders = battle.view().secrets["a"]
    assert [other for other in "bx" if not orders.tries_to_clear(other)] == kept
    assert orders.tries_to_clear("z")


def advised(battle, level=Level.SKILLED):
    return WSIM.captain(battle.view(), battle.actor("blue"), level, Random(1))


@pytest.mark.parametrize("order", [False, [], {"keep": ["x"]}])
def test_advice_on_a_plot_leaves_her_order_for_fouls_alone(order):
    battle = fouled_on_both_sides()
    battle.seal("blue", "plot", plots={}, unfoul={"a": order})
    assert advised(battle).unfoul == {}


def test_advice_on_grapples_leaves_the_order_of_a_ship_with_no_foul_alone():
    battle = Battle(ship("a"), ship("x", (1, 0)))
    battle.plot(unfoul={"a": False})
    assert advised(battle).unfoul == {}


def test_advice_that_changes_her_order_for_fouls_says_so():
    battle = fouled_on_both_sides(crew=[9, 9, 9])
    battle.plot(unfoul={"a": False})
    said = WSIM.explain(battle.view(), battle.actor("blue"), advised(battle))
    assert "Ajax stays fouled with Xebec, and tries to get clear of Bellona." in said


def test_while_she_keeps_one_foul_she_tries_to_clear_a_later_one():
    battle = Battle(ship("a"), ship("b", (-1, 0)), ship("x", (1, 0)), velocity=0)
    battle.foul("a", "x")
    battle.turn(unfoul=OTHERS_WAIT | {"a": {"keep": ["x"]}})
    battle.foul("a", "b")
    battle.turn(dice=[1])
    assert battle["a"].fouled == ["x"]


def test_an_order_to_keep_a_foul_ends_with_that_foul():
    battle = fouled_on_both_sides()
    battle.turn(dice=[1], unfoul={"a": {"keep": ["b", "x"]}, "b": False})
    assert battle.view().secrets["a"].unfoul == KeepFouled(["b"])
    battle.overrule("b", cast_off=True)
    assert battle.view().secrets["a"].unfoul is True


def test_an_order_to_keep_a_foul_must_name_another_ship_in_sight():
    with refused("fouling", "no other ship 'nobody' in sight"):
        fouled_on_both_sides().seal("blue", "plot", plots={}, unfoul={"a": {"keep": ["nobody"]}})
