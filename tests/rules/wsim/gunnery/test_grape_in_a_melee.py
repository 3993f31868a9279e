"""Grape is not fired at a ship with which she is in the second or a later turn of a melee."""

from random import Random

import pytest

from rules.core.contract import Level
from rules.wsim.game import WSIM
from tests.support.games.wsim import board, defend, fire, grappled, of_kind, parties, refused, ship

GRAPE = {"a": {"starboard": "grape", "port": "grape"}, "x": {"port": "grape"}}
NOBODY_FALLS = [6] * 6


def second_turn(*ships, shot=GRAPE):
    """One section of `a` has boarded `x`, and the melee is undecided."""
    battle = grappled(ship("a", guns=13), *ships, shot=shot)
    battle.act({"a": parties(board()), "x": parties(defend())}, dice=NOBODY_FALLS)
    battle.plot()
    battle.grapple()
    return battle


def test_grape_may_be_fired_in_the_turn_that_a_melee_begins():
    orders = {"a": fire(parties=[board()]), "x": parties(defend())}
    (fired,) = of_kind("fired", grappled(shot=GRAPE).act(orders, dice=NOBODY_FALLS))
    assert fired.ammo == "grape"


@pytest.mark.parametrize(
    ("side", "orders"), [("blue", {"a": fire()}), ("red", {"x": fire("a", side="port")})]
)
def test_neither_ship_may_fire_grape_at_the_other_while_it_goes_on(side, orders):
    with refused("shot", "melee"):
        second_turn().seal(side, "act", orders=orders)


def test_the_form_gives_the_reason_and_the_default_holds_her_fire():
    choices = second_turn().view().choices["a"]
    (mark,) = choices.gunnery["starboard"].marks
    assert ("melee" in mark.bar.reason, choices.at_will) == (True, {})


def test_other_shot_may_be_fired_into_the_melee():
    assert second_turn(shot={}).odds().number.total == 5  # 5, 2 initial, and 2 sections away.


def test_grape_may_be_fired_at_another_ship_and_by_another_ship():
    shot = GRAPE | {"b": {"port": "grape"}}
    battle = second_turn(ship("y", (-1, 0)), ship("b", (2, 0)), shot=shot)
    orders = {"a": fire("y", side="port"), "b": fire(side="port")}
    assert all(each.odds for each in map(battle.preview("act", orders=orders).orders.get, "ab"))


def test_the_skilled_captain_clears_her_guns_of_grape_that_she_cannot_use():
    battle = second_turn()
    view, actor = battle.view(), battle.actor("blue")
    order = WSIM.captain(view, actor, Level.SKILLED, Random(1))
    assert order.orders["a"].fire["starboard"].target == "sea"
    assert order.orders["a"].load.shot != "grape"
