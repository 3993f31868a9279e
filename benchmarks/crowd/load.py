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
from benchmarks.crowd.script import Script
from benchmarks.crowd.table import Contender, Span, Table, for_each

T = TypeVar("T")

SPECTATORS_AT_A_CLUB_TABLE = 2

_MOST_MOVES_AHEAD = 8
_SECONDS_TO_SETTLE = 1


@contextmanager
def all_three(script: Script) -> Iterator[list[Contender]]:
    with seaboard(script) as ours, bare_daphne(script) as bare, boardgame(script) as rival:
        yield [ours, bare, rival]


async def open_club(server: Contender, tables: int) -> list[Table]:
    """Tables of five at different points of the game, so that they do not all resolve together."""

    async def open_table(number: int) -> Table:
        table = await server.open_table(SPECTATORS_AT_A_CLUB_TABLE)
        for _ in range(number % _MOST_MOVES_AHEAD):
            await table.play()
        return table

    return await for_each(range(tables), open_table)


async def settle() -> None:
    """Lets a server finish with the arrivals, such as by telling everyone who is present."""
    await asyncio.sleep(_SECONDS_TO_SETTLE)


async def play_when_due(table: Table, due: float) -> float:
    """Milliseconds from when it was due, so that a late start counts against the server."""
    await sleep_until(due)
    span = await table.play()
    return Span(min(due, span.began), span.ended).milliseconds


async def play_steadily(table: Table, commands: int, period: float) -> list[float]:
    """One command at a random moment of each period, however slow the last answer was."""
    began = time.perf_counter()
    moments = [began + (number + random.random()) * period for number in range(commands)]
    return [await play_when_due(table, due) for due in moments]


async def sleep_until(moment: float) -> None:
    if (seconds := moment - time.perf_counter()) > 0:
        await asyncio.sleep(seconds)


def rotated(items: Sequence[T], places: int) -> list[T]:
    """So that no server always goes first."""
    places %= len(items)
    return [*items[places:], *items[:places]]
