"""Seaboard behind a real PgBouncer in transaction mode, where a session is not one's own."""

import json
from contextlib import ExitStack
from select import select

import psycopg
import pytest

from tests.seaboard.ops.helpers import printed, seaboard
from tests.support.client import Duel, Seat
from tests.support.server import Server
from tests.support.services import PgBouncer

pytestmark = pytest.mark.slow

LEFT_BEHIND = """
    SELECT name FROM pg_settings WHERE source = 'session' AND setting != reset_val
        AND name NOT IN ('application_name', 'client_encoding', 'TimeZone')
    UNION ALL SELECT 'a lock' FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid()
    UNION ALL SELECT statement FROM pg_cursors WHERE name != ''
    UNION ALL SELECT statement FROM pg_prepared_statements
"""
"""PgBouncer itself sets the three settings that are excepted, for each client."""


def left_behind(url):
    with psycopg.connect(url, autocommit=True) as database:
        return database.execute(LEFT_BEHIND).fetchall()


def test_servers_start_together_and_play_and_then_another_starts(postgres, tmp_path):
    with PgBouncer(postgres, connections=3) as pool, ExitStack() as stack:
        url = pool.new_database()
        one, two, three = (Server(tmp_path / name, DATABASE_URL=url) for name in "123")
        with psycopg.connect(url) as first, psycopg.connect(url) as second:
            for client in (first, second):  # The pool now has two connections to take in turn.
                client.execute("SELECT 1")

        for server in (one, two):
            server.launch()
            stack.callback(server.kill)
        for server in (one, two):
            assert select([server.process.stdout], [], [], 30)[0], "it hangs"
            server.wait_until_ready()

        duel = Duel(one)
        duel.bob.server = two
        duel.ann.answer(plots={"shannon": "L1R1"})
        duel.bob.answer()
        duel.sam.server = stack.enter_context(three)

        assert "Shannon sails L1R1." in duel.sam.state()["log"][-1]["text"]
        assert {server.errors for server in (one, two, three)} == {""}


def test_every_command_works_and_leaves_nothing_on_the_pooled_connection(postgres, tmp_path):
    with PgBouncer(postgres, connections=1) as pool:
        old, new = ({"DATABASE_URL": pool.new_database()} for _ in range(2))
        name = old["DATABASE_URL"].rpartition("/")[2]
        postgres.run(f"ALTER DATABASE {name} SET timezone = 'Asia/Tokyo'")

        with Server(tmp_path / "old", **old) as server:
            duel = Duel(server)
            for _ in range(10):  # psycopg would prepare a statement after five uses.
                duel.ann.do("say", text="Ahoy")
            state = duel.gm.state()
            exported = printed(seaboard(server.data, "export", duel.gm.table, **old))
            printed(seaboard(server.data, "backup", tmp_path / "backup", **old))
            assert (json.loads(exported)["seaboard"], server.errors) == ("table", "")

        printed(seaboard(tmp_path / "new", "restore", tmp_path / "backup", **new))
        with Server(tmp_path / "new", **new) as server:
            assert Seat(server, duel.gm.table, duel.gm.token).state() == state

        assert left_behind(old["DATABASE_URL"]) == left_behind(new["DATABASE_URL"]) == []
