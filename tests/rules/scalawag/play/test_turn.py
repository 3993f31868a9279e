"""The order of play, and how a fight ends."""

import pytest

from rules.core.audience import THE_TABLE
from rules.core.dice import ScriptedDice
from rules.scalawag.play.initiative import roll_order
from tests.support.games.scalawag import (
    DESTROYER,
    JHONNYS,
    Seas,
    abeam,
    command,
    d8,
    refused,
    ship,
    shot,
    weapon,
)


def test_ties_are_settled_within_their_own_places_however_often_they_recur():
    first = [3, 3, 1, 1, 3, 3, 1, 1]
    dice = ScriptedDice([*first, 5, 5, 5, 5, 6, 6, 6, 5, 1, 1, 1, 2])

    assert roll_order("abcd", dice)[0] == ["d", "b", "a", "c"]


def test_initiative_is_rolled_anew_and_orders_both_phases_which_can_be_skipped():
    game, turns = Seas(ship("a")), []
    for _ in range(8):
        turns.append((game.state.round, game.state.phase, game.state.acting))
        game.skip(initiative=[6, 6, 1, 1])

    assert turns == [
        (number, phase, side)
        for number, order in ((1, ("blue", "red")), (2, ("red", "blue")))
        for phase in ("movement", "combat")
        for side in order
    ]


def test_every_order_of_a_round_has_a_step_of_its_own():
    game = Seas(ship("a"), ship("b", (-3, 0)), ship("x", (2, -1), **JHONNYS))
    orders = [game.move, game.skip, game.skip, lambda: game.fire(shot(), more=True), game.skip]
    steps = {game.view().step}
    for order in orders:
        order()
        steps.add(game.view().step)

    assert len(steps) == 6


def test_a_captain_who_is_sunk_is_passed_over_and_the_last_side_afloat_wins():
    game = Seas(ship("a"), ship("x", (2, -1)), ship("g", (4, -2)), phase="combat")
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
    game = Seas(*ships, round_limit=2, phase="combat")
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


@pytest.mark.parametrize(("passed_over", "acting"), [(False, "blue"), (True, "red")])
def test_a_captain_with_no_shot_is_passed_over_only_by_the_option(passed_over, acting):
    game = abeam(weapons=[weapon("port")], conditions={"pass_over_idle": passed_over})

    assert (game.state.phase, game.state.acting) == ("combat", acting)
