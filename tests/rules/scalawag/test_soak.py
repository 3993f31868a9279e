"""Many whole games between computer captains."""

from collections import Counter
from itertools import islice, product
from random import Random
from statistics import median

import pytest
from msgspec.structs import replace

from rules import registry
from rules.core.contract import Level
from rules.core.hexes import Hex
from rules.core.simulation.selfplay import play_moves
from rules.scalawag.game import SCALAWAG
from rules.scalawag.model.design import STOCK
from rules.scalawag.scenario import Map, Prepared

pytestmark = pytest.mark.soak

RANDOM, NOVICE, SKILLED = Level
MOST_COMMANDS = 3000
BERTHS = [Hex(-4, 0), Hex(4, 0), Hex(0, 7), Hex(0, -7)]


def last_state(scenario, levels, seed):
    """Play a game to its end. `apply` refuses an illegal order, so a game that ends had none."""
    *_, last = islice(play_moves(SCALAWAG, scenario, levels, seed), MOST_COMMANDS)
    assert last.after.result, f"Game {seed} is stuck, or waits for nobody."
    return last.after


def among_equals(name, level, games):
    scenario = registry.scenario(f"scalawag/{name}")
    levels = dict.fromkeys(scenario.side_ids, level)
    return [last_state(scenario, levels, seed) for seed in range(games)]


def wins(ends):
    return Counter(end.result.winner for end in ends if end.result.winner)


def random_scenario(seed):
    """Return a scenario of any ships on any map, some hidden or late, in fog or out of it."""
    rng, match = Random(seed), registry.scenario("scalawag/even-match")
    ships = tuple(
        Prepared(
            id=f"ship-{number}",
            name=f"Ship {number}",
            side=rng.choice(match.side_ids),
            design=rng.choice(list(STOCK)),
            hex=place,
            heading=rng.randrange(6),
            hidden=rng.random() < 0.3,
            sighted_within=rng.choice([0, 4]),
            arrives=rng.choice([0, 0, 3]),
        )
        for number, place in enumerate(rng.sample(BERTHS, rng.randint(1, 4)))
    )
    options = replace(
        match.options,
        tonnage_limit=rng.choice([20, 55, 155]),
        round_limit=12,
        unlimited_ammunition=rng.random() < 0.3,
        open_sheets=rng.random() < 0.3,
        pass_over_idle=rng.random() < 0.3,
        wrecked_mounts=rng.random() < 0.3,
    )
    chart = Map(29, 19, seed=seed + 1)
    return replace(match, map=chart, ships=ships, fog=rng.choice([0, 0, 5]), options=options)


def test_any_ships_on_any_map_get_only_legal_orders():
    for seed, (blue, red) in enumerate(list(product(Level, repeat=2)) * 3):
        last_state(random_scenario(seed), {"blue": blue, "red": red}, seed)


@pytest.mark.parametrize(
    ("better", "worse", "share"),
    [(SKILLED, RANDOM, 0.9), (SKILLED, NOVICE, 0.7), (NOVICE, RANDOM, 0.7)],
)
def test_the_better_captain_wins_from_either_side(better, worse, share):
    """It takes some 200 games to tell three wins in four from the target of 70%."""
    match, won, games = registry.scenario("scalawag/even-match"), 0, 200
    for seed in range(games):
        ours, theirs = match.side_ids[:: 1 if seed % 2 else -1]
        won += last_state(match, {ours: better, theirs: worse}, seed).result.winner == ours
    assert won >= share * games


def test_skilled_captains_share_the_even_match_and_finish_it():
    """Sixty games of a fair match fall outside a third to two thirds once in a hundred."""
    ends = among_equals("even-match", SKILLED, 60)
    assert 1 / 3 <= wins(ends)["blue"] / wins(ends).total() <= 2 / 3
    assert sum(end.round < end.options.round_limit for end in ends) >= 0.8 * len(ends)
    assert 5 <= median(end.round for end in ends) <= 15


@pytest.mark.parametrize("level", [NOVICE, SKILLED])
def test_both_the_corvettes_and_the_dreadnought_have_real_chances(level):
    won = wins(among_equals("corvettes-and-dreadnought", level, 100))
    assert min(won["pack"], won["bear"]) >= 20


@pytest.mark.parametrize(("name", "games"), [("four-way", 24), ("free-for-all", 12)])
def test_a_melee_has_many_winners_and_does_not_drag(name, games):
    ends = among_equals(name, NOVICE, games)
    assert len(wins(ends)) >= 4
    assert 5 <= median(end.round for end in ends) <= 15
