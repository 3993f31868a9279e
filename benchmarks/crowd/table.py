"""A table as the load generator sees it, on any server: its sockets, and what each is owed."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from typing import Protocol, TypeVar

from benchmarks.crowd.processes import Process
from benchmarks.crowd.script import Failed, Move
from benchmarks.crowd.websocket import Websocket

T = TypeVar("T")
U = TypeVar("U")

TIMEOUT_SECONDS = 60
"""How long a server may take over any one request."""

_AT_ONCE = 8


@dataclass(frozen=True)
class Span:
    """A stretch of time, on the clock of `time.perf_counter`."""

    began: float
    ended: float

    @property
    def milliseconds(self) -> float:
        return 1000 * (self.ended - self.began)


class Connection(Websocket):
    """One person's socket. Each server's subclass tells its frames apart by how they begin."""

    def __init__(self, table: "Table", audience: int) -> None:
        super().__init__()
        self.table = table
        self.audience = audience
        self.owed = 0
        self.is_seated = False
        self._settled = asyncio.Event()

    async def join(self, path: str) -> None:
        """Connect, and wait until the server has sent the table's state."""
        async with asyncio.timeout(TIMEOUT_SECONDS):
            await self.connect(self.table.process.port, path, self.table.process.tls)
            await self._settled.wait()
        self.table.check()
        self.table.connections.append(self)

    def leave(self, politely: bool = True) -> None:
        self.table.connections.remove(self)
        if politely:
            self.close()
        else:
            self.drop()

    def seated(self) -> None:
        self.is_seated = True
        self._settled.set()

    def count(self) -> None:
        """Count the arrival of one of the frames that the present move causes."""
        self.owed -= 1
        if self.owed < 0:
            self.broke(f"a frame came that no command caused, for audience {self.audience}")
        else:
            self.table.count()

    def broke(self, reason: str) -> None:
        self.table.fail(reason)
        self._settled.set()


class Table:
    """A table's connections. The GM's comes first, and then the players', as in `Audience`."""

    answers = 1
    """The frames that a command's sender gets, besides the updates."""

    def __init__(self, process: Process, moves: list[Move]) -> None:
        self.process = process
        self.moves = moves
        self.played = 0
        self.connections: list[Connection] = []
        self.largest_message = 0
        """The most bytes that one socket has been sent in one message, or in one piece of it."""
        self._owed = 0
        self._ended = 0.0
        self._settled = asyncio.Event()
        self._failure: str | None = None

    async def add_spectators(self, count: int) -> None:
        raise NotImplementedError

    def message(self, move: Move) -> bytes:
        raise NotImplementedError

    @property
    def upcoming(self) -> Move:
        return self.moves[self.played % len(self.moves)]

    async def play(self) -> Span:
        """Send the next move, and time it until every socket has all its frames."""
        self.check()
        move = self.upcoming
        message = self.message(move)
        self._expect(move)
        self.played += 1
        self.process.commands += 1

        began = time.perf_counter()
        self.connections[move.sender].send(message)
        await self._wait_for_frames()
        return Span(began, self._ended)

    async def leave_lobby(self) -> None:
        while not self.upcoming.is_order:
            await self.play()

    async def reach_last_seal(self) -> None:
        while not self.upcoming.resolves:
            await self.play()

    def count(self) -> None:
        self._owed -= 1
        if not self._owed:
            self._ended = time.perf_counter()
            self._settled.set()

    def fail(self, reason: str) -> None:
        self._failure = self._failure or reason
        self._settled.set()

    def check(self) -> None:
        if self._failure:
            raise Failed(f"{self.process.name}, at move {self.played}: {self._failure}")

    def close(self) -> None:
        self.check()
        for connection in self.connections:
            connection.close()
        self.connections.clear()

    def _expect(self, move: Move) -> None:
        for connection in self.connections:
            connection.owed = len(move.frames[connection.audience])
        self.connections[move.sender].owed += self.answers
        self._owed = sum(connection.owed for connection in self.connections)
        self._settled.clear()

    async def _wait_for_frames(self) -> None:
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                await self._settled.wait()
        except TimeoutError:
            self.fail(f"{self._owed} frames never came")
        self.check()


class ServerUnderTest(Protocol):
    """A running server."""

    process: Process

    async def open_table(self, spectators: int) -> Table:
        """Open a table with a GM, two players and the spectators, ready for the first order."""


async def for_each(items: Iterable[T], work: Callable[[T], Awaitable[U]]) -> list[U]:
    """Do some work on each item, a few at a time, since setting up is not being measured."""
    places = asyncio.Semaphore(_AT_ONCE)

    async def in_turn(item: T) -> U:
        async with places:
            return await work(item)

    return await asyncio.gather(*map(in_turn, items))
