"""How a table grows as the computer plays a long game, and whether its export can be imported.

With no argument it plays a voyage of 1,000 days. Otherwise it plays the largest scenario of each
game that is named to its end, which takes several minutes for each.
"""

import argparse
import platform
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import msgspec
from django.db import connection, transaction

from benchmarks.database import scratch_database
from rules.core.audience import GM
from rules.core.scenario import Scenario
from seaboard.server.gc_tuning import tune_gc
from seaboard.tables.domain import computer, scenes
from seaboard.tables.domain.change import Change
from seaboard.tables.domain.commands import GiveSide, Start, as_message
from seaboard.tables.domain.handlers import play, seats
from seaboard.tables.domain.replay import Viewer, replay_for
from seaboard.tables.domain.room import COMPUTER, Role
from seaboard.tables.domain.updates import build_updates
from tests.support.games import largest

if TYPE_CHECKING:
    from seaboard.tables.live.cached_table import CachedTable

EARLY, LATE = 100, 1000
DAYS_TIMED = 100
MB = 2**20


class Turn(NamedTuple):
    """A table as a turn ended, with the CPU that it took and its largest message in bytes."""

    cached: "CachedTable"
    seconds: float
    largest_message: int


def play_turns(name: str, scenario: Scenario, seed: int) -> Iterator[Turn]:
    """Have the skilled captain play every side of a stored table, and yield each turn."""
    from seaboard.tables.live.cached_table import CachedTable, timestamp
    from seaboard.tables.storage import saving, store

    change = Change(scenes.new_table(scenario, seed))
    host = seats.admit(change, "Host", Role.PLAYER)
    for side in scenario.side_ids:
        seats.give_side(change, host, GiveSide(side, "computer"))
    play.start(change, host, Start())
    saving.create(name, change, build_updates(change, {}, timestamp()))

    cached = CachedTable.load(name)
    tune_gc()  # As the server does.
    began, most = time.process_time(), 0
    while due := computer.next_due(cached.table):
        command = due.think()
        receipt = store.Receipt(COMPUTER, due.command_id, as_message(command, due.step))
        work = partial(play.apply_order, actor=due.actor, command=command)
        with transaction.atomic():
            commit = cached.commit(work, receipt, cached.draft(work, receipt))
        assert commit is not None
        cached, frames = commit.cached, commit.deltas[-1].frames.get(GM, [])
        most = max([most, *(len(piece.encode()) for _, pieces in frames for piece in pieces)])
        if cached.table.scene.turn != due.table.scene.turn or not computer.next_due(cached.table):
            yield Turn(cached, time.process_time() - began, most)
            began, most = time.process_time(), 0


def database_size() -> int:
    """Return the size of the whole SQLite file, once its log has been written back."""
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return Path(connection.settings_dict["NAME"]).stat().st_size


def export(table_id: str) -> bytes:
    """Return the operator's export of a table."""
    from seaboard.transfer.export import build_export

    return msgspec.json.encode(build_export(table_id, None))


def slowest_replay(cached: "CachedTable") -> float:
    """Return the most milliseconds that it takes to fetch a turn, as the GM would get it."""
    from seaboard.tables.storage.history import History

    times = []
    for turn in range(cached.table.scene.turn + 1):
        began = time.perf_counter()
        replay = replay_for(cached.table, History(cached.table_id), Viewer(1, GM), None, False)
        msgspec.json.encode(replay.frame(turn))
        times.append(time.perf_counter() - began)
    return 1000 * max(times)


def report_voyage(seed: int) -> None:
    """Print what a voyage of three ships takes at day 100 and at day 1,000."""
    seconds, figures = [], {}
    for day, turn in enumerate(play_turns("voyage", largest.voyage(3, ("crew",)), seed), 1):
        seconds.append(turn.seconds)
        if day in (EARLY, LATE):
            each_day = 1000 * sum(seconds[-DAYS_TIMED:]) / DAYS_TIMED
            figures[day] = database_size() / MB, len(export("voyage")) / MB, each_day
    if LATE not in figures:
        raise SystemExit(f"The voyage ended on day {len(seconds)}. Try another seed.")

    names = "the database, in MB", "the export, in MB", "a day's CPU, in ms"
    for name, early, late in zip(names, figures[EARLY], figures[LATE], strict=True):
        print(f"{name}: {early:.2f} at day {EARLY}, {late:.2f} at day {LATE}: {late / early:.1f}x")
    print(f"the slowest turn of the replay: {slowest_replay(turn.cached):.0f} ms")


def report_largest(game: str, seed: int) -> None:
    """Print the size of a game's largest scenario at its end, and the time to move it."""
    from seaboard.transfer.importer import validate_import
    from seaboard.transfer.reading import read_export

    most = 0
    for turn in play_turns(game, largest.LARGEST[game](), seed):
        most = max(most, turn.largest_message)
    table, began = turn.cached.table, time.perf_counter()
    file = export(game)
    exported = time.perf_counter()
    validate_import(read_export(file))
    print(
        f"{game}: {table.status} at {table.scene.turn_name}. Size {table.room.size / MB:.0f} MB, "
        f"export {len(file) / MB:.0f} MB in {exported - began:.0f} s, checked for import in "
        f"{time.perf_counter() - exported:.0f} s. Largest update {most / MB:.2f} MB"
    )


def main() -> None:
    """Play the long voyage, or the largest scenarios."""
    parser = argparse.ArgumentParser(prog="python -m benchmarks.growth", description=__doc__)
    parser.add_argument("games", nargs="*", help=", ".join(largest.LARGEST))
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if unknown := set(arguments.games) - set(largest.LARGEST):
        parser.error(f"there is no game called {min(unknown)}")

    print(f"Python {platform.python_version()} on {platform.machine()}")
    with scratch_database():
        for game in arguments.games:
            report_largest(game, arguments.seed)
        if not arguments.games:
            report_voyage(arguments.seed)


if __name__ == "__main__":
    main()
