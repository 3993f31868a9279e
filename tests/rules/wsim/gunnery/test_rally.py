"""A ship that has surrendered rallies when a friend is near."""

import pytest

from tests.support.games.wsim import engaged, fire, of_kind, refused, ship


def beaten(friend_at, hull=12):
    """`x` gives up to a heavier ship than any of her friends. The second turn has begun."""
    red = ship("x", (1, 0), guns=0, hull=hull), ship("y", (1 + friend_at, 0))
    battle = engaged(ship("a", ship_class=2), *red)
    return battle, battle.act({"a": fire()}, dice=[2])  # 2H


@pytest.mark.parametrize(("hexes", "rallies"), [(5, [(2, "x")]), (6, [])])
def test_she_rallies_with_a_friend_within_five_hexes_at_the_start_of_a_turn(hexes, rallies):
    _, events = beaten(hexes)
    assert [(each.turn, each.ship) for each in of_kind("rallied", events)] == rallies


def test_she_acts_again_the_turn_after_she_rallies():
    battle, _ = beaten(5)
    with refused("command"):
        battle.seal("red", "plot", plots={"x": "L"})
    battle.turn()
    assert battle.view().awaited == ["a", "x", "y"]


def test_until_she_acts_again_she_counts_as_surrendered():
    battle, _ = beaten(5)
    battle.move()
    assert battle.view().points["blue"] == 10
    with refused("striking"):
        battle.odds()
    battle.act()
    assert battle.view().points["blue"] == 0


def test_a_friend_who_comes_up_later_rallies_her():
    battle, _ = beaten(6)
    events = battle.turn({"y": "R"})  # Her stern swings a hex nearer.
    assert [(each.turn, each.ship) for each in of_kind("rallied", events)] == [(3, "x")]


def test_a_ship_that_has_struck_never_rallies():
    battle, events = beaten(2, hull=2)
    assert of_kind("rallied", events + battle.turn()) == []
    assert battle["x"].standing == "struck"


def test_a_friend_who_is_out_of_the_fight_does_not_rally_her():
    red = ship("x", (1, 0), guns=0), ship("y", (-2, 0), hull=1), ship("z", (15, -7))
    battle = engaged(ship("a", ship_class=2), *red)
    both_sides = fire()["fire"] | fire("y", side="port")["fire"]
    battle.act({"a": {"fire": both_sides}}, dice=[2, 2])
    assert (battle["x"].standing, battle["y"].standing) == ("surrendered", "struck")
