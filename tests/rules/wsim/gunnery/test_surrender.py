"""When a ship strikes, and when she surrenders."""

import pytest

from tests.support.games.wsim import SE, Battle, N, engaged, fire, of_kind, refused, ship

ALONGSIDE = ship("x", (1, 0), guns=0)
STERN_ON = ship("x", (3, 0), SE)


def after_a_broadside(target, *others, aim="hull", rigging=None, **firer):
    battle = engaged(ship("a", **firer), target, *others)
    battle["x"].rigging = rigging or battle["x"].rigging
    battle.act({"a": fire(aim=aim)}, dice=[2])
    return battle["x"].standing


@pytest.mark.parametrize(("hull", "standing"), [(1, "struck"), (2, "struck"), (3, "fighting")])
def test_a_ship_strikes_when_her_hull_is_gone_whoever_is_near(hull, standing):
    friend = ship("y", (5, 0), ship_class=1)
    assert after_a_broadside(ship("x", (2, 0), hull=hull), friend) == standing  # 2H


def test_a_ship_that_strikes_still_fires_that_turn():
    battle = engaged(ship("a"), ship("x", (2, 0), hull=1))
    events = battle.act({"a": fire(), "x": fire("a", side="port")}, dice=[2, 2])
    assert [event.ship for event in of_kind("struck", events)] == ["x"]
    assert battle["a"].hull == 10


def test_a_ship_that_has_struck_takes_no_orders_and_drifts():
    battle = Battle(ship("a"), ship("x", (2, 0), hull=1), ship("y", (8, 0)))
    battle.turn(orders={"a": fire()}, dice=[2])
    with refused("command"):
        battle.seal("red", "plot", plots={"x": "1"})
    battle.turn()
    assert (battle.at("x"), battle["x"].standing) == (((2, -1), N), "struck")


@pytest.mark.parametrize(
    ("target", "standing"),
    [
        (ALONGSIDE, "surrendered"),
        (ship("x", (2, 0), guns=0), "fighting"),
        (ship("x", (1, 0), guns=0, carronades=1), "fighting"),
    ],
)
def test_a_ship_with_no_guns_surrenders_to_fire_from_alongside(target, standing):
    assert after_a_broadside(target) == standing


def test_a_ship_with_no_guns_does_not_surrender_until_she_is_fired_into():
    battle = engaged(ship("a"), ALONGSIDE)
    battle.act()
    assert battle["x"].standing == "fighting"


def test_guns_on_her_far_side_keep_a_ship_fighting():
    battle = engaged(ship("a"), ship("x", (1, 0)))
    battle["x"].batteries["port"].guns = 0
    battle.act({"a": fire()}, dice=[2])
    assert battle["x"].standing == "fighting"


@pytest.mark.parametrize(
    ("target", "aim", "rigging", "standing"),
    [
        (STERN_ON, "hull", [0, 0, 0, 0], "surrendered"),
        (STERN_ON, "rigging", [0, 0, 0, 0], "fighting"),
        (STERN_ON, "hull", [0, 0, 0, 1], "fighting"),
        (ship("x", (2, 0)), "hull", [0, 0, 0, 0], "fighting"),
    ],
)
def test_a_dismasted_ship_surrenders_when_her_hull_is_raked(target, aim, rigging, standing):
    assert after_a_broadside(target, aim=aim, rigging=rigging) == standing


@pytest.mark.parametrize(
    ("hexes", "friend", "standing"),
    [(10, 2, "fighting"), (10, 1, "fighting"), (10, 3, "surrendered"), (11, 1, "surrendered")],
)
def test_a_friend_of_the_firers_class_within_ten_hexes_keeps_her_fighting(hexes, friend, standing):
    support = ship("y", (1 + hexes, 0), ship_class=friend)
    assert after_a_broadside(ALONGSIDE, support, ship_class=2) == standing


def test_a_friend_keeps_a_dismasted_ship_fighting_too():
    assert after_a_broadside(STERN_ON, ship("y", (8, 0)), rigging=[0, 0, 0, 0]) == "fighting"
