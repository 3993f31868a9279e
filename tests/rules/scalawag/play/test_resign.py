"""A side that gives up."""

import pytest

from rules.scalawag.game import SCALAWAG
from tests.support.games.scalawag import Fight, LoadedDice, log_of, refused, ship


def give_up(game, side):
    game.state, events = SCALAWAG.give_up(game.state, side, LoadedDice())
    return events


def three_sides(*more, **conditions):
    return Fight(ship("a"), ship("x", (4, -2)), ship("g", (-4, 2)), *more, **conditions)


@pytest.mark.parametrize("phase", ["movement", "combat"])
@pytest.mark.parametrize(("side", "acting", "left"), [("blue", "red", "gx"), ("red", "blue", "ag")])
def test_the_fight_goes_on_without_a_side_that_gives_up(phase, side, acting, left):
    game = three_sides(phase=phase)
    before, step = game.state, game.view("green").step
    give_up(game, side)

    assert (game.sees("green"), game.view().awaited) == (left, [acting])
    assert (game.view("green").step != step) == (side == "blue")
    assert len(before.ships) == 3
    game.next_round()
    assert game.state.order == [acting, "green"]
    assert not game.state.scores


@pytest.mark.parametrize("phase", ["fleets", "movement"])
def test_the_last_side_left_wins(phase):
    game = three_sides(phase=phase)
    give_up(game, "blue")
    give_up(game, "green")
    assert game.state.result.winner == "red"


def test_a_side_that_gives_up_before_the_fleets_are_out_brings_none():
    game = three_sides(phase="fleets")
    game.bring("red", "gnat")
    give_up(game, "red")
    with refused("command"):
        game.bring("red", "gnat")

    game.bring("blue")
    game.bring("green")
    assert game.sees("gm") == "ag"


def test_the_fight_begins_if_only_the_side_that_gives_up_was_awaited():
    game = three_sides(phase="fleets")
    game.bring("blue")
    game.bring("green")
    give_up(game, "red")
    assert (game.state.phase, game.state.order) == ("movement", ["blue", "green"])


@pytest.mark.parametrize("fog", [0, 3])
@pytest.mark.parametrize("audience", ["blue", "spectators"])
def test_giving_up_tells_nothing_of_hidden_ships_or_reinforcements(audience, fog):
    plain = three_sides(fog=fog)
    concealed = three_sides(ship("w", (1, 1), hidden=True), ship("y", (6, 0), arrives=3), fog=fog)
    told = give_up(concealed, "red")

    assert log_of(audience, told) == "Red leaves the fight."
    assert concealed.sent_to(audience, told) == plain.sent_to(audience, give_up(plain, "red"))
    assert set(concealed.state.ships) == {"a", "g"}
