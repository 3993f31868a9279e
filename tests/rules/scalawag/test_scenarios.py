"""The scenarios that come with the game are fair, and can be fought to an end."""

from itertools import islice

import pytest

from rules import registry
from rules.core.audience import GM, Audience
from rules.core.contract import Level
from rules.core.hexes import Hex
from rules.core.simulation.selfplay import play_moves
from rules.scalawag.game import SCALAWAG
from rules.scalawag.model.design import design_of
from rules.scalawag.model.enums import Terrain

SHIPPED = [key for key, each in registry.scenarios().items() if each.ruleset == "scalawag"]
SINKINGS = ("last afloat", "sank together")
MOST_COMMANDS = 1000


def half_turned(place):
    return Hex(-place.q, -place.r)


def mirrored(place):
    """Return a hex's mirror image, with north for south."""
    return Hex(place.q, -place.r - place.q)


@pytest.mark.parametrize("name", [name for name in SHIPPED if name != "scalawag/lesson"])
def test_novices_fight_it_out_to_a_sinking(name):
    scenario = registry.scenario(name)
    levels = dict.fromkeys(scenario.side_ids, Level.NOVICE)
    *_, last = islice(play_moves(SCALAWAG, scenario, levels, seed=1), MOST_COMMANDS)
    assert SCALAWAG.ending(SCALAWAG.view(last.after, Audience(GM))) in SINKINGS
    assert last.after.round > 2


@pytest.mark.parametrize("name", SHIPPED)
def test_every_side_is_offered_the_same_tonnage_within_the_limit(name):
    scenario = registry.scenario(name)
    fleets = [start.fleet for start in scenario.starts.values()]
    (tons,) = {sum(design_of(pick).tons for pick in fleet) for fleet in fleets}
    assert 0 < tons <= scenario.options.tonnage_limit


@pytest.mark.parametrize("name", SHIPPED)
def test_ammunition_is_limited_and_can_be_had_and_mounts_are_not_wrecked(name):
    scenario = registry.scenario(name)
    assert not scenario.options.unlimited_ammunition
    assert not scenario.options.wrecked_mounts
    assert scenario.board.supply


@pytest.mark.parametrize("name", SHIPPED)
def test_most_measured_games_end_in_a_sinking(name):
    tally = registry.balances()[name].tally
    assert sum(tally.endings.get(ending, 0) for ending in SINKINGS) > tally.games / 2


@pytest.mark.parametrize(
    ("name", "image"),
    [("even-match", half_turned), ("four-way", half_turned), ("four-way", mirrored)],
)
def test_the_map_is_the_same_from_every_start(name, image):
    scenario = registry.scenario(f"scalawag/{name}")
    land = {at: kind for at, kind in scenario.board.terrain.items() if kind is not Terrain.WATER}
    starts = {start.hex for start in scenario.starts.values()}
    assert {image(at): kind for at, kind in land.items()} == land
    assert set(map(image, starts)) == starts
