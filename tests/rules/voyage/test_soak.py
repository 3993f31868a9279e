"""Many whole voyages of every shipped scenario, under computer captains."""

from concurrent.futures import ProcessPoolExecutor
from itertools import product
from multiprocessing import get_context

import pytest

from rules.core.contract import Level
from rules.core.simulation.selfplay import play_moves
from rules.voyage.game import VOYAGE
from tests.support.games.voyage import SHIPPED, shipped

GAMES = 100
"""How many games of each scenario are played."""
CHUNK = 5
MOST_COMMANDS = 1000

RANDOM, NOVICE, SKILLED = Level.RANDOM, Level.NOVICE, Level.SKILLED
PAIRINGS = [
    (RANDOM, RANDOM),
    (NOVICE, SKILLED),
    (SKILLED, NOVICE),
    (RANDOM, NOVICE),
    (SKILLED, RANDOM),
]
"""A scenario with one side takes the first of each."""


def pairing(seed):
    return PAIRINGS[seed % len(PAIRINGS)]


def meets_the_aim(name, seed):
    scenario = shipped(name)
    levels = dict(zip(scenario.side_ids, pairing(seed), strict=False))

    try:
        for count, move in enumerate(play_moves(VOYAGE, scenario, levels, f"{name}/{seed}"), 1):
            assert count <= MOST_COMMANDS, f"The voyage drags on, on day {move.after.day}."
        assert move.after.result, "The voyage waits for nobody, and has no result."
    except Exception as error:
        # Not every refusal can be pickled, and the parent must learn which game to replay.
        raise AssertionError(f"meets_the_aim({name!r}, {seed}): {error!r}") from error
    return any(side.arrived is not None for side in move.after.bearings.values())


@pytest.mark.soak
def test_every_voyage_finishes_and_a_skilled_captain_usually_meets_the_aim():
    games = list(product(SHIPPED, range(GAMES)))
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        results = pool.map(meets_the_aim, *zip(*games, strict=True), chunksize=CHUNK)
        met = dict(zip(games, results, strict=True))

    for name in SHIPPED:
        skilled = [met[name, seed] for seed in range(GAMES) if pairing(seed)[0] is SKILLED]
        assert sum(skilled) >= 0.8 * len(skilled), name
