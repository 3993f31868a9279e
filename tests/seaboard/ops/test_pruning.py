"""Removing old tables."""

import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import psycopg
import pytest
from websockets.exceptions import ConnectionClosed

from tests.seaboard.ops.helpers import error_of, printed, seaboard
from tests.support.client import Duel, until
from tests.support.server import ROOT, Server

PRUNE_PERIODICALLY = f"""
import asyncio, os, sys, django
sys.path.insert(0, {str(ROOT)!r})
os.environ["DJANGO_SETTINGS_MODULE"] = "seaboard.settings"
django.setup()
from seaboard.ops import prune
prune.SECONDS_BETWEEN_RUNS = 0.05
try:
    asyncio.run(asyncio.wait_for(prune.prune_periodically(), 3))
except TimeoutError:
    print("still running")
"""


def days_ago(days):
    return f"{datetime.now(UTC) - timedelta(days=days):%Y-%m-%d %H:%M:%S}"


def backdate(server, table, days):
    change = f"UPDATE tables_storedtable SET updated = '{days_ago(days)}' WHERE id = %s"
    server.query(change, table)


def idle_table(server, days, **pace):
    duel = Duel(server, start=False)
    if pace:
        duel.gm.do("set_pace", **pace)
    duel.gm.do("start")
    backdate(server, duel.gm.table, days)
    return duel.gm.table


def kept(server, rows="tables_storedtable", column="id"):
    return {table for (table,) in server.query(f"SELECT {column} FROM {rows}")}


def prune(server, *flags, **settings):
    return seaboard(server.data, "prune", *flags, **server.settings, **settings)


def prune_periodically(server, **settings):
    program = [sys.executable, "-c", PRUNE_PERIODICALLY]
    return seaboard(server.data, program=program, **server.settings, **settings)


def test_only_idle_tables_go_and_a_dry_run_only_lists_them(either_server):
    server = either_server
    old, recent = idle_table(server, 8), idle_table(server, 6)
    slow = idle_table(server, 8, seconds=14 * 86_400)

    listed = printed(prune(server, "--dry-run", SEABOARD_KEEP_DAYS="7"))
    assert listed.startswith(f"{old}  {days_ago(8)[:10]}  Shannon")
    assert "Would remove 1 table," in listed
    assert old in kept(server)

    assert "Removed 1 table," in printed(prune(server, "--days", 7))
    assert kept(server) == kept(server, "tables_logentry", "table_id") == {recent, slow}


@pytest.mark.slow
def test_a_server_prunes_as_it_starts_and_another_closes_their_sockets(tmp_path):
    with Server(tmp_path) as server:
        silent, talkative = Duel(server).ann, Duel(server).ann
        for seat in (silent, talkative):
            backdate(server, seat.table, 8)
        talkative.do("say", text="Still here")

        with silent.socket() as socket, Server(tmp_path, SEABOARD_KEEP_DAYS="7"):
            with pytest.raises(ConnectionClosed, match="4401"):
                socket.read("pong")
            assert kept(server) == {talkative.table}
            until(lambda: f"Removed table {silent.table}" in server.errors)


def test_an_import_that_was_killed_is_removed_but_not_one_that_is_under_way(tmp_path):
    with Server(tmp_path) as server:
        killed, under_way, old = (idle_table(server, days) for days in (1, 0, 1))
        server.query("UPDATE tables_storedtable SET version = 0 WHERE id != %s", old)

        with Server(tmp_path):
            until(lambda: killed not in kept(server))
        assert kept(server, "tables_logentry", "table_id") == {under_way, old}


@pytest.mark.slow
def test_a_command_that_is_being_stored_saves_its_table(tmp_path, postgres):
    url = postgres.new_database()
    with Server(tmp_path, DATABASE_URL=url) as server:
        table = idle_table(server, 8)
        with ThreadPoolExecutor() as pool, psycopg.connect(url) as player:
            player.execute("UPDATE tables_storedtable SET updated = now()")
            run = pool.submit(prune, server, "--days", 7)
            until(lambda: server.query("SELECT 1 FROM pg_locks WHERE NOT granted"))

        assert "Removed 0 tables" in printed(run.result())
        assert kept(server, "tables_logentry", "table_id") == {table}


@pytest.mark.slow
def test_servers_prune_only_when_asked_and_remove_each_table_once(either_server):
    server = either_server
    old = {idle_table(server, 400) for _ in range(6)}
    assert printed(prune_periodically(server)) == "still running\n"
    assert old <= kept(server)

    with ThreadPoolExecutor() as pool:
        runs = list(
            pool.map(lambda _: prune_periodically(server, SEABOARD_KEEP_DAYS="300"), range(2))
        )

    lines = "".join(run.stderr for run in runs).splitlines()
    assert sorted(line.partition(",")[0] for line in lines) == [
        f"Removed table {table}" for table in sorted(old)
    ]
    assert not old & kept(server)


@pytest.mark.slow
def test_pruning_outlasts_a_database_that_fails(tmp_path):
    run = prune_periodically(Server(tmp_path), SEABOARD_KEEP_DAYS="1")

    assert "The database failed" in run.stderr
    assert run.stdout == "still running\n"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "days", "cause"),
    [
        ([], "", "--days"),
        (["--days", "0"], "", "--days"),
        (["--days", "9" * 12], "", "--days"),
        ([], "0", "SEABOARD_KEEP_DAYS"),
        ([], "a month", "SEABOARD_KEEP_DAYS"),
        ([], "30", "stored nothing"),
    ],
)
def test_a_bad_request_to_prune_is_named(tmp_path, flags, days, cause):
    assert cause in error_of(seaboard(tmp_path, "prune", *flags, SEABOARD_KEEP_DAYS=days))
