"""Recording a script. The skilled captain advises every order, so no timed run has to think."""

import itertools
import statistics
import time
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import msgspec
from websockets.sync.client import ClientConnection, connect

from benchmarks.crowd.on_seaboard import player_names, serving
from benchmarks.crowd.processes import note
from benchmarks.crowd.script import SEED, Audience, Failed, Move, Scenario, Script
from benchmarks.crowd.table import TIMEOUT_SECONDS
from benchmarks.crowd.websocket import HOST
from tests.support.client import Seat, merged

_SECONDS_BETWEEN_LOOKS = 0.1


def record_script(checkout: Path, scenario: Scenario, games: int, most_orders: int = 500) -> Script:
    """Play some games on a real server, and return every command and its frames' sizes."""
    name = scenario if isinstance(scenario, str) else f"a variant of {scenario['id']}"
    note(f"  Recording {name}")
    with serving(checkout) as server, ExitStack() as stack:
        gm = Seat.host(server, scenario=scenario, seed=SEED)
        players = map(gm.invite, player_names(len(gm.view["sides"])))
        seats = [gm, *players, gm.invite("Watcher", "spectator")]

        url = f"ws://{HOST}:{server.port}/ws/tables/{gm.table}"
        sockets = (connect(url, proxy=None, max_size=None, max_queue=None) for _ in seats)
        recorder = _Recorder(list(map(Listener, seats, map(stack.enter_context, sockets))))

        played = [recorder.play_game(most_orders, is_rematch=game > 0) for game in range(games)]
        turn = recorder.view["turn"]

    first_game = zip(*recorder.view_sizes[: len(played[0])], strict=True)
    view_sizes = tuple(statistics.median_low(sizes) for sizes in first_game)
    note(
        f"  {sum(map(len, played))} commands. Views of {min(view_sizes):,} to {max(view_sizes):,} B"
    )
    return Script(checkout, scenario, played, view_sizes, turn)


class Listener:
    """A seat's socket, which keeps its view and the size of each state and update that it gets."""

    def __init__(self, seat: Seat, socket: ClientConnection) -> None:
        self.seat = seat
        self.view: Any = None
        self._socket = socket
        self._sizes: list[int] = []
        self._is_in_pieces = False
        self._write({"type": "hello", "token": seat.token})
        self.take_sizes()

    def command(self, command: bytes) -> None:
        """Send a command, and fail unless it is accepted."""
        self._socket.send(command.decode())
        if not (result := self._read_until("result"))["ok"]:
            raise Failed(f"The recording was refused: {result}")

    def catch_up(self) -> None:
        """Read all that was sent before now."""
        self._write({"type": "ping"})
        self._read_until("pong")
        while self._is_in_pieces:
            self._read_until("update")

    def take_sizes(self) -> tuple[int, ...]:
        """Return the sizes of the messages since the last call, each with its pieces joined."""
        self.catch_up()
        sizes, self._sizes = self._sizes, []
        return tuple(sizes)

    def _write(self, message: dict[str, Any]) -> None:
        self._socket.send(msgspec.json.encode(message).decode())

    def _read_until(self, kind: str) -> Any:
        while True:
            data = self._socket.recv(TIMEOUT_SECONDS, decode=False)
            frame = msgspec.json.decode(data)
            if frame["type"] in ("state", "update"):
                self._keep(frame, len(data))
            if frame["type"] == kind:
                return frame

    def _keep(self, frame: dict[str, Any], size: int) -> None:
        is_state = frame["type"] == "state"
        self.view = frame["view"] if is_state else merged(self.view, frame.get("view", {}))
        self._sizes.append(size + (self._sizes.pop() if self._is_in_pieces else 0))
        self._is_in_pieces = frame.get("more", False)
        if not self._is_in_pieces:
            self._write({"type": "seen", "rev": frame["rev"]})


class _Recorder:
    """A listener for each audience, in the order of `Audience`."""

    def __init__(self, listeners: list[Listener]) -> None:
        self.listeners = listeners
        self.view_sizes: list[list[int]] = []
        self._ids = itertools.count(1)
        self._players = range(Audience.FIRST, len(listeners) - 1)

    @property
    def view(self) -> Any:
        return self.listeners[Audience.GM].view

    def play_game(self, most_orders: int, is_rematch: bool) -> list[Move]:
        moves = [self._record(Audience.GM, {"do": "new_scene"})] if is_rematch else []
        for player, side in zip(self._players, self.view["sides"], strict=True):
            moves.append(self._record(player, {"do": "take_side", "side": side["id"]}))
        moves.append(self._record(Audience.GM, {"do": "start"}))

        while self.view["status"] == "playing" and sum(m.is_order for m in moves) < most_orders:
            moves.append(self._record_order(self._asked()[0]))
        return moves

    def _asked(self) -> list[int]:
        return [
            each for each in (*self._players, Audience.GM) if self.listeners[each].view["prompts"]
        ]

    def _record_order(self, sender: int) -> Move:
        """Record the captain's advice for a player, or the default answer for the GM."""
        if sender == Audience.GM:
            return self._record(sender, self.view["prompts"][0]["default"])

        status, advice = self.listeners[sender].seat.call("/advice")
        if status != 200:
            raise Failed(f"The recording got no advice: {advice}")
        return self._record(sender, advice["command"])

    def _record(self, sender: int, fields: dict[str, Any]) -> Move:
        step, is_order = self.view["step"], self.view["status"] == "playing"
        command = msgspec.json.encode({"type": "command", "id": str(next(self._ids)), **fields})

        self.listeners[sender].command(command)
        pauses = self._wait_until_asked()
        frames = tuple(listener.take_sizes() for listener in self.listeners)
        self.view_sizes.append([len(msgspec.json.encode(each.view)) for each in self.listeners])
        moved_on = self.view["step"] != step or self.view["status"] == "over"
        return Move(
            sender, command, frames, is_order, resolves=is_order and moved_on, pauses=pauses
        )

    def _wait_until_asked(self) -> bool:
        """Wait through any turns that need nobody's order, and return whether there were some."""
        for look in range(round(TIMEOUT_SECONDS / _SECONDS_BETWEEN_LOOKS)):
            for listener in self.listeners:
                listener.catch_up()
            if self.view["status"] != "playing" or self._asked():
                return look > 0
            time.sleep(_SECONDS_BETWEEN_LOOKS)
        raise Failed("The recorded game asks nobody for an order.")
