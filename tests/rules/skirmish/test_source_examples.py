"""The examples and stated cases of the source's text on maneuvering, each played through `apply`.

The wind is from the north, so headings 0 to 8 are also the number of headings off the wind.
"""

import pytest

from tests.support.games.skirmish import (
    NE,
    NNE,
    NW,
    SE,
    WNW,
    E,
    N,
    S,
    Skirmish,
    W,
    box,
    near,
    of_kind,
    refused,
    sail,
    ship,
    tack,
    turn,
)

PORT, STARBOARD = -1, 1
RIGHT_ROUND = {
    (0, STARBOARD): 0,
    (1, STARBOARD): 20,
    (2, STARBOARD): 20,
    (3, STARBOARD): 30,
    (4, STARBOARD): 30,
    (0, PORT): 0,
    (15, PORT): 20,
    (14, PORT): 20,
    (13, PORT): 30,
    (12, PORT): 30,
}
"""The half circles with no turn into the wind, by heading and hand, and the feet of Speed 40."""


def feet_made(game, *legs, **faces):
    """Return the feet that the acting ship sails in a move that is left open."""
    game.move(*legs, then="pause", **faces)
    return game.state.way.sailed


@pytest.mark.parametrize("hand", [PORT, STARBOARD])
@pytest.mark.parametrize("heading", range(16))
def test_maneuverability_eight_turns_right_round_unless_a_turn_is_into_the_wind(heading, hand):
    game = Skirmish(ship("a", heading=heading, maneuverability=8))

    if (heading, hand) in RIGHT_ROUND:
        assert feet_made(game, turn(8 * hand), sail()) == near(RIGHT_ROUND[heading, hand])
        assert game["a"].pose.heading == (heading + 8) % 16
    else:
        with refused("into-the-wind", "allows 7 turns"):
            game.move(tack(8 * hand), sail())
        game.move(tack(7 * hand))
        assert game["a"].pose.heading == (heading + 7 * hand) % 16


def test_the_turns_are_spread_along_the_move_as_she_likes():
    game = Skirmish(ship("a", maneuverability=8))
    legs = [leg for _ in range(8) for leg in (sail(3.75), turn(1))]

    assert feet_made(game, *legs) == near(30)
    assert game["a"].pose.heading == W


def test_a_rabble_cannot_bring_maneuverability_below_one():
    game = Skirmish(ship("a", maneuverability=1, crew="rabble"))
    with refused("maneuverability", "allows 1 turn"):
        game.move(turn(2))

    game.move(turn(1))
    assert game["a"].pose.heading == 5


@pytest.mark.parametrize(("heading", "hand"), [(E, PORT), (NE, PORT), (W, STARBOARD)])
def test_maneuverability_one_cannot_turn_into_the_wind(heading, hand):
    with refused("into-the-wind"):
        Skirmish(ship("a", heading=heading, maneuverability=1)).move(turn(hand))


def test_maneuverability_one_hauls_from_beam_to_beam():
    game = Skirmish(ship("a", maneuverability=1))
    for _ in range(8):
        game.round(turn(1))

    assert game["a"].pose.heading == W
    with refused("into-the-wind"):
        game.move(turn(1))


@pytest.mark.parametrize(("heading", "feet"), [(N, 0), (NE, 20), (E, 30), (SE, 40), (S, 36)])
def test_the_table_of_speed_penalties(heading, feet):
    assert feet_made(Skirmish(ship("a", heading=heading)), sail()) == near(feet)


def test_a_ship_that_goes_half_her_distance_and_turns_fully_into_the_wind_halts_there():
    game = Skirmish(ship("a", maneuverability=5), drift=0)
    game.move(sail(15), turn(-4), sail())

    assert game.at("a") == near((15, 0))


def test_a_ship_avoids_her_drift_only_by_moving_against_the_wind():
    idle, beating = (Skirmish(ship("a", heading=NE)) for _ in range(2))
    idle.move()
    beating.move(sail(50**0.5))

    assert (idle.at("a"), beating.at("a")) == (near((0, -5)), near((5, 0)))


def test_hauling_needs_the_sea_room_that_a_tack_does_not():
    tacking, hauling = (
        Skirmish(ship("a", heading=NE, maneuverability=7), rocks=[box(-99, -60, 99, -32)])
        for _ in range(2)
    )
    tacking.move(tack(-4), sail())
    hauling.move(turn(6), sail())

    assert (tacking["a"].aground, hauling["a"].aground) == (False, True)


def test_a_successful_tack_does_not_lose_her_speed_for_the_round():
    game = Skirmish(ship("a", heading=3, maneuverability=7))

    assert feet_made(game, tack(-6), sail()) == near(30)
    assert game["a"].pose.heading == WNW


@pytest.mark.parametrize(("face", "heading"), [(9, NW), (8, N)])
def test_a_tack_is_d20_plus_commander_plus_maneuverability_less_one_against_15(face, heading):
    game = Skirmish(ship("a", heading=NE, crew="superior", commander=2))
    game.move(tack(-4), tack=face)

    assert (game["a"].pose.heading, game["a"].in_irons) == (heading, heading == N)


def test_a_crew_below_average_cannot_attempt_a_tack():
    with refused("tacking", "poor crew"):
        Skirmish(ship("a", heading=NNE, crew="poor")).move(tack(-2))


def test_after_a_failed_tack_she_goes_backward_and_each_attempt_is_at_one_more():
    """At +3 a die of 10 makes 13, then 14, and at the third attempt 15."""
    game, results = Skirmish(ship("a", heading=NNE)), []
    for _ in range(3):
        results += [each.success for each in of_kind("tacked", game.round(tack(-2), tack=10))]

    assert results == [False, False, True]
    assert game.at("a") == near((0, -15))


@pytest.mark.parametrize(("face", "boxes"), [(3, []), (2, ["hurt"])])
def test_failing_by_ten_damages_the_rigging_by_her_base_toughness(face, boxes):
    """At +3 a die of 2 is short by 10. Her save is then 9 + 11, against 10 + 11."""
    game = Skirmish(ship("a", heading=NNE))
    game.move(tack(-2), tack=face, save=9)

    assert game["a"].damage.rigging == boxes
