"""Escape, and how a skirmish ends."""

import pytest

from rules.core.contract import Result
from rules.skirmish.game import SKIRMISH
from tests.support.skirmish import LoadedDice, Skirmish, W, deed, refused, sail, ship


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
