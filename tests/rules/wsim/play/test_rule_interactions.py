"""Where several rules meet in one turn."""

from random import Random

import pytest

from rules.core.audience import Actor
from rules.core.contract import Level
from rules.core.refusals import Illegal
from rules.wsim.boarding.melee import Band, chances
from rules.wsim.game import WSIM
from rules.wsim.model.enums import Quality, Standing
from tests.support.games.wsim import (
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


def test_a_follower_is_released_when_her_leader_anchors_and_stops_short_of_her():
    battle = Battle(ship("a"), ship("b", (0, 4)), anchoring=True)
    events = battle.turn({"a": "0"}, follow={"b": "a"}, anchor={"a": "drop"})
    default = WSIM.prompt(battle.view(), battle.actor("blue")).default

    # She closed to one empty hex astern, which is all that she now has room to sail.
    assert [(e.ship, e.secret_to) for e in of_kind("released", events)] == [("b", ("blue",))]
    assert (default.follow, default.plots["b"]) == ({}, "1")


def test_a_drift_onto_a_friend_is_foreseen():
    battle = Battle(ship("a", anchored=True), ship("b", (0, 2)))
    assert battle.preview("plot", plots={}).clashes == []
    battle.turn()

    assert [clash.ships for clash in battle.preview("plot", plots={}).clashes] == [("a", "b")]


def test_a_refusal_says_which_ship_it_is_about():
    battle = Battle(ship("a"), ship("b", (3, 0)))
    with pytest.raises(Illegal) as refusal:
        battle.preview("plot", plots={"a": "1", "b": "9"})

    assert refusal.value.subject == "b"


def test_a_ship_is_warned_before_she_withdraws():
    battle = Battle(ship("a"), ship("b", (-20, 0)), ship("x", (5, 0)), velocity=0)
    events = [event for _ in range(4) for event in battle.turn()]

    assert [(e.turn, e.ship) for e in of_kind("straying", events)] == [(1, "b"), (4, "b")]


def test_a_prize_crew_is_warned_before_it_gives_her_away():
    battle = grappled()
    battle.act({"a": parties(board("x", 1)), "x": parties()})
    battle.plot()
    battle.grapple({"a": {"x": "hold"}, "x": {"a": "hold"}})
    preview = battle.preview("act", orders={"x": parties(transfer("a"))})

    assert "prisoners" in " ".join(preview.orders["x"].warnings)


def test_the_chances_of_a_melee_are_those_of_the_table():
    # One square each: a third of the faces kill. One round ends 2/9 won, 2/9 lost and 4/9 goes on.
    over_three_rounds = 2 / 9 * (1 + 4 / 9 + (4 / 9) ** 2)
    one = Band(1, Quality.AVERAGE)

    assert chances(one, one) == pytest.approx((over_three_rounds, over_three_rounds))


def test_the_computer_sets_no_full_sail_at_anchor():
    battle = Battle(ship("a", anchored=True), ship("b", (3, 0)))
    order = WSIM.captain(battle.view(), battle.actor("blue"), Level.NOVICE, Random(1))

    assert (order.orders["a"].sail, order.orders["b"].sail) == ("battle", "full")
