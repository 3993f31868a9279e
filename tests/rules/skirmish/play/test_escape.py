"""When a ship has escaped from the fight."""

import pytest

from tests.support.games.skirmish import (
    Skirmish,
    W,
    deed,
    sail,
    ship,
)


def sailing_apart(*others, **conditions):
    """There are 990 ft between the sterns."""
    return Skirmish(ship("a"), ship("x", (-1040, 0), W), *others, drift=0, **conditions)


def test_a_thousand_feet_is_not_yet_an_escape():
    game = sailing_apart()
    game.move(sail(10))

    assert game.view("gm").matter is None


def test_the_ship_that_sails_out_of_the_fight_leaves_it_to_the_other():
    game = sailing_apart()

    assert "out of the fight" in game.plan(sail(11)).cautions[0]
    game.move(sail(11))
    game.decide()
    assert (game["a"].standing, game.state.result.winner) == ("escaped", "red")


@pytest.mark.parametrize("quarry", ["blue", "red"])
def test_where_escape_is_the_aim_the_quarry_wins_whoever_opened_the_range(quarry):
    game = sailing_apart(escaping=quarry)
    game.move(sail())
    game.decide()

    assert game.state.result.winner == quarry


def test_she_must_be_clear_of_every_enemy_even_a_hidden_one():
    game = sailing_apart(ship("w", (0, 500), hidden=True), ship("b", (-900, 200)))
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
    game = sailing_apart()
    game.overrule("ship", "x", hidden=True)
    game.round(sail())

    assert (game.state.round, game.view("gm").matter) == (2, None)


def test_the_gm_may_keep_her_and_is_not_asked_again_until_she_has_been_back():
    game = sailing_apart()
    game.move(sail())
    game.decide(stands=False)
    game.until_round(4)
    assert (game.state.round, game["a"].standing) == (4, "fighting")

    game.overrule("ship", "a", place=[0, 0])
    game.round()
    game.move(sail())
    assert game.view("gm").matter.ships == ("a",)
