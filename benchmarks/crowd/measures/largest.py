"""How long a quiet table waits, while another plays a game's largest scenario without pause."""

import asyncio
import itertools
import random
import time
from collections.abc import Iterable
from statistics import median

import msgspec

from benchmarks.crowd.load import open_small_tables, play_when_due, sleep_until, wait_for_quiet
from benchmarks.crowd.measures.neighbour import MOST_MILLISECONDS
from benchmarks.crowd.on_seaboard import SeaboardTable, SeatConnection, Site, seaboard
from benchmarks.crowd.plan import Plan
from benchmarks.crowd.recording import record_script
from benchmarks.crowd.results import Finding, Verdict, percentile
from benchmarks.crowd.script import Move, Script
from benchmarks.crowd.table import Span, Table
from tests.support.games.largest import LARGEST

ORDERS = {"wsim": 100, "voyage": 500, "skirmish": 500, "scalawag": 750}
SPECTATORS = 5
QUIET_TABLES = 20
SECONDS_BETWEEN_COMMANDS = 0.5
MOST_BYTES = 2**20

_MOST_SECONDS_A_GAME = 200

_Wait = tuple[float, float]
"""When a command was due, and the milliseconds that it took from then."""


async def measure(plan: Plan) -> Finding:
    """Time the commands of quiet tables beside each game's largest scenario, on a new server."""
    duels = plan.duels_lasting(round(plan.scaled(_MOST_SECONDS_A_GAME) / SECONDS_BETWEEN_COMMANDS))
    finding = Finding([], {})

    for game, build in LARGEST.items():
        scenario = msgspec.to_builtins(build())
        script = record_script(plan.checkout, scenario, 1, most_orders=plan.scaled(ORDERS[game]))

        with seaboard(duels, limits="off") as server:
            quiet = await open_small_tables(server, QUIET_TABLES)
            large = await Site(server.process, script).open_lobby()
            await large.add_spectators(SPECTATORS)
            await wait_for_quiet()

            playing = asyncio.create_task(_play_through(large))
            beside = asyncio.gather(*(_play_beside(playing, table) for table in quiet))
            own, others = await asyncio.gather(playing, beside)
            await _reload_pages(large)
            for table in (large, *quiet):
                table.close()

        finding.samples[game] = waits = while_busy(script.moves, own, itertools.chain(*others))
        finding.verdicts += [_of_waits(game, script, waits, own), _of_size(large.largest_message)]
    return finding


async def _play_through(table: Table) -> list[Span]:
    return [await table.play() for _ in table.moves]


async def _play_beside(playing: asyncio.Task[list[Span]], table: Table) -> list[_Wait]:
    """Time a command at a random moment of each period, until the large table has finished."""
    began, waits = time.perf_counter(), list[_Wait]()
    while True:
        due = began + (len(waits) + random.random()) * SECONDS_BETWEEN_COMMANDS
        await sleep_until(due)
        if playing.done() and playing.result()[-1].ended < due:
            return waits
        waits.append((due, await play_when_due(table, due)))


def while_busy(moves: list[Move], spans: list[Span], waits: Iterable[_Wait]) -> list[float]:
    """Return the times of the commands, except those that were due while the large table paused."""
    pauses = [span for move, span in zip(moves, spans, strict=True) if move.pauses]
    return [ms for due, ms in waits if not any(each.began <= due < each.ended for each in pauses)]


async def _reload_pages(table: SeaboardTable) -> None:
    """Connect each seat again, so that a whole state from the middle of the game is seen too."""
    for connection in list(table.connections):
        assert isinstance(connection, SeatConnection)
        (await table.connect(connection.audience, connection.token)).leave()


def _of_waits(game: str, script: Script, waits: list[float], own: list[Span]) -> Verdict:
    slow = percentile(waits, 99)
    busy = [
        span.milliseconds for move, span in zip(script.moves, own, strict=True) if not move.pauses
    ]
    return Verdict(
        f"a quiet table beside the largest {game} scenario, played to turn {script.last_turn}",
        f"99% of {len(waits):,} within {slow:.0f} ms. Median {median(waits):.0f}. "
        f"The large table's {len(busy):,} commands took {sum(busy) / 1000:.1f} s, "
        f"and its slowest {max(busy):.0f} ms",
        f"99% within {MOST_MILLISECONDS} ms",
        slow <= MOST_MILLISECONDS,
    )


def _of_size(largest: int) -> Verdict:
    return Verdict(
        "the largest message on that table's sockets",
        f"{largest:,} bytes",
        f"at most 1 MB, or {MOST_BYTES:,} bytes",
        largest <= MOST_BYTES,
    )
