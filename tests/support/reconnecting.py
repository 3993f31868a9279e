"""A table whose people go on playing whatever befalls the servers, as the page would."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count, cycle

from websockets.exceptions import WebSocketException

from tests.support.client import Duel, Seat, Socket, until

_SECONDS_BETWEEN_TRIES = 0.03


class ReconnectingPlayer:
    """A player who gives orders and chats, and resends what was not answered to the next server."""

    def __init__(self, seat, servers):
        self.seat, self.servers = seat, cycle(servers)
        self.acknowledged, self.put_off = [], set()
        self.socket, self.is_done = None, False
        self.number = seat.state()["you"]["seat"]

    def play(self):
        for turn in count():
            last = self.is_done
            command = {"type": "command", "id": f"{self.number}-{turn}"} | self._choose(turn)
            if self._insist(command)["ok"]:
                self.acknowledged.append(command)
            if last:
                return
            time.sleep(0.01)

    def _choose(self, turn):
        view = self.socket.view if self.socket and turn % 2 else None
        if view and self.seat.invites and view["status"] != "playing":
            return {"do": "start" if view["status"] == "lobby" else "new_scene"}
        for prompt in view["prompts"] if view else ():
            if prompt["seat"] == self.number:
                return prompt["default"]
        return {"do": "say", "text": f"line {self.number}-{turn}"}

    def _insist(self, command):
        deadline = time.monotonic() + 40
        while not (answer := self._try(command)) or answer.get("retry"):
            assert time.monotonic() < deadline, f"never answered: {answer}"
            time.sleep(_SECONDS_BETWEEN_TRIES)
        return answer

    def _try(self, command):
        with suppress(OSError, WebSocketException):
            if self.socket is None:
                self.server = next(self.servers)
                self.socket = Socket(self.server, self.seat.table)
                self.socket.write({"type": "hello", "token": self.seat.token})
            self.socket.write(command)
            answer = self.socket.read("result")
            if answer.get("retry"):
                self.put_off.add(answer["error"])
            if self.socket.view is not None:
                return answer
        self.leave()
        return None

    def leave(self):
        if self.socket:
            self.socket.connection.close()
        self.socket = None


class ReconnectingPlayers:
    """A table in play. On exit it checks that nothing was lost, doubled or never sent."""

    def __init__(self, *servers):
        self.servers = servers
        self.duel = Duel(servers[0], scenario="wsim/even-match")
        self.table = self.duel.gm.table
        cast = self.duel.gm, self.duel.ann, self.duel.bob, self.duel.sam
        self.hands = [
            ReconnectingPlayer(seat, servers[at % len(servers) :] + servers[: at % len(servers)])
            for at, seat in enumerate(cast)
        ]

    def __enter__(self):
        self._pool = ThreadPoolExecutor(len(self.hands))
        self._playing = [self._pool.submit(hand.play) for hand in self.hands]
        self.plays_on()
        return self

    def __exit__(self, kind, *error):
        try:
            if kind is None:
                self.plays_on()
                self._stop()
                self._check_the_record()
                self._check_the_views()
        finally:
            self._stop()
            for hand in self.hands:
                hand.leave()

    @property
    def put_off(self):
        """Return the reasons that the servers gave for trying again."""
        return set().union(*(hand.put_off for hand in self.hands))

    def plays_on(self, commands=4):
        """Wait until everyone has had that many more commands acknowledged."""
        goals = {hand: len(hand.acknowledged) + commands for hand in self.hands}

        def have_played():
            for playing in self._playing:
                assert not playing.done(), playing.exception()
            return all(len(hand.acknowledged) >= goal for hand, goal in goals.items())

        until(have_played, seconds=40)

    def _stop(self):
        for hand in self.hands:
            hand.is_done = True
        self._pool.shutdown()

    def _check_the_record(self):
        for playing in self._playing:
            playing.result()
        query = self.servers[0].query
        stored = query(
            "SELECT seat, key FROM tables_storedcommand WHERE table_id = %s ORDER BY version",
            self.table,
        )
        entries = query(
            "SELECT body FROM tables_logentry WHERE table_id = %s AND audience = 'gm' "
            "ORDER BY position",
            self.table,
        )
        lines = [json.loads(body)["text"] for (body,) in entries]

        for hand in self.hands:
            mine = f"{hand.number}-"
            assert [key for _, key in stored if key.startswith(mine)] == [
                command["id"] for command in hand.acknowledged
            ]
            assert [line for line in lines if line.startswith(f"line {mine}")] == [
                command["text"] for command in hand.acknowledged if command["do"] == "say"
            ]
        assert any(command["do"] == "plot" for hand in self.hands for command in hand.acknowledged)

    def _check_the_views(self):
        for hand in self.hands:
            elsewhere = next((s for s in self.servers if s is not hand.server), hand.server)
            fresh = Seat(elsewhere, self.table, hand.seat.token)
            until(lambda hand=hand, fresh=fresh: hand.socket.equals_fresh_load(fresh))
