"""How long the server takes to jump to any turn of a 100-turn replay."""

import platform
import time
from collections.abc import Callable
from functools import partial
from random import Random

import msgspec
from msgspec.structs import replace

from benchmarks.database import scratch_database
from benchmarks.turns import percentiles, seated_table
from benchmarks.voyage import next_order, scattered_fleet
from rules import registry
from rules.core.audience import GM, Actor, Audience
from rules.core.contract import Command, Level
from rules.core.simulation.selfplay import whole_sides
from rules.wsim.model.options import Options
from seaboard.server.gc_tuning import tune_gc
from seaboard.tables.domain.change import Change
from seaboard.tables.domain.handlers import play
from seaboard.tables.domain.replay import Viewer, replay_for
from seaboard.tables.domain.state import Table
from seaboard.tables.domain.updates import build_updates

TURNS = 100
_ENDLESS = Options(turn_limit=500, withdrawal_range=200, withdrawal_turns=50, changing_wind=False)

NextOrder = Callable[[Table, Random], tuple[Actor, Command]]


def long_battle(scenario_id: str) -> Change:
    """Return a started battle whose options let it go on for hundreds of turns."""
    scenario = replace(registry.scenario(scenario_id), options=_ENDLESS)
    return Change(seated_table(scenario, seed=1))


def order_at_random(table: Table, rng: Random) -> tuple[Actor, Command]:
    """Return the next order of a random captain, which seldom finishes a battle."""
    scene = table.scene
    for actor in whole_sides(scene.game, scene.scenario):
        view = scene.view(Audience(actor.side))
        if actor.posts.intersection(view.awaited):
            return actor, scene.game.captain(view, actor, Level.RANDOM, rng)
    raise SystemExit(f"{scene.scenario.id} ended on turn {scene.turn}.")


def report(name: str, change: Change, next_order: NextOrder) -> None:
    """Play and store a long game, and print how long a jump to each of its turns takes."""
    from seaboard.tables.live.cached_table import CachedTable
    from seaboard.tables.storage import saving
    from seaboard.tables.storage.history import History

    change.needs_full_state = True  # So that the turn already begun is kept.
    saving.create(name, change, build_updates(change, {}, ""))
    cached, rng = CachedTable.load(name), Random(1)
    while cached.table.scene.turn <= TURNS:
        actor, command = next_order(cached.table, rng)
        commit = cached.commit(partial(play.apply_order, actor=actor, command=command), None)
        assert commit is not None
        cached = commit.cached

    tune_gc()  # As the server does.
    times = []
    for turn in rng.sample(range(TURNS + 1), TURNS + 1):
        began = time.perf_counter()
        replay = replay_for(cached.table, History(name), Viewer(1, GM), None, everything=False)
        msgspec.json.encode(replay.frame(turn))
        times.append((time.perf_counter() - began) * 1000)
    print(f"{name:<9} {percentiles(times)}, most {max(times):5.1f}")


def main() -> None:
    """Time the replays of a duel, the Nile and a voyage."""
    print(f"Python {platform.python_version()} on {platform.machine()}")
    with scratch_database():
        report("a duel", long_battle("wsim/even-match"), order_at_random)
        report("the Nile", long_battle("wsim/nile"), order_at_random)
        report("a voyage", scattered_fleet(seed=1), next_order)


if __name__ == "__main__":
    main()
