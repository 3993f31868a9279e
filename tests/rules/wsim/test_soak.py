"""Many whole games of every shipped scenario, between computer captains."""

from concurrent.futures import ProcessPoolExecutor
from itertools import product
from multiprocessing import get_context

import pytest

from rules.core.contract import Level
from rules.core.events import Event, Ruled
from rules.core.simulation.selfplay import play_moves
from rules.wsim.game import WSIM
from rules.wsim.model import events
from tests.support.games.wsim import SHIPPED, shipped

GAMES = 200
"""How many games of each scenario are played."""
CHUNK = 5

RANDOM, NOVICE, SKILLED = Level.RANDOM, Level.NOVICE, Level.SKILLED
PAIRINGS = [
    (NOVICE, NOVICE),
    (RANDOM, RANDOM),
    (NOVICE, RANDOM),
    (RANDOM, NOVICE),
    (SKILLED, NOVICE),
    (NOVICE, NOVICE),
    (RANDOM, RANDOM),
    (NOVICE, RANDOM),
    (RANDOM, NOVICE),
    (RANDOM, SKILLED),
]
EVERY_KIND = {kind for kind in Event.__subclasses__() if kind.__module__ == events.__name__}
NEED_A_GM = {events.Arrived, events.Masked, events.Recalled, events.Sighted}


def kinds_in_a_whole_game(name, seed):
    scenario = shipped(name)
    levels = dict(zip(scenario.side_ids, PAIRINGS[seed % len(PAIRINGS)], strict=True))
    most_commands = scenario.options.turn_limit * 3 * 2  # Three steps a turn, for two sides.

    kinds = set()
    try:
        for count, move in enumerate(play_moves(WSIM, scenario, levels, f"{name}/{seed}"), 1):
            assert count <= most_commands, "The game has outlasted its turn limit."
            kinds.update(map(type, move.events))
        assert move.after.result, "The game waits for nobody, and has no result."
    except Exception as error:
        # Not every refusal can be pickled, and the parent must learn which game to replay.
        raise AssertionError(f"kinds_in_a_whole_game({name!r}, {seed}): {error!r}") from error
    return kinds


@pytest.mark.soak
def test_every_game_finishes_and_between_them_every_kind_of_event_occurs():
    seeds, names = zip(*product(range(GAMES), SHIPPED), strict=True)
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        seen = set().union(*pool.map(kinds_in_a_whole_game, names, seeds, chunksize=CHUNK))

    assert {events.Fought, events.Captured} <= seen
    assert EVERY_KIND - seen == NEED_A_GM | {events.HeldFire}  # Only a stored order is so held.
    assert Ruled not in seen
