"""Recording a script. The skilled captain advises every order, so no timed run has to think."""

import itertools
import statistics
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec

from benchmarks.crowd.on_seaboard import manage_py
from benchmarks.crowd.processes import note
from benchmarks.crowd.script import SEED, Audience, Failed, Move, Script
from tests.support.client import Seat
from tests.support.server import Server

_PLAYERS = Audience.FIRST, Audience.SECOND


def record_script(checkout: Path, scenario: str, games: int, most_orders: int = 500) -> Script:
    """Play some games on a real server, and return every command and its frames' sizes."""
    note(f"  Recording {scenario}")
    with ExitStack() as stack:
        data = stack.enter_context(TemporaryDirectory())
        server = stack.enter_context(Server(data, manage_py(checkout)))
        gm = Seat.host(server, scenario=scenario, seed=SEED)
        seats = [gm, gm.invite("First"), gm.invite("Second"), gm.invite("Watcher", "spectator")]
        recorder = _Recorder(seats, [stack.enter_context(seat.socket()) for seat in seats])

        played = [recorder.play_game(most_orders, is_rematch=game > 0) for game in range(games)]

    first_game = zip(*recorder.view_sizes[: len(played[0])], strict=True)
    view_sizes = tuple(statistics.median_low(sizes) for sizes in first_game)
    note(
        f"  {sum(map(len, played))} commands. Views of {min(view_sizes):,} to {max(view_sizes):,} B"
    )
    return Script(checkout, scenario, played, view_sizes)


class _Recorder:
    """A seat and a socket for each audience."""

    def __init__(self, seats: list[Any], sockets: list[Any]) -> None:
        self.seats = seats
        self.sockets = sockets
        self.view_sizes: list[list[int]] = []
        self._ids = itertools.count(1)
        for socket in sockets:
            socket.frames.clear()

    @property
    def view(self) -> Any:
        return self.sockets[Audience.GM].view

    def play_game(self, most_orders: int, is_rematch: bool) -> list[Move]:
        moves = [self._record(Audience.GM, {"do": "new_scene"})] if is_rematch else []
        for player, side in zip(_PLAYERS, self.view["sides"], strict=True):
            moves.append(self._record(player, {"do": "take_side", "side": side["id"]}))
        moves.append(self._record(Audience.GM, {"do": "start"}))

        for _ in range(most_orders):
            if self.view["status"] != "playing":
                break
            moves.append(self._record_advised_order())
        return moves

    def _record_advised_order(self) -> Move:
        player = next(each for each in _PLAYERS if self.sockets[each].view["prompts"])
        status, advice = self.seats[player].call("/advice")
        if status != 200:
            raise Failed(f"The recording got no advice: {advice}")
        return self._record(player, advice["command"])

    def _record(self, sender: Audience, fields: dict[str, Any]) -> Move:
        step, is_order = self.view["step"], self.view["status"] == "playing"
        command = msgspec.json.encode({"type": "command", "id": str(next(self._ids)), **fields})

        self.sockets[sender].write(command.decode())
        if not (result := self.sockets[sender].read("result"))["ok"]:
            raise Failed(f"The recording was refused: {result}")
        self.sockets[sender].frames.pop()

        frames = tuple(_sizes_of_new_frames(socket) for socket in self.sockets)
        self.view_sizes.append([len(msgspec.json.encode(each.view)) for each in self.sockets])
        moved_on = self.view["step"] != step or self.view["status"] == "over"
        return Move(sender, command, frames, is_order, resolves=is_order and moved_on)


def _sizes_of_new_frames(socket: Any) -> tuple[int, ...]:
    socket.catch_up()
    frames, socket.frames = socket.frames, []
    return tuple(len(frame.encode()) for frame in frames)
