"""The limits on tables, seats and sockets, on a server where they are low."""

import socket
import sys
import time
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.client import Duel, Seat, Socket, until
from tests.support.server import DUEL, ROOT, Server


@pytest.fixture(scope="module")
def low_limits(tmp_path_factory):
    program = [sys.executable, str(ROOT / "tests/support/servers/low_limits_server.py")]
    with Server(tmp_path_factory.mktemp("cramped"), program, SEABOARD_LIMITS="on") as server:
        yield server
        assert server.errors == ""


@pytest.fixture
def duel(low_limits):
    duel = Duel(low_limits)
    yield duel
    duel.gm.do("delete_table")


def test_a_full_table_still_takes_spectators_until_it_has_no_seats(low_limits, duel):
    def join(role):
        return low_limits.call("/api/join", {"invite": duel.gm.invites[role], "name": "Cat"})

    assert "it seats 3 players. You can still watch." in join("player")[1]["error"]
    assert join("spectator")[0] == 200
    assert "it has given out 5 seats" in join("spectator")[1]["error"]


def test_a_full_server_takes_no_table_until_one_is_deleted(low_limits, duel):
    hosts = [Seat.host(low_limits) for _ in range(2)]
    new = low_limits.call("/api/tables", {"scenario": DUEL, "name": "Cat", "role": "gm"})
    imported = low_limits.call("/api/import", duel.gm.call("/export")[1])

    for status, answer in (new, imported):
        assert (status, "it keeps 3 tables" in answer["error"]) == (409, True)
    for host in hosts:
        host.do("delete_table")
    Seat.host(low_limits).do("delete_table")


@pytest.mark.skipif(sys.platform != "linux", reason="it needs more than one loopback address")
def test_sockets_are_limited_for_an_address_and_for_the_process(low_limits, duel):
    def come_from(address):
        link = socket.create_connection(("127.0.0.1", low_limits.port), source_address=(address, 0))
        return Socket(low_limits, duel.gm.table, sock=link)

    def refusal(address):
        with come_from(address) as one_more:
            answer = one_more.read()
            with pytest.raises(ConnectionClosed, match="4429"):
                one_more.read()
        return answer["error"]

    with ExitStack() as stack:
        for _ in range(2):
            stack.enter_context(duel.ann.socket())
        assert "one address may have 2 open" in refusal("127.0.0.1")

        stack.enter_context(come_from("127.0.0.2")).catch_up()
        assert "This server is full: it holds 3 sockets" in refusal("127.0.0.3")

    with duel.ann.socket() as ann:
        assert ann.command("say", text="Room again")["ok"]


def test_a_table_leaves_memory_once_nobody_is_at_it(low_limits, duel):
    """A change behind the server's back shows only when the table is loaded anew."""

    def name_after_a_rest():
        time.sleep(1)
        return duel.ann.state()["you"]["name"]

    with duel.sam.socket():
        low_limits.query(
            "UPDATE tables_storedtable SET room = replace(room, '\"Ann\"', '\"Anne\"')"
        )
        assert name_after_a_rest() == "Ann"

    until(lambda: name_after_a_rest() == "Anne")
