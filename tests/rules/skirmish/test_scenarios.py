"""The scenarios that come with the game play out as they are meant to."""

import math

import pytest

from rules import registry
from rules.core.audience import Audience
from rules.core.contract import Level
from rules.core.simulation.selfplay import play_moves
from rules.skirmish.game import SKIRMISH
from tests.support.games.skirmish import WNW, LoadedDice, Skirmish, of_kind, sail, tack, turn

SHIPPED = [each for each in registry.scenarios().values() if each.ruleset == "skirmish"]
every_scenario = pytest.mark.parametrize("scenario", SHIPPED, ids=lambda each: each.id)

HAUL = [[turn(4)], [turn(3)], [turn(3), sail()], [turn(1), sail()]]
"""At Maneuverability 4, from north-east round to west-north-west."""


class Shipped(Skirmish):
    """The ship that is listed first moves first, and the other only drifts."""

    def __init__(self, name):
        self.scenario = registry.scenario(f"skirmish/{name}")
        self.state = SKIRMISH.setup(self.scenario, self.scenario.options, LoadedDice())
        self.begin()


def petrel_standing_on_until(round_number):
    game = Shipped("lee-shore")
    while game.state.round < round_number:
        game.round(sail())
    assert not game["petrel"].aground
    return game


@every_scenario
def test_the_enemies_start_within_reach_with_quick_reloads(scenario):
    one, other = scenario.ships
    assert 300 <= math.dist(one.place, other.place) <= 500
    assert scenario.options.quick_reload


@every_scenario
def test_novices_fight_it_out_before_the_round_limit_and_neither_touches(scenario):
    played = list(play_moves(SKIRMISH, scenario, dict.fromkeys(scenario.side_ids, Level.NOVICE), 1))
    events, end = [event for move in played for event in move.events], played[-1].after

    assert end.result.winner
    assert end.round < scenario.options.round_limit
    assert of_kind("fired", events)
    assert not of_kind("touched", events)


def test_the_chase_has_a_change_of_wind_that_only_the_gm_knows():
    game = Shipped("chase")
    ((when, wind),) = game.view("gm").coming.items()
    assert wind != game.state.wind
    for side in game.scenario.side_ids:
        assert SKIRMISH.view(game.state, Audience(side)).coming == {}

    game.until_round(when)
    assert game.state.wind == wind


@pytest.mark.parametrize("begun", [1, 2])
def test_on_the_lee_shore_there_is_room_to_haul_until_round_2(begun):
    game = petrel_standing_on_until(begun)
    for legs in HAUL:
        game.round(*legs)
        assert not game["petrel"].aground
    assert game["petrel"].pose.heading == WNW


def test_on_the_lee_shore_a_haul_begun_in_round_3_ends_on_the_beach():
    game = petrel_standing_on_until(3)
    for legs in HAUL:
        if not game["petrel"].aground:
            game.round(*legs)
    assert game["petrel"].aground


def test_on_the_lee_shore_a_tack_is_a_gamble():
    # d20 + 4 + (4 - 1) against 15 + 5 needs a 13, and a 3 or less fails by 10.
    odds = Shipped("lee-shore").plan().offers.tack
    assert (odds.odds.chance, odds.damage) == pytest.approx((0.4, 0.15))


@pytest.mark.parametrize(("face", "is_wrecked"), [(13, False), (8, True)])
def test_on_the_lee_shore_the_tack_decides_it_once_the_room_to_haul_is_gone(face, is_wrecked):
    game = petrel_standing_on_until(3)
    game.round(tack(-3), sail(), tack=face)
    for _ in range(3):
        if not game["petrel"].aground:
            game.round(tack(-1) if game["petrel"].in_irons else turn(0), sail(), tack=face)
    assert game["petrel"].aground == is_wrecked
