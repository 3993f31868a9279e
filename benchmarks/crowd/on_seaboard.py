"""Playing on Seaboard, through its public interface."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from tempfile import TemporaryDirectory

import msgspec
from msgspec import Struct

from benchmarks.crowd.processes import Process, note
from benchmarks.crowd.script import SEED, Audience, Failed, Move, Script
from benchmarks.crowd.table import Link, Table, for_each
from benchmarks.crowd.web import post
from tests.support.server import Server

NAME = "Seaboard"
UPDATE, STATE, RESULT = b'{"type":"update"', b'{"type":"state"', b'{"type":"result"'

_UPDATES_PER_SEEN = 16
_REV = re.compile(rb'"rev":(\d+)')


class _Result(Struct):
    ok: bool
    error: str = ""


class _Seat(Struct):
    table: str
    token: str
    invites: dict[str, str] = {}


class Reader(Link):
    """Counts Seaboard's frames, and parses only the answers to its own commands."""

    def received(self, data: bytes, start: int, end: int) -> None:
        if data.startswith(UPDATE, start):
            self.count()
            self.updated(data, start, end)
        elif data.startswith(RESULT, start):
            self._answered(msgspec.json.decode(data[start:end], type=_Result))
        elif data.startswith(STATE, start):
            self._got_state()

    def opened(self) -> None:
        pass

    def updated(self, data: bytes, start: int, end: int) -> None:
        pass

    def _answered(self, result: _Result) -> None:
        if result.ok:
            self.count()
        else:
            self.broke(f"refused: {result.error}")

    def _got_state(self) -> None:
        if self.is_seated:
            self.count()
        else:
            self.seated()


class _SeatLink(Reader):
    def __init__(self, table: Table, audience: Audience, token: str, updates: int) -> None:
        super().__init__(table, audience)
        self._token = token
        self._updates = updates

    def opened(self) -> None:
        self.send(msgspec.json.encode({"type": "hello", "token": self._token}))

    def updated(self, data: bytes, start: int, end: int) -> None:
        self._updates += 1
        if self._updates % _UPDATES_PER_SEEN == 0 and (rev := _REV.search(data, start, end)):
            self.send(b'{"type":"seen","rev":%b}' % rev[1])


class SeaboardTable(Table):
    def __init__(self, process: Process, moves: list[Move], host: _Seat) -> None:
        super().__init__(process, moves)
        self.host = host
        self._sockets_opened = 0

    async def seat_the_cast(self) -> None:
        tokens = [self.host.token]
        tokens += [await self._take_seat("player", name) for name in ("First", "Second")]
        for audience, token in enumerate(tokens):
            await self.connect(Audience(audience), token)

    async def add_spectators(self, count: int) -> None:
        tokens = await for_each(range(count), lambda _: self._take_seat("spectator", "Watcher"))
        await for_each(tokens, lambda token: self.connect(Audience.SPECTATORS, token))

    async def connect(self, audience: Audience, token: str) -> Link:
        """People arrive at different times, so they do not all send `seen` at the same update."""
        self._sockets_opened += 1
        link = _SeatLink(self, audience, token, updates=self._sockets_opened)
        await link.join(self.process.port, f"/ws/tables/{self.host.table}")
        return link

    def message(self, move: Move) -> bytes:
        if self.played >= len(self.moves):
            raise Failed("Seaboard has played the whole script. Rehearse more games.")
        return move.command

    async def _take_seat(self, role: str, name: str) -> str:
        body = {"invite": self.host.invites[role], "name": name}
        return (await post(self.process.port, "/api/join", body, _Seat)).token


@dataclass
class Seaboard:
    process: Process
    script: Script

    async def open_table(self, spectators: int) -> SeaboardTable:
        body = {"scenario": self.script.scenario, "name": "Gwen", "role": "gm", "seed": SEED}
        host = await post(self.process.port, "/api/tables", body, _Seat)

        table = SeaboardTable(self.process, self.script.moves, host)
        await table.seat_the_cast()
        await table.leave_lobby()
        await table.add_spectators(spectators)
        return table


@contextmanager
def seaboard(script: Script) -> Iterator[Seaboard]:
    with TemporaryDirectory() as data, Server(data) as server:
        process = Process(NAME, server.process.pid, server.port)
        process.announce()
        try:
            yield Seaboard(process, script)
        finally:
            if errors := server.errors:
                note(f"Seaboard logged:\n{errors[-2000:]}")
