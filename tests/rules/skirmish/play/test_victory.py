"""How a skirmish ends."""

import pytest

from rules.core.contract import Result
from rules.core.structs import parse
from rules.skirmish.game import SKIRMISH
from tests.support.games.skirmish import (
    LoadedDice,
    Skirmish,
    deed,
    refused,
    scenario,
    ship,
)


def test_the_fight_goes_on_until_a_side_has_no_ship_left():
    game = Skirmish(ship("a"), ship("b", (0, 100)))
    game.move(deed("strike"))
    assert game.state.result is None

    game.move(deed("strike"))
    assert (game.state.result.winner, game.view().awaited) == ("red", [])
    with refused("victory"):
        game.plan()


def test_a_side_whose_only_ship_is_still_to_come_is_not_beaten():
    game = Skirmish(ship("a"), ship("b", (0, 100), arrives=3))
    game.move(deed("strike"))
    game.until_round(3)

    assert (game.state.result, game.acting) == (None, "b")


@pytest.mark.parametrize(
    ("ours", "theirs", "winner"),
    [(["hurt"], ["wounded"], "blue"), (["hurt"], [], "red"), (["hurt"], ["hurt"], None)],
)
def test_at_the_round_limit_the_less_damaged_side_wins(ours, theirs, winner):
    game = Skirmish(ship("a"), round_limit=2)
    game.damage("a", hull=ours)
    game.damage("z", rigging=theirs)
    game.until_round(9)

    assert (game.state.round, game.state.result.winner) == (2, winner)


def test_at_the_round_limit_a_side_that_has_left_the_fight_does_not_compete():
    data = scenario(ship("a"), ship("x", (0, 99)), ship("c", (0, -99)) | {"side": "green"})
    data["sides"].append({"id": "green", "name": "Green"})
    game = Skirmish(ship("a"), begun=False)
    game.scenario = parse(data | {"options": {"round_limit": 1}}, SKIRMISH.scenario_type)
    game.state = SKIRMISH.setup(game.scenario, game.scenario.options, LoadedDice())
    game.begin()
    game.overrule("ship", "c", standing="escaped")
    game.damage("a", hull=["hurt"])
    game.damage("x", hull=["wounded"])
    game.until_round(2)

    assert game.state.result.winner == "blue"


def test_the_gm_can_end_it_at_once():
    game, result = Skirmish(ship("a")), Result("Night falls.")
    game.state, _ = SKIRMISH.conclude(game.state, result, LoadedDice())

    assert (game.view().result, game.view().awaited) == (result, [])


@pytest.mark.parametrize(
    ("standing", "fate", "share"),
    [("fighting", "", 1), ("struck", "struck", 1), ("sunk", "sunk", 0), ("escaped", "escaped", 1)],
)
def test_a_report_gives_each_ship_s_fate(standing, fate, share):
    game = Skirmish(ship("a"))
    game.overrule("ship", "a", standing=standing)
    condition = SKIRMISH.conditions(game.view("spectators"))["a"]

    assert (condition.fate, condition.share) == (fate, share)


def test_a_captain_whose_ship_has_struck_is_told_so_while_her_side_fights_on():
    game = Skirmish(ship("a"), ship("b", (0, 100)))
    game.move(deed("strike"))

    assert (game.view().out_of_play, game.view("red").out_of_play) == (
        {"a": "Ajax has struck."},
        {},
    )
