"""Many whole games between computer captains."""

from itertools import islice, product
from random import Random

import pytest
from msgspec.structs import replace

from rules import registry
from rules.core.contract import Level
from rules.core.simulation.selfplay import play_moves, play_to_finish
from rules.skirmish.game import SKIRMISH
from rules.skirmish.model.design import STOCK
from rules.skirmish.model.enums import Strength
from rules.skirmish.model.wind import Wind
from rules.skirmish.scenario import Berth, ComingWind

pytestmark = pytest.mark.soak

SHIPPED = [key for key, each in registry.scenarios().items() if each.ruleset == "skirmish"]
PAIRINGS = list(product(Level, repeat=2))
MOST_COMMANDS_A_TURN = 10
BERTHS = [(0, 0), (-330, -110), (-100, -200), (480, 60), (330, -290), (760, -40)]
"""Clear water among the islands of the chase."""


def last_state(scenario, levels, seed):
    """Play a game to its end, which shows that `apply` refused none of its orders."""
    most = scenario.options.round_limit * len(scenario.ships) * MOST_COMMANDS_A_TURN
    by_side = dict(zip(scenario.side_ids, levels, strict=True))
    *_, last = islice(play_moves(SKIRMISH, scenario, by_side, seed), most)
    assert last.after.result, f"Game {seed} is stuck, or waits for nobody."
    return last.after


def random_scenario(seed):
    """Return a scenario of random ships, in random weather, among the islands."""
    rng, chase = Random(seed), registry.scenario("skirmish/chase")

    def any_wind(kind=Wind):
        return kind(rng.randrange(16), rng.choice(list(Strength)))

    ships = tuple(
        Berth(
            id=f"ship-{number}",
            name=f"Ship {number}",
            side=chase.side_ids[number % 2],
            design=rng.choice(list(STOCK)),
            place=place,
            heading=rng.randrange(16),
            anchored=rng.random() < 0.1,
            hidden=rng.random() < 0.1,
            sighted_within=150,
        )
        for number, place in enumerate(rng.sample(BERTHS, rng.randint(2, 4)))
    )
    return replace(
        chase,
        ships=ships,
        wind=any_wind(),
        wind_changes={rng.randint(2, 15): any_wind(ComingWind)},
        fog=rng.choice([0, 0, 200]),
        escaping=rng.choice([None, None, chase.escaping]),
        options=replace(chase.options, round_limit=25, anchoring=rng.random() < 0.5),
    )


@pytest.mark.parametrize("name", SHIPPED)
def test_every_pairing_of_captains_finishes_and_each_side_wins_some(name):
    scenario = registry.scenario(name)
    ends = [last_state(scenario, levels, seed) for seed, levels in enumerate(PAIRINGS * 3)]
    assert {end.result.winner for end in ends} >= set(scenario.side_ids)


def test_any_ships_in_any_weather_get_only_legal_orders():
    for seed, levels in enumerate(PAIRINGS * 7):
        last_state(random_scenario(seed), levels, seed)


@pytest.mark.parametrize("level", [Level.NOVICE, Level.SKILLED])
def test_a_thinking_captain_beats_the_random_one_from_either_side(level):
    match, wins = registry.scenario("skirmish/even-match"), 0
    for seed in range(60):
        ours, theirs = match.side_ids[:: 1 if seed % 2 else -1]
        wins += (
            play_to_finish(SKIRMISH, match, {ours: level, theirs: Level.RANDOM}, seed).winner
            == ours
        )
    assert wins >= 0.7 * 60
