"""Playing on Seaboard, through its public interface."""

import asyncio
import random
import re
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from string import ascii_lowercase
from tempfile import TemporaryDirectory
from typing import Any

import msgspec
from msgspec import Struct

from benchmarks.crowd.processes import Process, note
from benchmarks.crowd.script import SEED, Audience, Failed, Move, Script
from benchmarks.crowd.table import Connection, Span, Table, for_each
from benchmarks.crowd.web import fetch, next_address, post
from tests.support.server import Server

NAME = "Seaboard"
UPDATE, STATE, RESULT = b'{"type":"update"', b'{"type":"state"', b'{"type":"result"'
MORE = b'"more":true}'
"""How each piece of a long state or update ends, except the last. The later ones are updates."""

# As in static/js/table/connection/connection.js
_UPDATES_PER_SEEN = 8
_SECONDS_BETWEEN_PINGS = 5

_CSRF = re.compile(rb'name="csrfmiddlewaretoken" value="(\w+)"')
_REV = re.compile(rb'"rev":(\d+)')


class _Result(Struct):
    ok: bool
    error: str = ""


class _Seat(Struct):
    table: str
    token: str
    invites: dict[str, str] = {}


class Reader(Connection):
    """Counts Seaboard's frames, and parses only the answers to its own commands."""

    _is_in_a_state = False

    def received(self, data: bytes, start: int, end: int) -> None:
        """Count a message. One that comes in pieces is counted once, at its last."""
        if end - start > self.table.largest_message:
            self.table.largest_message = end - start

        if data.endswith(MORE, start, end):
            self._is_in_a_state |= data.startswith(STATE, start)
        elif self._is_in_a_state and data.startswith(UPDATE, start):
            self._is_in_a_state = False
            self._got_state()
        elif data.startswith(UPDATE, start):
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


class SeatConnection(Reader):
    """A seat's socket, which pings and sends `seen` as the page does, from a random start."""

    def __init__(self, table: Table, audience: int, token: str) -> None:
        super().__init__(table, audience)
        self.token = token
        self._updates = random.randrange(_UPDATES_PER_SEEN)

    def opened(self) -> None:
        self.send(msgspec.json.encode({"type": "hello", "token": self.token}))
        self._ping_in(random.uniform(0, _SECONDS_BETWEEN_PINGS))

    def updated(self, data: bytes, start: int, end: int) -> None:
        self._updates += 1
        if self._updates % _UPDATES_PER_SEEN == 0 and (rev := _REV.search(data, start, end)):
            self.send(b'{"type":"seen","rev":%b}' % rev[1])

    def _ping_in(self, seconds: float) -> None:
        asyncio.get_running_loop().call_later(seconds, self._ping)

    def _ping(self) -> None:
        if self.is_open:
            self.send(b'{"type":"ping"}')
            self._ping_in(_SECONDS_BETWEEN_PINGS)


class SeaboardTable(Table):
    def __init__(self, process: Process, moves: list[Move], host: _Seat) -> None:
        super().__init__(process, moves)
        self.host = host

    async def seat_players(self, count: int) -> None:
        tokens = [self.host.token]
        tokens += [await self.take_seat("player", name) for name in player_names(count)]
        for audience, token in enumerate(tokens):
            await self.connect(audience, token)

    async def add_spectators(self, count: int) -> None:
        tokens = await for_each(range(count), lambda _: self.take_seat("spectator", "Watcher"))
        await for_each(tokens, lambda token: self.connect(Audience.SPECTATORS, token))

    async def connect(self, audience: int, token: str) -> Connection:
        connection = SeatConnection(self, audience, token)
        await connection.join(f"/ws/tables/{self.host.table}")
        return connection

    async def sign_in(self) -> str:
        """Return the cookies of a browser that has followed the GM's private link."""
        process, path = self.process, f"/seat/{self.host.token}"
        form = await fetch(process, path, {})
        if not (csrf := _CSRF.search(form.body)):
            raise Failed("A seat's private link gave no form.")

        headers = {"Cookie": form.cookies, "Content-Type": "application/x-www-form-urlencoded"}
        return (await fetch(process, path, headers, b"csrfmiddlewaretoken=" + csrf[1])).cookies

    async def fetch_page(self, cookies: str) -> None:
        await fetch(self.process, f"/t/{self.host.table}", {"Cookie": cookies})

    async def load_page(self, cookies: str) -> Span:
        """Time the GM's page and then its socket's first state, without the static files."""
        began = time.perf_counter()
        await self.fetch_page(cookies)
        connection = await self.connect(Audience.GM, self.host.token)
        span = Span(began, time.perf_counter())
        connection.leave()
        return span

    def message(self, move: Move) -> bytes:
        if self.played >= len(self.moves):
            raise Failed("Seaboard has played the whole script. Record more games.")
        return move.command

    async def take_seat(self, role: str, name: str) -> str:
        body = {"invite": self.host.invites[role], "name": name}
        return (await post(self.process, "/api/join", body, _Seat)).token


@dataclass
class Site:
    """Seaboard at some port, and the script that its new tables play."""

    process: Process
    script: Script

    async def open_table(self, spectators: int) -> SeaboardTable:
        table = await self.open_lobby()
        await table.leave_lobby()
        await table.add_spectators(spectators)
        return table

    async def open_lobby(self) -> SeaboardTable:
        """Open a table with its GM and players, ready for the script's first command."""
        body = {"scenario": await self._own_copy(), "name": "Gwen", "role": "gm", "seed": SEED}
        host = await post(self.process, "/api/tables", body, _Seat, next_address())

        table = SeaboardTable(self.process, self.script.moves, host)
        await table.seat_players(self.script.players)
        return table

    async def _own_copy(self) -> dict[str, Any]:
        """Return the scenario. A shipped one has a ship renamed, so tables share no cached work."""
        if not isinstance(self.script.scenario, str):
            return self.script.scenario

        shipped = await fetch(self.process, f"/api/scenarios/{self.script.scenario}", {})
        scenario: dict[str, Any] = msgspec.json.decode(shipped.body)["scenario"]
        ship = scenario["ships"][0]
        ship["name"] = "".join(random.choices(ascii_lowercase, k=len(ship["name"]))).title()
        return scenario


@dataclass
class Seaboard(Site):
    """One process, with nothing in front of it."""

    server: Server

    def restart(self) -> None:
        """Restart on the same port and database, so that no table is in memory."""
        self.server.kill()
        self.server.start()
        self.process.pid = self.server.process.pid


def player_names(count: int) -> list[str]:
    """Return the names that a table's players take, both in a recording and when it is replayed."""
    return [f"Player {number}" for number in range(1, count + 1)]


def manage_py(checkout: Path) -> list[str]:
    """Return the command that runs a checkout's manage.py."""
    return [sys.executable, str(checkout / "manage.py")]


def note_errors(server: Server) -> None:
    """Print the end of what a server has logged, if anything."""
    if errors := server.errors:
        note(f"Seaboard logged:\n{errors[-2000:]}")


@contextmanager
def serving(checkout: Path, limits: str = "off") -> Iterator[Server]:
    """Run a checkout on a temporary database, and print anything that it logged."""
    with TemporaryDirectory() as data, ExitStack() as stack:
        server = Server(data, manage_py(checkout), SEABOARD_LIMITS=limits)
        stack.callback(note_errors, server)
        try:
            stack.enter_context(server)
        except AssertionError:
            server.kill()
            raise Failed(f"The Seaboard in {checkout} did not start.") from None
        yield server


@contextmanager
def seaboard(script: Script, name: str = NAME, limits: str = "on") -> Iterator[Seaboard]:
    """Run the Seaboard that a script was recorded on."""
    with serving(script.checkout, limits) as server:
        process = Process(name, server.process.pid, server.port)
        process.announce()
        yield Seaboard(process, script, server)
