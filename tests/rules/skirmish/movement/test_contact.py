"""Touching the land and other hulls, running aground, and getting off again."""

import math

import pytest

from tests.support.games.skirmish import (
    ESE,
    NE,
    SE,
    E,
    N,
    Skirmish,
    abeam,
    box,
    deed,
    near,
    refused,
    sail,
    ship,
    turn,
)

AHEAD = box(40, -100, 100, 100)
"""15 ft from the stem of a ship at the origin."""


def test_she_stops_at_the_first_touch_and_the_rest_of_her_move_is_void():
    game = Skirmish(ship("a"), coasts=[AHEAD])

    assert game.plan(sail()).cautions == ["She will run aground."]
    game.move(sail(20), turn(2), sail(5))
    assert (game.at("a"), game["a"].pose.heading) == (near((15, 0)), E)
    assert game["a"].aground


def test_a_rock_in_the_middle_of_a_leg_is_not_jumped():
    game = Skirmish(ship("a", speed=200), rocks=[box(60, -0.1, 60.2, 0.1)])
    game.move(sail())

    assert game.at("a") == near((35, 0))


def test_she_clears_a_rock_by_inches():
    game = Skirmish(ship("a"), rocks=[box(20, 7.6, 30, 9)])

    assert game.plan(sail()).contacts == []


def test_sailing_on_stops_short_of_the_shore():
    game = Skirmish(ship("a"), coasts=[AHEAD])
    game.move(then="sail_on")

    assert not game["a"].aground
    assert 10 < game.at("a")[0] < 15


def test_the_drift_can_put_her_ashore_and_then_stops():
    game = Skirmish(ship("a"), coasts=[box(-100, -100, 100, -10.5)])

    assert game.plan().cautions == ["She will drift aground."]
    game.until_round(3)
    assert (game.at("a"), game["a"].aground) == (near((0, -3)), True)


@pytest.mark.parametrize(("face", "aground"), [(13, True), (14, False)])
def test_refloating_is_d20_and_crew_quality_against_fifteen(face, aground):
    game = Skirmish(ship("a", crew="superior", commander=4), coasts=[AHEAD])
    game.round(sail())
    with refused("aground"):
        game.plan(turn(1))
    game.move(deed("refloat"), turn(1), then="pause", refloat=face)

    assert (game["a"].aground, game["a"].pose.heading) == (aground, E if aground else ESE)
    with refused("aground", "only once a round"):
        game.plan(deed("refloat"))


def test_afloat_again_she_can_turn_and_sail_away_from_what_she_touched():
    game = Skirmish(ship("a", maneuverability=8), coasts=[AHEAD])
    game.round(sail())
    game.move(deed("refloat"), turn(6), sail())

    assert not game["a"].aground
    assert game.at("a")[0] < 0


def test_swinging_into_a_rock_is_a_touch():
    game = Skirmish(ship("a"), rocks=[box(15, -14, 20, -10)])
    game.move(turn(2))

    assert (game["a"].aground, game["a"].pose.heading) == (True, E)


def test_a_long_bow_does_not_swing_through_a_small_rock():
    game = Skirmish(ship("a", length=200, beam=4), rocks=[box(89, -14, 90, -13)])

    assert len(game.plan(turn(1)).contacts) == 1


def test_she_fends_her_bow_off_a_rock_and_does_not_swing_through_it():
    rock = box(22, -2.5, 22.3, -2.2)
    game = Skirmish(ship("a"), rocks=[rock])
    pose = game.plan(turn(1)).stages[0].pose

    assert pose.heading == ESE
    assert math.dist(pose.place, rock[3]) > 25, "Her stem passes short of it."


def test_flat_against_a_straight_coast_of_many_points_she_touches_in_the_middle_of_her_side():
    """Her side is straight from 19 ft abaft her middle to 12.5 ft before it."""
    edge = [[-10 + n / 250, -10] for n in range(4990)]
    game = Skirmish(ship("a"), coasts=[[[-99, -10], *edge, [99, -10], [0, -99]]])

    assert game.plan().drifts_into.place == near((-3.25, -10))


@pytest.mark.parametrize("hand", [-1, 0, 1])
def test_she_may_always_move_away_from_a_hull_that_she_touches(hand):
    game = abeam(0.02, heading=E)
    plan = game.plan(turn(hand), sail(5 if hand < 1 else 0))

    assert (plan.end.heading, plan.contacts) == (E + hand, [])


def test_a_ship_that_has_struck_is_in_the_way_and_one_that_has_sunk_is_not():
    for standing, contacts in (("struck", 1), ("sunk", 0)):
        game = Skirmish(ship("a"), ship("x", (50, 0), N), ship("z", (0, 300)))
        game.overrule("ship", "x", standing=standing)

        assert len(game.plan(sail()).contacts) == contacts


def test_a_ship_that_has_struck_still_drifts():
    game = Skirmish(ship("a", heading=NE), ship("b", (200, 0), SE))
    game.round(deed("strike"))
    game.round()

    assert game.at("a") == near((0, -10))
