"""Ships that keep away from the enemy leave the battle."""

import pytest

from tests.support.games.wsim import Battle, of_kind, refused, ship


def with_a_straggler(*stragglers, **conditions):
    """`a` and `x` lie at anchor within sight of each other."""
    return Battle(
        ship("a", anchored=True), ship("x", (5, 0), anchored=True), *stragglers, **conditions
    )


def withdrawals(battle, plots):
    """Return who leaves, and when, as `b` sails these plots in turn."""
    events = [event for plot in plots for event in battle.turn({"b": plot})]
    return [(each.turn, each.ship) for each in of_kind("withdrew", events)]


@pytest.mark.parametrize(("hexes", "gone"), [(20, []), (21, [(5, "b")])])
def test_a_ship_withdraws_after_five_turns_more_than_twenty_hexes_from_the_enemy(hexes, gone):
    battle = with_a_straggler(ship("b", (5 - hexes, 0)), velocity=0)
    assert withdrawals(battle, "00000") == gone


def test_a_ship_that_is_closing_does_not_withdraw():
    assert withdrawals(with_a_straggler(ship("b", (5, 40))), "111111") == []


def test_the_turns_must_run_together_and_drifting_nearer_is_not_closing():
    assert withdrawals(with_a_straggler(ship("b", (5, 40))), "0000100000") == [(10, "b")]


def test_a_chaser_who_is_losing_ground_is_still_closing():
    battle = Battle(ship("a", (0, 30)), ship("x"), withdrawal_turns=1)
    events = battle.turn({"a": "1", "x": "3"})
    assert [each.ship for each in of_kind("withdrew", events)] == ["x"]
    assert battle.view().result.winner == "blue"


@pytest.mark.parametrize(("plot", "gone"), [("0", []), ("1", [(1, "b")])])
def test_the_distance_is_judged_after_the_move(plot, gone):
    battle = with_a_straggler(ship("b", (5, -11)), withdrawal_range=10, withdrawal_turns=1)
    assert withdrawals(battle, plot) == gone


def test_a_ship_at_anchor_never_withdraws():
    assert withdrawals(with_a_straggler(ship("b", (5, 40), anchored=True)), "000000") == []


def test_a_ship_that_is_fast_to_another_does_not_withdraw():
    battle = with_a_straggler(ship("b", (5, 40)), ship("c", (6, 40)))
    battle.turn(grapples={"b": {"c": "grapple"}})
    assert withdrawals(battle, "000000") == []


def test_a_withdrawn_ship_leaves_the_chart_and_takes_no_orders():
    battle = with_a_straggler(ship("b", (5, 40)), withdrawal_turns=1)
    battle.turn()
    assert (sorted(battle.view().sea.ships), battle.view().awaited) == (["a", "x"], ["a", "x"])
    with refused("command"):
        battle.seal("blue", "plot", plots={"b": "1"})
