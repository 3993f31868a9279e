"""On PostgreSQL, a process that stops while it holds a table makes only that table wait."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import psycopg
import pytest

from tests.support.client import Duel, Seat, until
from tests.support.clocks import AN_HOUR_LATER
from tests.support.faults import FAULTY

pytestmark = pytest.mark.slow


@pytest.fixture
def url(postgres):
    return postgres.new_database()


@pytest.fixture
def pool():
    with ThreadPoolExecutor() as pool:
        yield pool


@contextmanager
def holding(url, statement, *values):
    """Leave a transaction open, as a stopped process does, and then take it back."""
    with psycopg.connect(url) as other:
        other.execute(statement, values)
        yield
        other.rollback()


def plays_on_while(waiting, seat):
    """Check that a seat's table is served, from once a request is stuck and while it stays so."""
    stuck = "SELECT 1 FROM pg_locks WHERE NOT granted"
    until(lambda: seat.server.query(stuck))
    for number in range(10):
        seat.do("say", text=str(number))
    assert not waiting.done()


def test_other_tables_play_on_and_the_held_one_follows_when_it_is_let_go(start, url, pool):
    frozen, healthy = start(program=FAULTY, DATABASE_URL=url)
    held, other = Seat.host(healthy), Seat.host(healthy)
    freezing = pool.submit(Seat(frozen, held.table, held.token).do, "say", text="Freeze")
    until((frozen.data / "frozen.txt").exists)

    waiting = pool.submit(held.do, "say", text="Ahoy")
    plays_on_while(waiting, other)
    assert held.view["status"] == "lobby"

    os.kill(frozen.process.pid, signal.SIGCONT)
    assert (freezing.result(), waiting.result()) == (None, None)
    assert [entry["text"] for entry in held.state()["log"][-2:]] == ["Freeze", "Ahoy"]
    assert healthy.errors == ""


def test_neither_an_export_nor_a_new_invite_holds_up_other_tables(start, url, pool):
    (server,) = start(1, program=FAULTY, DATABASE_URL=url)
    held, other = Seat.host(server), Seat.host(server)
    server.query("DELETE FROM tables_invite WHERE table_id = %s", held.table)

    with holding(url, "SELECT 1 FROM tables_storedtable WHERE id = %s FOR UPDATE", held.table):
        assert held.call("/export")[0] == 200
        waiting = pool.submit(held.call, "/links")
        plays_on_while(waiting, other)
    assert waiting.result()[0] == 200


def test_a_table_that_stays_held_is_refused_with_the_cause(start, url):
    (server,) = start(1, program=FAULTY, DATABASE_URL=url, PATIENCE="0.2")
    held = Seat.host(server)
    with holding(url, "UPDATE tables_storedtable SET format = format"):
        status, answer = held.send("say", text="Ahoy")

    assert (status, answer["retry"]) == (503, True)
    assert "another of the server's processes" in answer["error"]
    held.do("say", text="Ahoy")


def test_a_held_table_does_not_keep_lost_time_from_the_others_nor_lose_its_own(start, url):
    (server,) = start(1, DATABASE_URL=url)
    held, other = Duel(server), Duel(server)
    for duel in (held, other):
        duel.gm.do("set_pace", seconds=600)
    before = {duel: duel.ann.view["deadline"] for duel in (held, other)}

    server.kill()
    with holding(url, "UPDATE tables_storedtable SET format = 1 WHERE id = %s", held.gm.table):
        server.program = AN_HOUR_LATER
        server.start()
        until(lambda: other.ann.view["deadline"] != before[other])

    until(lambda: held.ann.view["deadline"] != before[held])
    assert "time runs out" not in str([duel.gm.state()["log"] for duel in (held, other)])
    assert server.errors == ""
