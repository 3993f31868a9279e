"""The ways of putting load on the servers that several measures share."""

import asyncio
import random
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from benchmarks.crowd.on_boardgame import boardgame
from benchmarks.crowd.on_daphne import bare_daphne
from benchmarks.crowd.on_seaboard import seaboard
from benchmarks.crowd.processes import Usage
from benchmarks.crowd.script import Script
from benchmarks.crowd.table import ServerUnderTest, Span, Table, for_each

T = TypeVar("T")

SPECTATORS_AT_A_SMALL_TABLE = 2
SECONDS_TO_WARM_UP = 1

_MOST_MOVES_AHEAD = 8
_SECONDS_TO_SETTLE = 1


@contextmanager
def all_three(script: Script) -> Iterator[list[ServerUnderTest]]:
    """Run Seaboard, bare Daphne and boardgame.io side by side."""
    with seaboard(script) as ours, bare_daphne(script) as bare, boardgame(script) as rival:
        yield [ours, bare, rival]


async def open_small_tables(server: ServerUnderTest, tables: int) -> list[Table]:
    """Open tables of five at different points of the game, so they do not resolve together."""

    async def open_table(number: int) -> Table:
        table = await server.open_table(SPECTATORS_AT_A_SMALL_TABLE)
        for _ in range(number % _MOST_MOVES_AHEAD):
            await table.play()
        return table

    return await for_each(range(tables), open_table)


async def wait_for_quiet() -> None:
    """Sleep for a fixed time, so that the server can finish telling everyone who has arrived."""
    await asyncio.sleep(_SECONDS_TO_SETTLE)


async def play_when_due(table: Table, due: float) -> float:
    """Play a move, and return the milliseconds since it was due, so that a late start counts."""
    await sleep_until(due)
    span = await table.play()
    return Span(min(due, span.began), span.ended).milliseconds


async def play_steadily(table: Table, commands: int, period: float) -> list[float]:
    """Play one command at a random moment of each period, and return their times."""
    began = time.perf_counter()
    moments = [began + (number + random.random()) * period for number in range(commands)]
    return [await play_when_due(table, due) for due in moments]


async def take_turns(
    loads: list[list[Table]], rounds: int, seconds: float
) -> tuple[dict[str, list[float]], list[Usage]]:
    """Play each server's tables at full speed in turn, and return its rates and its use of CPU."""
    await wait_for_quiet()
    for tables in loads:
        await rate_at_full_speed(tables, SECONDS_TO_WARM_UP)

    rates: dict[str, list[float]] = {tables[0].process.name: [] for tables in loads}
    usage = {name: Usage(name) for name in rates}
    for number in range(rounds):
        for tables in rotated(loads, number):
            process = tables[0].process
            with usage[process.name].counting(process):
                rates[process.name].append(await rate_at_full_speed(tables, seconds))
    return rates, list(usage.values())


async def rate_at_full_speed(tables: list[Table], seconds: float) -> float:
    """Return commands a second. Those in flight when time is up are finished, and counted."""
    began = time.perf_counter()
    counts = await asyncio.gather(*(_play_until(table, began + seconds) for table in tables))
    return sum(counts) / (time.perf_counter() - began)


async def _play_until(table: Table, end: float) -> int:
    before = table.played
    while time.perf_counter() < end:
        await table.play()
    return table.played - before


async def sleep_until(moment: float) -> None:
    """Sleep until a moment on the clock of `time.perf_counter`."""
    if (seconds := moment - time.perf_counter()) > 0:
        await asyncio.sleep(seconds)


def rotated(items: Sequence[T], places: int) -> list[T]:
    """Return the items rotated by some places, so that no server always goes first."""
    places %= len(items)
    return [*items[places:], *items[:places]]
