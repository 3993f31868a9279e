"""A ship may always move away from what she touches."""

import msgspec
import pytest

from rules import registry
from tests.support.games.skirmish import (
    SSE,
    E,
    Skirmish,
    box,
    deed,
    log_of,
    near,
    refused,
    sail,
    ship,
    turn,
)

BANKS = [box(-50, 8, 50, 50), box(-50, -50, 50, -8)]


@pytest.mark.parametrize("hand", [-1, 1])
def test_with_her_bow_between_a_rock_and_the_beach_she_backs_off_to_turn(hand):
    shore = msgspec.to_builtins(registry.scenario("skirmish/lee-shore").shore)
    game = Skirmish(ship("a", (-270.5, -172.8), SSE, speed=60), strength="gale", **shore)
    game.round(sail())
    game.move(deed("refloat"), turn(hand))

    assert (game["a"].aground, game["a"].pose.heading) == (False, SSE + hand)


@pytest.mark.parametrize("hand", [-1, 1])
def test_with_her_bow_on_the_beach_and_a_rock_astern_she_is_warped_out_sideways(hand):
    ends = [box(25.2, -40, 60, 9), box(-60, -40, -25.2, 9)]
    game = Skirmish(ship("a"), coasts=ends, drift=0)
    events = game.move(turn(hand))

    assert (game["a"].aground, game["a"].pose.heading) == (False, E + hand)
    assert game.at("a")[1] > 0
    assert "Ajax warps off" in log_of("red", events)


def test_deep_in_a_creek_she_backs_out_by_a_length_a_round():
    game = Skirmish(ship("a"), coasts=BANKS, drift=0)

    assert "only back off" in game.plan(turn(1)).cautions[0]
    assert "Ajax backs off 50 ft astern." in log_of("red", game.round(turn(1), sail()))
    assert (game.at("a"), game["a"].pose.heading) == (near((-50, 0)), E)

    game.round(turn(1))
    assert (game["a"].aground, game["a"].pose.heading) == (False, E + 1)


def test_with_no_room_astern_either_the_turn_is_refused_and_is_not_offered():
    game = Skirmish(ship("a"), coasts=BANKS, rocks=[box(-30, -5, -25.2, 5)], drift=0)
    offers = game.plan().offers

    with refused("contact", "Leg 1"):
        game.plan(turn(1))
    assert offers.port_barred == offers.starboard_barred == "Ajax has no room to swing that way."
    assert (offers.turns, offers.reach) == (0, {E: 30})
    assert game.sailed(sail()) == near(30)


def test_a_hidden_ship_that_she_would_back_into_is_found():
    game = Skirmish(ship("a"), ship("w", (-70, 0), hidden=True), coasts=BANKS, drift=0)
    game.move(turn(1))

    assert game.sees("blue") == "aw"
    assert game.at("a") == near((-20, 0))
