"""How the captains get from one tack to the other, and out of the wind's eye."""

from random import Random

import pytest

from rules.core.contract import Level
from rules.skirmish.game import SKIRMISH
from tests.support.games.skirmish import ENE, NNE, WNW, N, Skirmish, W, near, ship, tack

pytestmark = pytest.mark.parametrize("level", [Level.NOVICE, Level.SKILLED])


def chasing(place, **design):
    return Skirmish(ship("a", **design), ship("x", place, anchored=True))


def planned(game, level):
    view, actor = game.view(), game.actor("blue")
    return SKIRMISH.preview(view, actor, SKIRMISH.captain(view, actor, level, Random(0)))


def summary(plan):
    """Return whether she tacks, and the feet that she sails."""
    return any(each.tack for each in plan.stages), sum(each.feet for each in plan.stages)


def test_she_tacks_when_that_keeps_her_speed_and_hauling_would_take_two_rounds(level):
    plan = planned(chasing((-800, 150), heading=ENE, maneuverability=7, commander=4), level)

    assert (summary(plan), plan.end.heading) == ((True, near(30)), WNW)


def test_she_goes_right_round_by_the_stern_when_that_is_as_quick_and_needs_no_roll(level):
    plan = planned(chasing((-800, -130), maneuverability=8), level)

    assert (summary(plan), plan.end.heading) == ((False, near(30)), W)


@pytest.mark.parametrize(("face", "rolls"), [(20, False), (9, True)])
def test_from_head_to_wind_she_swings_past_the_slow_headings_before_she_sails(level, face, rolls):
    """She holds a success from the last round, or lies in irons."""
    game = chasing((-800, 0), maneuverability=5)
    game.round(tack(-4), tack=face)

    assert summary(planned(game, level)) == (rolls, near(30))


@pytest.mark.parametrize("place", [(0, 800), (800, 0), (0, -800), (-800, 0)])
def test_in_irons_at_maneuverability_zero_she_falls_off(level, place):
    game = chasing(place, heading=NNE)
    game.round(tack(-1), tack=9)
    game.damage("a", rigging=["disabled"])

    assert (game["a"].pose.heading, planned(game, level).end.heading) == (N, NNE)
