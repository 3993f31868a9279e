"""Playing on boardgame.io: its lobby's HTTP, and socket.io over a websocket."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import msgspec
from msgspec import Struct, field

from benchmarks.crowd.processes import Process, running
from benchmarks.crowd.script import Audience, Failed, Move, Script
from benchmarks.crowd.table import Connection, Table, for_each
from benchmarks.crowd.web import post

NAME = "boardgame.io"

_FOLDER = Path(__file__).parent / "boardgame"
_PATH = "/socket.io/?EIO=4&transport=websocket"
_PLAYER_IDS: dict[int, str] = {Audience.GM: "2", Audience.FIRST: "0", Audience.SECOND: "1"}

_OPEN, _PING, _PONG = b"0", b"2", b"3"
_CONNECT, _EVENT = b"40/duel,", b"42/duel,"
_UPDATE, _SYNC = _EVENT + b'["update"', _EVENT + b'["sync"'

_ONE_EACH = ((0,),) * len(Audience)  # Only their number matters: the server decides their size.
_STEP = [
    Move(Audience.FIRST, b'{"turn":1,"ahead":2,"aim":"hull"}', _ONE_EACH),
    Move(Audience.SECOND, b'{"turn":5,"ahead":1,"aim":"rigging"}', _ONE_EACH, resolves=True),
]


class _Match(Struct):
    id: str = field(name="matchID")


class _Joined(Struct):
    credentials: str = field(name="playerCredentials")


class _MatchConnection(Connection):
    table: "_MatchTable"

    def opened(self) -> None:
        """Send nothing, because the server speaks first."""

    def received(self, data: bytes, start: int, end: int) -> None:
        if data.startswith(_UPDATE, start):
            self._updated(data, start, end)
        elif data.startswith(_PING, start):
            self.send(_PONG)
        elif data.startswith(_OPEN, start):
            self.send(_CONNECT)
        elif data.startswith(_CONNECT, start):
            self.send(self.table.sync(self.audience))
        elif data.startswith(_SYNC, start):
            self.seated()

    def _updated(self, data: bytes, start: int, end: int) -> None:
        """Count an update, unless its unchanged state number shows that the move was refused."""
        is_checked = self.audience is Audience.GM
        if is_checked and data.rfind(b'"_stateID":%d}' % self.table.played, start, end) < 0:
            self.broke("a move was refused")
        else:
            self.count()


class _MatchTable(Table):
    answers = 0  # The sender's own update is all the answer that there is.

    def __init__(self, process: Process, match: str) -> None:
        super().__init__(process, _STEP)
        self._match = match
        self._credentials: dict[int, str] = {}

    async def seat_players(self) -> None:
        for audience, player in _PLAYER_IDS.items():
            body = {"playerID": player, "playerName": Audience(audience).name}
            joined = await post(self.process, f"/games/duel/{self._match}/join", body, _Joined)
            self._credentials[audience] = joined.credentials
            await self._connect(audience)

    async def add_spectators(self, count: int) -> None:
        await for_each([Audience.SPECTATORS] * count, self._connect)

    def sync(self, audience: int) -> bytes:
        player, credentials = _PLAYER_IDS.get(audience), self._credentials.get(audience)
        return _event("sync", self._match, player, credentials, len(_PLAYER_IDS))

    def message(self, move: Move) -> bytes:
        player = _PLAYER_IDS[move.sender]
        payload = {
            "type": "seal",
            "args": [msgspec.Raw(move.command)],
            "playerID": player,
            "credentials": self._credentials[move.sender],
        }
        action = {"type": "MAKE_MOVE", "payload": payload}
        return _event("update", action, self.played, self._match, player)

    async def _connect(self, audience: int) -> None:
        await _MatchConnection(self, audience).join(_PATH)


@dataclass
class Boardgame:
    process: Process
    script: Script

    async def open_table(self, spectators: int) -> Table:
        sizes = self.script.view_sizes
        setup = {
            "gm": sizes[Audience.GM],
            "player": sizes[Audience.FIRST],
            "spectator": sizes[Audience.SPECTATORS],
        }
        body = {"numPlayers": len(_PLAYER_IDS), "setupData": setup}
        match = await post(self.process, "/games/duel/create", body, _Match)

        table = _MatchTable(self.process, match.id)
        await table.seat_players()
        await table.add_spectators(spectators)
        return table


@contextmanager
def boardgame(script: Script) -> Iterator[Boardgame]:
    """Run boardgame.io's server, with its matches in memory."""
    if not (_FOLDER / "node_modules").is_dir():
        raise Failed("boardgame.io is missing. `make crowd` installs it.")

    # With FLATFILE_DIR set it would store its matches on disk.
    environment = {name: value for name, value in os.environ.items() if name != "FLATFILE_DIR"}
    command = ["node", str(_FOLDER / "server.js")]
    with running(NAME, command, environment | {"NODE_ENV": "production"}) as process:
        yield Boardgame(process, script)


def _event(*arguments: object) -> bytes:
    return _EVENT + msgspec.json.encode(arguments)
