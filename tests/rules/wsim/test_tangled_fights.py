"""Where several rules meet in one turn."""

from random import Random

import pytest

from rules.core.audience import Actor
from rules.core.contract import Level
from rules.wsim.game import WSIM
from rules.wsim.terms import Standing
from tests.support.wsim import (
    SW,
    Battle,
    board,
    command,
    defend,
    engaged,
    fire,
    grappled,
    of_kind,
    parties,
    ship,
    transfer,
)


def test_boarders_whose_target_falls_to_a_friend_still_defend_their_own_ship():
    battle = grappled(ship("b", (2, 0)), ship("y", (-1, 0)), pairs=["ax", "bx", "ya"])
    orders = {
        "a": parties(board("x", 3)),
        "b": parties(board("x", 1)),
        "x": parties(),
        "y": parties(board("a", 1)),
    }
    # Strengths 9 and 27. Sixes kill nobody, and 27 to 9 wins.
    events = battle.act(orders, dice=[6, 6])

    assert [taken.ship for taken in of_kind("captured", events)] == ["x"]
    assert battle["a"].side == "blue"


def test_transferred_men_do_not_fight_in_the_turn_that_they_arrive():
    battle = grappled(ship("b", (-1, 0)), pairs=["ax", "ab"])
    battle["a"].crew = [0, 0, 1]
    orders = {"a": parties(defend(1)), "b": parties(transfer("a", 1)), "x": parties(board("a", 1))}
    # Strengths 9 and 3, which is three to one.
    battle.act(orders, dice=[6, 6])

    assert battle["a"].side == "red"
    assert sum(battle["b"].crew) == 9


def test_prisoners_who_rise_on_a_surrendered_ship_have_still_surrendered():
    battle = grappled()
    battle["x"].standing = Standing.SURRENDERED
    battle.state.awaited.remove("x")
    battle["a"].crew = [1, 3, 3]
    events = battle.act({"a": parties(board("x", 1))})

    assert of_kind("retaken", events)
    assert (battle["x"].side, battle["x"].standing) == ("red", "surrendered")


def test_the_battle_ends_as_the_last_enemy_withdraws():
    near = ship("a", anchored=True), ship("b", (1, 0), anchored=True)
    battle = Battle(*near, ship("z", (40, 0)), velocity=0, withdrawal_turns=1)
    battle.plot()

    assert battle.state.result.winner == "blue"


@pytest.mark.parametrize("shot", ["grape", "chain"])
def test_shot_that_cannot_harm_a_hull_does_not_force_a_dismasted_ship_to_surrender(shot):
    battle = engaged(ship("a"), ship("x", (1, -1), SW), shot=shot)
    battle["x"].rigging = [0, 0, 0, 0]
    events = battle.act({"a": fire("x", "hull")}, dice=[1] if shot == "chain" else [])

    assert of_kind("fired", events)[0].rake
    assert battle["x"].standing == "fighting"


def test_a_prize_keeps_the_kinds_of_shot_that_are_in_her_magazine():
    battle = grappled(no_chain_shot=["blue"])
    battle.act({"a": parties(board("x", 2)), "x": parties()})
    choices = battle.view().choices

    assert ("chain" in choices["a"].barred_ammo, "chain" in choices["x"].barred_ammo) == (
        True,
        False,
    )


def test_the_computer_takes_over_a_ship_that_was_ordered_to_weigh():
    battle = Battle(ship("a", anchored=True), ship("b", (-9, 0)), ship("x", (0, -2), anchored=True))
    battle.apply(Actor("blue", frozenset("a")), command("plot", plots={}, anchor={"a": "weigh"}))
    order = WSIM.captain(battle.view(), battle.actor("blue"), Level.NOVICE, Random(1))
    battle.apply(battle.actor("blue"), order)

    assert battle.state.secrets["a"].anchor is None
