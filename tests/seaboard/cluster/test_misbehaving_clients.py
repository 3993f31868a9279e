"""Clients that never read, flood or reconnect all at once, while another table plays."""

import asyncio
import json
import re
import socket
import time
from contextlib import closing, suppress
from pathlib import Path

import pytest
from websockets.asyncio.client import connect
from websockets.client import ClientProtocol
from websockets.exceptions import WebSocketException
from websockets.uri import parse_uri

from tests.support.client import Seat
from tests.support.reconnecting import ReconnectingPlayers
from tests.support.server import Server


class NonReadingClient:
    """A client that says hello over a bare socket, and then reads nothing."""

    def __init__(self, seat):
        self.socket = socket.socket()
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        self.socket.connect(("127.0.0.1", seat.server.port))
        self.protocol = ClientProtocol(parse_uri(url_of(seat)))
        self.protocol.send_request(self.protocol.connect())
        self.socket.sendall(b"".join(self.protocol.data_to_send()))
        self.protocol.receive_data(self.socket.recv(4096))
        self.hello = {"type": "hello", "token": seat.token}
        self.socket.sendall(self.framed(self.hello))

    def framed(self, message):
        self.protocol.send_text(json.dumps(message).encode())
        return b"".join(self.protocol.data_to_send())

    def flood(self, message, megabytes):
        """Send many messages, and return whether the server took them all."""
        frame = self.framed(message)
        self.socket.settimeout(1)
        with suppress(OSError):
            for _ in range(megabytes * 16):
                self.socket.sendall(frame * (65_536 // len(frame)))
            return True
        return False

    def close(self):
        self.socket.close()


def url_of(seat):
    return f"ws://127.0.0.1:{seat.server.port}/ws/tables/{seat.table}"


def test_a_refused_client_on_a_slow_line_is_not_reset_before_it_answers(server):
    stranger = Seat.host(server)
    stranger.token = "not-a-key"

    with closing(NonReadingClient(stranger)) as slow:
        slow.socket.settimeout(15)
        while not slow.protocol.close_rcvd:
            slow.protocol.receive_data(slow.socket.recv(4096))
        time.sleep(1.2)

        assert slow.protocol.close_rcvd.code == 4401
        assert slow.socket.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR) == 0


def megabytes_held(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s+(\d+)", status)[1]) / 1024


@pytest.mark.skipif(not Path("/proc/self/status").exists(), reason="memory is read from /proc")
def test_a_client_that_asks_for_states_and_never_reads_them_is_left_waiting(server):
    """Each hello earns a whole state, so answering them all would take gigabytes."""
    with (
        ReconnectingPlayers(server) as company,
        closing(NonReadingClient(company.duel.sam)) as non_reader,
    ):
        before = megabytes_held(server)

        assert not non_reader.flood(non_reader.hello, megabytes=50)
        company.plays_on(10)
        assert megabytes_held(server) - before < 30


def test_a_client_that_floods_is_disconnected(tmp_path):
    with Server(tmp_path, SEABOARD_LIMITS="on") as server, ReconnectingPlayers(server) as company:
        with closing(NonReadingClient(company.duel.gm.invite("Flo", "spectator"))) as flooder:
            assert not flooder.flood({"type": "point", "x": 1, "y": 1}, megabytes=200)

        assert server.errors == ""


@pytest.mark.parametrize("crowd", [pytest.param(500, marks=pytest.mark.slow), 40])
def test_a_crowd_comes_back_at_once_after_a_restart(tmp_path, crowd):
    async def come_back(seat):
        while True:
            with suppress(OSError, WebSocketException):
                link = await connect(url_of(seat), proxy=None, open_timeout=60)
                await link.send(json.dumps({"type": "hello", "token": seat.token}))
                return link, json.loads(await link.recv())
            await asyncio.sleep(0.2)

    async def stampede(seats):
        arrivals = await asyncio.gather(*map(come_back, seats))
        for link, _ in arrivals:
            link.transport.abort()
        return [state["you"]["name"] for _, state in arrivals]

    with Server(tmp_path, SEABOARD_LIMITS="on") as server, ReconnectingPlayers(server) as company:
        names = [f"Watcher {number}" for number in range(crowd)]
        seats = [company.duel.gm.invite(name, "spectator") for name in names]
        server.kill()
        server.start()

        assert asyncio.run(asyncio.wait_for(stampede(seats), 90)) == names
        assert server.errors == ""
