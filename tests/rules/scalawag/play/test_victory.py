"""How a fight ends, and who wins it."""

import pytest

from rules.core.audience import THE_TABLE
from tests.support.games.scalawag import (
    DESTROYER,
    JHONNYS,
    Fight,
    abeam,
    command,
    d8,
    refused,
    ship,
    shot,
    weapon,
)


def test_a_captain_who_is_sunk_is_passed_over_and_the_last_side_afloat_wins():
    game = Fight(ship("a"), ship("x", (2, -1)), ship("g", (4, -2)), phase="combat")
    game.fire(shot(), area=d8("bilge"))
    game.next_round()
    game.skip()
    assert game.actor() == THE_TABLE
    game.skip()
    assert (game.state.acting, game.state.result) == ("green", None)

    game.until("combat", 2)
    assert game.state.order == ["blue", "red", "green"]
    with refused("combat", "not an enemy afloat"):
        game.fire(shot())

    game.fire(shot(target="g"), area=d8("bridge"))
    game.next_round()
    assert (game.state.result.winner, game.view().awaited) == ("blue", [])
    with refused("victory"):
        game.apply(command("skip"), "blue")


def test_at_the_round_limit_tonnage_sunk_counts_before_damage():
    ships = ship("a", **JHONNYS), ship("x", (2, -1)), ship("y", (4, -2), tons=20)
    game = Fight(*ships, round_limit=2, phase="combat")
    game.fire(shot(target="y"), area=d8("bilge"))
    game.fire(shot(4, by="x", target="a"))
    game.until("combat", 2)
    game.skip()
    assert game.state.result is None

    game.skip()
    assert game.state.scores["blue"].damage < game.state.scores["red"].damage
    assert game.state.result.winner == "blue"


@pytest.mark.parametrize(("reply", "winner"), [([], "blue"), ([3], None), ([3, 4], "red")], ids=str)
def test_then_damage_dealt_counts_and_then_it_is_a_draw(reply, winner):
    game = abeam(conditions={"round_limit": 1})
    game.fire(shot(), area=d8("aft"))
    game.fire(*(shot(number, by="x", target="a") for number in reply))

    assert game.state.result.winner == winner


@pytest.mark.parametrize(
    ("tons", "conditions", "is_over"),
    [
        (45, {}, True),
        (45, {"terrain": {(5, 5): "S"}}, False),
        (DESTROYER, {"terrain": {(5, 5): "S"}}, True),
        (45, {"unlimited_ammunition": True}, False),
    ],
)
def test_the_fight_stops_when_nobody_can_fire_or_resupply(tons, conditions, is_over):
    game = abeam(target={"weapons": []}, tons=tons, weapons=[weapon()], conditions=conditions)
    game.overrule("damage", "a", round=1, chain=9)
    game.fire(shot(0))
    game.next_round()

    assert (game.state.result and game.state.result.winner) == ("blue" if is_over else None)
