"""When a battle ends, and who has won."""

import pytest

from tests.support.games.wsim import abeam, board, engaged, fire, of_kind, refused, ship


def test_a_duel_ends_when_a_ship_strikes():
    battle = engaged(ship("a"), ship("x", (2, 0), hull=2))
    (ended,) = of_kind("ended", battle.act({"a": fire()}, dice=[2]))
    assert (ended.winner, battle.view().result.winner) == ("blue", "blue")
    assert battle.view().awaited == []
    with refused("sequence", "over"):
        battle.move()


def test_a_duel_ends_when_a_ship_surrenders():
    battle = engaged(ship("a", guns=0), ship("x", (1, 0)))
    battle.act({"x": fire("a", side="port")}, dice=[2])
    assert battle.view().result.winner == "red"


def test_a_duel_is_drawn_if_both_strike_at_once_whatever_their_points():
    battle = engaged(ship("a", hull=2), ship("x", (2, 0), hull=2, points=30))
    battle.act({"a": fire(), "x": fire("a", side="port")}, dice=[2, 2])
    assert battle.view().result.winner is None


def test_a_fleet_scores_each_enemy_once_and_fights_until_none_is_left():
    battle = engaged(
        ship("a"), ship("x", (2, 0), hull=1, points=7), ship("y", (-2, 0), hull=1, points=20)
    )
    battle.act({"a": fire()}, dice=[2])
    battle.turn()
    assert (battle.view().points, battle.view().result) == ({"blue": 7, "red": 0}, None)

    battle.turn(orders={"a": fire("y", side="port")}, dice=[2])
    assert (battle.view().points, battle.view().result.winner) == ({"blue": 27, "red": 0}, "blue")


def test_the_last_turn_is_played_in_full_and_no_more():
    battle = engaged(ship("a"), ship("x", (2, 0)), turn_limit=2)
    battle.act()
    assert battle.view().result is None
    battle.turn(orders={"a": fire()}, dice=[2])
    assert (battle.view().turn, battle.view().result.winner) == (2, "blue")


@pytest.mark.parametrize(("points", "winner"), [(9, "red"), (11, "blue")])
def test_at_the_turn_limit_points_come_before_damage(points, winner):
    blue = ship("a"), ship("b", (-6, 0), hull=1)
    red = ship("x", (-4, 0)), ship("y", (2, 0), hull=1, points=points)
    battle = engaged(*blue, *red, turn_limit=1)
    battle["a" if winner == "blue" else "x"].hull = 1
    battle.act({"a": fire("y"), "x": fire("b", side="port")}, dice=[2, 2])
    assert battle.view().result.winner == winner


@pytest.mark.parametrize(("hull_left", "winner"), [(16, "blue"), (15, None), (14, "red")])
def test_on_equal_points_the_smaller_share_of_hull_lost_wins(hull_left, winner):
    battle = engaged(ship("a", hull=20), ship("x", (2, 0), hull=4), turn_limit=1)
    battle["a"].hull, battle["x"].hull = hull_left, 3
    battle.act()
    assert battle.view().result.winner == winner


@pytest.mark.parametrize(
    ("ours", "theirs", "winner"),
    [
        ({"crew": [1]}, {"hull": 1}, "red"),
        ({"hull": 1}, {"crew": [1]}, "blue"),
        ({"crew": [1], "hull": 1}, {"hull": 1}, "red"),
        ({"crew": [1]}, {"crew": [1], "hull": 1}, None),
    ],
)
def test_a_ship_that_has_lost_all_her_crew_loses_even_to_one_that_strikes(ours, theirs, winner):
    battle = engaged(ship("a", **ours), ship("x", (2, 0), **theirs))
    battle.act({"a": fire(), "x": fire("a", side="port")}, dice=[3, 3])  # H, G and C each.
    assert battle.view().result.winner == winner


def test_a_crew_that_has_all_gone_aboard_the_enemy_is_not_lost():
    battle = abeam(1)
    battle.foul("a", "x")
    battle["x"].hull = 0
    battle.give_up("x")
    battle.seal("blue", "act", orders={"a": {"parties": [board("x", 3)]}})
    assert (battle["a"].crew, battle.view().result.winner) == ([0, 0, 0], "blue")
