"""Following the ship ahead."""

from itertools import groupby, pairwise

import pytest

from rules.core.audience import Actor
from rules.wsim.game import WSIM
from tests.support.games.wsim import Battle, N, S, command, fire, of_kind, refused, ship

FIRST, SECOND = Actor("blue", frozenset("a")), Actor("blue", frozenset("b"))


def pair(*others, **conditions):
    """`b` is on station astern of `a`."""
    return Battle(ship("a"), ship("b", (0, 3)), *others, **conditions)


def led_through(plots):
    """After each turn, the hexes that the leader's bow has been in, and the bows of the line."""
    line = [ship(ship_id, (0, 3 * place)) for place, ship_id in enumerate("abcd")]
    line.append(ship("d", (0, 12)) | {"id": "e", "name": "Egmont"})
    battle = Battle(*line, ship("z", (90, 0)), withdrawal_range=200)
    path = [(0, r) for r in range(40, -1, -1)]

    for turn, plot in enumerate(plots):
        follow = {astern: ahead for ahead, astern in pairwise("abcde") if turn == 0}
        events = battle.turn({"a": plot}, follow=follow)
        assert of_kind("collided", events) == []
        (moved,) = of_kind("moved", events)
        path = [spot for spot, _ in groupby([*path, *(at.bow for at in moved.tracks["a"])])]
        yield path, [battle[ship_id].position.bow for ship_id in "abcde"]


def test_a_line_of_five_keeps_exact_station_behind_a_leader_who_leaves_it_a_point_to_turn():
    plots = ["2", "R2", "2", "1L1", "2", "L2", "2", "2", "R2", "2", "1R1", "2"]
    for path, bows in led_through(plots):
        assert bows == path[::-3][:5]


def test_a_line_of_five_keeps_in_the_wake_and_in_order_behind_a_leader_at_full_speed():
    plots = ["3", "R2", "4", "2L1", "3", "L2", "4", "4", "R3", "3", "1R1", "4"]
    for path, bows in led_through(plots):
        assert set(bows) <= set(path)
        assert bows == sorted(bows, key=path.index, reverse=True)


def test_a_follower_does_not_run_into_a_leader_who_stops():
    battle = pair()
    battle.turn({"a": "0"}, follow={"b": "a"})
    assert battle.at("b") == ((0, 3), N)


def test_a_follower_closes_a_gap_no_faster_than_she_can_sail():
    battle = Battle(ship("a"), ship("b", (0, 6)))
    battle.turn({"a": "1"}, follow={"b": "a"})
    assert battle.at("b") == ((0, 3), N)


def test_the_ship_ahead_is_the_nearest_friend_ahead_that_is_going_her_way():
    choices = pair(ship("c", (0, 6)), ship("d", (1, -3), S), ship("x", (0, -4))).view().choices
    assert [choices[each].ship_ahead for each in "abc"] == [None, "a", "b"]


@pytest.mark.parametrize(
    "follow",
    [{"a": "a"}, {"a": "b", "b": "a"}, {"a": "c", "b": "a", "c": "b"}, {"a": "z"}, {"a": "nobody"}],
)
def test_rings_and_leaders_who_are_not_friends_are_refused(follow):
    with refused("following"):
        pair(ship("c", (0, 6))).seal("blue", "plot", plots={}, follow=follow)


def test_a_ring_cannot_be_closed_through_a_teammate():
    battle = pair()
    battle.apply(SECOND, command("plot", plots={}, follow={"b": "a"}))
    with refused("following", "ring"):
        battle.apply(FIRST, command("plot", plots={}, follow={"a": "b"}))


def test_a_ship_at_anchor_cannot_follow():
    battle = Battle(ship("a"), ship("b", (0, 3), anchored=True))
    with refused("following"):
        battle.seal("blue", "plot", plots={}, follow={"b": "a"})


def test_a_follower_who_seals_first_follows_the_plot_that_her_teammate_seals_last():
    battle = pair()
    battle.apply(SECOND, command("plot", plots={}, follow={"b": "a"}))
    battle.apply(FIRST, command("plot", plots={"a": "2"}))
    battle.apply(FIRST, command("plot", plots={"a": "1"}))
    battle.seal("red", "plot", plots={})
    assert battle.at("b") == ((0, 2), N)


def test_following_stands_as_the_default_until_she_is_given_a_plot():
    battle = pair()
    battle.turn({"a": "2"}, follow={"b": "a"})
    assert WSIM.prompt(battle.view(), SECOND).default.follow == {"b": "a"}
    battle.turn({"a": "2"})
    assert battle.at("b") == ((0, -1), N)

    battle.turn({"a": "2", "b": "1"})
    battle.turn({"a": "2"})
    assert battle.at("b") == ((0, -2), N)


def test_following_lapses_when_the_leader_is_out_of_the_fight():
    battle = Battle(ship("a", hull=1), ship("b", (0, 3)), ship("x", (2, -1)))
    battle.move({"a": "1"}, follow={"b": "a"})
    battle.act({"x": fire("a", side="port")}, dice=[2])
    assert battle.view().secrets["b"].leader is None
    with refused("following"):
        battle.seal("blue", "plot", plots={}, follow={"b": "a"})


def test_following_lapses_when_the_leader_withdraws():
    battle = Battle(ship("a", (0, -22)), ship("b", (0, -5)), ship("x"), withdrawal_turns=1)
    battle.turn({"a": "1"}, follow={"b": "a"})
    assert battle.view().secrets["b"].leader is None


def test_following_lapses_when_she_anchors():
    battle = pair(anchoring=True)
    battle.turn({"a": "1"}, follow={"b": "a"}, anchor={"b": "drop"})
    assert battle.view().secrets["b"].leader is None
