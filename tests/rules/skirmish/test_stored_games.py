"""Games that an earlier release stored in the middle of going about open and play on.

In each, Ajax has Speed 40, the wind is from the north, and nothing drifts.
"""

from pathlib import Path
from random import Random

import msgspec
import pytest

from rules.core.audience import THE_TABLE
from rules.core.contract import Level
from rules.skirmish.game import SKIRMISH
from rules.skirmish.model.state import State
from tests.support.games.skirmish import (
    NNE,
    SSW,
    Skirmish,
    W,
    command,
    near,
    refused,
    sail,
    ship,
    tack,
    turn,
)

SAVED = (Path(__file__).parent / "saved" / "going-about.json").read_bytes()
STATES = msgspec.json.decode(SAVED, type=dict[str, msgspec.Raw])


def stored_game(name):
    game = Skirmish(ship("a"))
    game.state = msgspec.json.decode(STATES[name], type=State)
    return game


@pytest.mark.parametrize("level", list(Level))
@pytest.mark.parametrize("name", STATES)
def test_each_plays_on_with_the_options_that_it_began_with(name, level):
    game, rng = stored_game(name), Random(1)
    last = game.state.round + 2
    while game.state.round < last:
        side = game[game.acting].side
        actor = THE_TABLE if game[game.acting].holding else game.actor(side)
        game.apply(actor, SKIRMISH.captain(game.view(side), actor, level, rng))

    assert game.state.options.drift == 0


@pytest.mark.parametrize(
    ("name", "legs", "feet"),
    [
        # The state does not say which heading she started on, so the one she paused on counts.
        # She had spent 8 of her Speed in the first, and 10 in the second.
        ("paused before a tack", [tack(-6)], 16),
        ("paused after sailing head to wind", [turn(-4)], 15),
        ("holding a success", [turn(-4)], 30),
    ],
)
def test_a_tack_that_was_begun_is_finished(name, legs, feet):
    game = stored_game(name)
    before = game.state.way.sailed
    game.move(*legs, sail(), then="pause")

    assert (game["a"].pose.heading, game.state.way.sailed - before) == (W, near(feet))


def test_a_ship_that_was_sailing_head_to_wind_goes_no_further_that_way():
    with refused("tacking", "head to wind"):
        stored_game("paused after sailing head to wind").move(sail(1))


def test_a_turn_that_was_charged_as_into_the_wind_stays_so_for_that_round():
    assert stored_game("paused while hauling").plan().offers.turns == 2


def test_a_ship_that_was_in_irons_for_good_falls_off():
    game = stored_game("in irons at Maneuverability 0")
    game.move(turn(1))

    assert (game["a"].pose.heading, game["a"].in_irons) == (NNE, False)


def test_a_ship_that_could_never_turn_again_hauls():
    game = stored_game("holding course dead before the wind")
    game.apply(game.actor("blue"), command("belay", ship="a"))
    game.move(turn(1))

    assert game["a"].pose.heading == SSW
