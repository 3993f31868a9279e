"""Playing on bare Daphne, which sends frames of the sizes that Seaboard sent in the recording."""

import itertools
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass

import msgspec

from benchmarks.crowd.on_seaboard import Reader
from benchmarks.crowd.processes import Process, running
from benchmarks.crowd.script import Audience, Move, Script
from benchmarks.crowd.table import Table, for_each
from tests.support.server import environment

NAME = "bare Daphne"
EMPTY = "an empty consumer"

_numbers = itertools.count()


class _BareTable(Table):
    def __init__(self, process: Process, moves: list[Move]) -> None:
        super().__init__(process, moves)
        self._number = next(_numbers)

    async def connect(self, audience: Audience) -> None:
        await Reader(self, audience).join(f"/{self._number}/{audience.value}")

    async def add_spectators(self, count: int) -> None:
        await for_each([Audience.SPECTATORS] * count, self.connect)

    def message(self, move: Move) -> bytes:
        return msgspec.json.encode(move.frames)


@dataclass
class BareDaphne:
    process: Process
    script: Script

    async def open_table(self, spectators: int) -> Table:
        table = _BareTable(self.process, self.script.moves)
        for audience in (Audience.GM, Audience.FIRST, Audience.SECOND):
            await table.connect(audience)
        await table.leave_lobby()
        await table.add_spectators(spectators)
        return table


class _SilentConnection(Reader):
    def opened(self) -> None:
        self.seated()


class EmptyTable(Table):
    """Sockets on the empty consumer, where nothing can be played."""

    async def add_spectators(self, count: int) -> None:
        connections = [_SilentConnection(self, Audience.SPECTATORS) for _ in range(count)]
        await for_each(connections, lambda connection: connection.join("/"))


@contextmanager
def bare_daphne(script: Script) -> Iterator[BareDaphne]:
    """Run Daphne with an application that only sends frames."""
    with _serving(NAME, "sender") as process:
        yield BareDaphne(process, script)


@contextmanager
def empty_consumer() -> Iterator[EmptyTable]:
    """Run Daphne with a Channels consumer that only accepts sockets."""
    with _serving(EMPTY, "empty") as process:
        yield EmptyTable(process, [])


def _serving(name: str, kind: str) -> AbstractContextManager[Process]:
    command = [sys.executable, "-m", "benchmarks.crowd.bare_server", kind]
    return running(name, command, environment())
