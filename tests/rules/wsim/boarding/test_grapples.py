"""Throwing and cutting grapples, and who takes the grapple step."""

import pytest

from rules.wsim.game import WSIM
from tests.support.games.wsim import Battle, N, grappled, of_kind, refused, ship

THROW = {"a": {"x": "grapple"}}
UNRESISTED = THROW | {"x": {"a": "hold"}}


def alongside(*others, **conditions):
    """At the first grapple step, with `x` close to starboard of `a`."""
    battle = Battle(ship("a"), ship("x", (1, 0)), *others, **{"velocity": 0} | conditions)
    battle.plot()
    return battle


def friends_alongside():
    battle = Battle(ship("a"), ship("b", (1, 0)), velocity=0)
    battle.plot()
    return battle


@pytest.mark.parametrize(("die", "grapples"), [(1, 1), (2, 1), (3, 0), (6, 0)])
def test_a_grapple_holds_on_a_one_or_a_two(die, grapples):
    battle = alongside()
    battle.grapple(UNRESISTED, [die])
    assert battle["a"].grapples.get("x", 0) == battle["x"].grapples.get("a", 0) == grapples


def test_each_success_is_a_separate_grapple():
    battle = alongside()
    battle.grapple(THROW | {"x": {"a": "grapple"}}, [1, 2])
    battle.act()
    battle.turn(grapples=THROW, dice=[1])
    assert battle["a"].grapples == {"x": 3}


def test_a_ship_may_try_once_for_each_neighbour():
    battle = alongside(ship("y", (-1, 0)))
    holding = {"x": {"a": "hold"}, "y": {"a": "hold"}}
    battle.grapple({"a": {"x": "grapple", "y": "grapple"}} | holding, [1, 1])
    assert battle["a"].grapples == {"x": 1, "y": 1}


def test_only_a_ship_alongside_can_be_grappled():
    with refused("grappling", "Yarmouth is not alongside"):
        alongside(ship("y", (-2, 0))).seal("blue", "grapple", grapples={"a": {"y": "grapple"}})


@pytest.mark.parametrize(("die", "left"), [(2, {}), (3, {"x": 1})])
def test_by_default_an_enemys_new_grapple_is_cut_on_a_one_or_a_two(die, left):
    battle = alongside()
    battle.grapple(THROW, [1, die])
    assert battle["a"].grapples == left


def test_there_is_one_die_for_each_grapple_even_if_both_ships_cut():
    battle = grappled()
    battle.act()
    battle.turn(grapples=THROW, dice=[1])
    battle.turn(grapples={"a": {"x": "cut"}, "x": {"a": "cut"}}, dice=[1, 3])
    assert battle["a"].grapples == {"x": 1}


def test_grapples_that_were_thrown_or_held_are_kept_by_default():
    battle = grappled()
    battle.act()
    battle.turn()
    battle.turn()
    assert battle["x"].grapples == {"a": 1}


@pytest.mark.parametrize("plot", ["1", "L"])
def test_grappled_ships_neither_move_nor_turn(plot):
    battle = grappled(velocity=3)
    battle.act()
    with refused("grappling"):
        battle.course(plot)


def test_grappled_ships_drift_as_one_at_the_slower_rate():
    battle = grappled(ship("x", (1, 0), ship_class=2), velocity=3)
    battle.act()
    for r in (-1, -1, -2):
        battle.turn()
        assert (battle.at("a"), battle.at("x")) == (((0, r), N), ((1, r), N))


def test_grappled_ships_must_aim_at_the_hull():
    with refused("aim"):
        grappled().odds(aim="rigging")


@pytest.mark.parametrize(
    ("sitting_ships", "moving", "highest"),
    [(True, "ax", 2), (True, "a", 3), (True, "x", 3), (True, "", 4), (False, "", 2)],
)
def test_each_sitting_ship_takes_one_off_the_die_under_the_option(sitting_ships, moving, highest):
    for die in (highest, highest + 1):
        battle = Battle(ship("a"), ship("x", (1, 0)), sitting_ships=sitting_ships)
        battle.plot(dict.fromkeys(moving, "1"))
        assert battle.view().choices["a"].alongside["x"].grapple == round(highest / 6, 2)
        (thrown,) = of_kind("grappled", battle.grapple(UNRESISTED, [die]))
        assert thrown.held == (die == highest)


def test_sitting_ships_are_no_easier_to_cut_apart():
    battle = alongside(sitting_ships=True)
    battle.grapple(THROW, [4, 3])
    assert battle["a"].grapples == {"x": 1}


def test_friends_grapple_and_cut_without_a_roll():
    battle = friends_alongside()
    battle.grapple({"a": {"b": "grapple"}})
    assert battle["b"].grapples == {"a": 1}
    battle.act()
    battle.turn(grapples={"b": {"a": "cut"}})
    assert battle["a"].grapples == {}


def test_a_hulk_takes_no_part_and_is_grappled_and_cut_without_a_roll():
    battle = Battle(ship("a"), ship("x", (1, 0)), ship("z", (15, -7)), velocity=0)
    battle.give_up("x")
    battle.plot()
    assert battle.view("gm").awaited == ["a"]
    battle.grapple(THROW)
    assert battle["x"].grapples == {"a": 1}
    battle.act()
    battle.turn(grapples={"a": {"x": "cut"}})
    assert battle["x"].grapples == {}


def test_the_step_is_skipped_with_no_ship_alongside():
    battle = Battle(ship("a"), ship("x", (2, 0)))
    battle.plot()
    assert battle.view().step == "action"


@pytest.mark.parametrize("audience", ["blue", "red", "spectators"])
def test_everyone_sees_that_only_the_ships_alongside_are_awaited(audience):
    view = alongside(ship("b", (-4, 0)), ship("y", (5, 0))).view(audience)
    assert (view.step, view.awaited) == ("grapple", ["a", "x"])


@pytest.mark.parametrize(
    ("audience", "awaited"),
    [("blue", ["a", "b"]), ("gm", ["a", "b"]), ("red", []), ("spectators", [])],
)
def test_outsiders_are_not_told_who_is_awaited_when_one_side_takes_the_step(audience, awaited):
    assert friends_alongside().view(audience).awaited == awaited


def test_a_side_with_no_ship_alongside_is_not_prompted():
    battle = friends_alongside()
    assert WSIM.prompt(battle.view("red"), battle.actor("red")) is None


def test_the_enemy_cannot_tell_what_was_sealed():
    throwing, cutting = alongside(), alongside()
    throwing.seal("blue", "grapple", grapples=THROW)
    cutting.seal("blue", "grapple", grapples={"a": {"x": "cut"}})
    assert throwing.view("red") == cutting.view("red")


@pytest.mark.parametrize(("intent", "step"), [("grapple", "action"), ("hold", "plot")])
def test_a_grapple_brings_on_the_action_step_with_no_enemy_in_range(intent, step):
    battle = friends_alongside()
    battle.grapple({"a": {"b": intent}})
    assert battle.view().step == step
