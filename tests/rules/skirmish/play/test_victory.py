"""Escape, and how a skirmish ends."""

import pytest

from rules.core.contract import Result
from rules.core.structs import parse
from rules.skirmish.game import SKIRMISH
from tests.support.games.skirmish import (
    LoadedDice,
    Skirmish,
    W,
    deed,
    refused,
    sail,
    scenario,
    ship,
)


def parting(*others, **conditions):
    """There are 990 ft between the sterns."""
    return Skirmish(ship("a"), ship("x", (-1040, 0), W), *others, drift=0, **conditions)


def test_a_thousand_feet_is_not_yet_an_escape():
    game = parting()
    game.move(sail(10))

    assert game.view("gm").matter is None


def test_the_ship_that_sails_out_of_the_fight_leaves_it_to_the_other():
    game = parting()

    assert "out of the fight" in game.plan(sail(11)).cautions[0]
    game.move(sail(11))
    game.decide()
    assert (game["a"].standing, game.state.result.winner) == ("escaped", "red")


@pytest.mark.parametrize("quarry", ["blue", "red"])
def test_where_escape_is_the_aim_the_quarry_wins_whoever_opened_the_range(quarry):
    game = parting(escaping=quarry)
    game.move(sail())
    game.decide()

    assert game.state.result.winner == quarry


def test_she_must_be_clear_of_every_enemy_even_a_hidden_one():
    game = parting(ship("w", (0, 500), hidden=True), ship("b", (-900, 200)))
    game.move(sail())

    assert game.view("gm").matter is None


def test_ships_that_start_out_of_range_escape_only_once_they_have_been_within_it():
    game = Skirmish(ship("a"), ship("x", (1090, 0)), drift=0)
    assert game.plan(sail()).cautions == []
    game.round(sail())
    assert (game.state.round, game.view("gm").matter) == (2, None)

    game.move(sail())
    game.move(sail())
    assert game.view("gm").matter.ships == ("x",)


def test_she_holds_course_toward_an_enemy_that_is_not_yet_in_range():
    game = Skirmish(ship("a"), ship("x", (2000, 0)), drift=0)
    game.round(sail(), hold={})

    assert game["a"].holding


@pytest.mark.parametrize("hidden", [True, False])
def test_the_victor_does_not_escape_from_a_distant_enemy_that_she_has_never_met(hidden):
    game = Skirmish(ship("a"), ship("y", (0, 1500), hidden=hidden), ship("x", (0, -60)))
    game.move()
    game.move()
    game.round(deed("strike"))

    assert (game.state.round, game.view("gm").matter) == (2, None)


def test_the_quarry_escapes_once_the_only_pursuer_that_came_near_has_struck():
    game = Skirmish(ship("x", (0, -60)), ship("a"), ship("y", (0, 1500)), escaping="blue")
    game.move(deed("strike"))

    assert game.view("gm").matter.ships == ("a",)


def test_nobody_escapes_while_all_of_one_side_is_hidden():
    game = parting()
    game.overrule("ship", "x", hidden=True)
    game.round(sail())

    assert (game.state.round, game.view("gm").matter) == (2, None)


def test_the_gm_may_keep_her_and_is_not_asked_again_until_she_has_been_back():
    game = parting()
    game.move(sail())
    game.decide(stands=False)
    game.until_round(4)
    assert (game.state.round, game["a"].standing) == (4, "fighting")

    game.overrule("ship", "a", place=[0, 0])
    game.round()
    game.move(sail())
    assert game.view("gm").matter.ships == ("a",)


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
