"""Each fault strikes during play. The stored record and every view are then checked."""

import random
import resource
import time
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.client import until
from tests.support.reconnecting import ReconnectingPlayers
from tests.support.services import Postgres, Redis

STORAGE_IS_FAILING = "The server's storage is failing. No game is lost: try again in a moment."


@pytest.mark.parametrize("kills", [2, pytest.param(50, marks=pytest.mark.slow)])
def test_a_server_is_killed_at_random_moments(start, storage, kills):
    """On SQLite it is the only one. On PostgreSQL its people move to another."""
    servers, dice = start(2 if storage else 1, **storage), random.Random(kills)
    with ReconnectingPlayers(*servers) as company:
        for kill in range(kills):
            time.sleep(dice.uniform(0, 0.2))
            victim = servers[kill % len(servers)]
            victim.kill()
            victim.start()
            company.plays_on(1)

    assert {server.errors for server in servers} == {""}


def test_a_server_that_is_told_to_stop_closes_its_sockets_cleanly(start, storage):
    (server,) = start(1, **storage)
    with ReconnectingPlayers(server) as company, company.duel.sam.socket() as socket:
        socket.acknowledges = False
        server.process.terminate()
        with pytest.raises(ConnectionClosed, match="4012"):
            socket.read("nothing")
        assert server.process.wait(timeout=15) == 0

        server.kill()
        server.start()

    assert server.errors == ""


def test_redis_stops_and_starts_and_then_postgresql(start):
    with Postgres() as postgres, Redis() as redis, ExitStack() as stack:
        servers = start(DATABASE_URL=postgres.new_database(), REDIS_URL=redis.url)
        company = stack.enter_context(ReconnectingPlayers(*servers))
        duel = company.duel
        duel.sam.server = servers[1]
        sam, gm = stack.enter_context(duel.sam.socket()), stack.enter_context(duel.gm.socket())

        redis.stop()
        company.plays_on(10)
        assert company.put_off == set()

        redis.start()
        until(lambda: hears_a_ping(gm, sam))

        postgres.stop()
        until(lambda: company.put_off)
        assert duel.ann.send("say", text="Ahoy") == (
            503,
            {"ok": False, "error": STORAGE_IS_FAILING, "retry": True},
        )
        assert servers[0].fetch("/healthz").status == 503
        postgres.start()

    assert company.put_off == {STORAGE_IS_FAILING}
    assert not any("Traceback" in server.errors for server in servers)


def hears_a_ping(pointer, hearer):
    """Return whether a ping on the chart arrives.

    It is not stored, so only Redis can have carried it.
    """
    pointer.write({"type": "point", "x": 1, "y": 1})
    pointer.catch_up()
    hearer.catch_up()
    return any('"point"' in frame for frame in hearer.frames)


def test_two_start_on_one_new_sqlite_file_and_a_watcher_is_told_without_redis(start):
    servers = start()
    with ReconnectingPlayers(*servers) as company:
        company.plays_on(10)

    duel = company.duel
    duel.sam.server = servers[1]
    with duel.sam.socket() as sam:
        duel.ann.do("say", text="Ahoy")
        assert sam.read("update")["log"][0]["text"] == "Ahoy"
    assert {server.errors for server in servers} == {""}


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux can limit another process")
@pytest.mark.parametrize(
    "room", [4096, pytest.param(0, marks=pytest.mark.slow)], ids=["full", "unwritable"]
)
def test_the_disk_takes_no_more(start, room):
    """The system refuses the server's writes past a size: part of a transaction, or any at all."""
    (server,) = start(1)
    limits = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    with ReconnectingPlayers(server) as company:
        written = (server.data / "seaboard.sqlite3-wal").stat().st_size
        resource.prlimit(
            server.process.pid, resource.RLIMIT_FSIZE, (room and written + room, limits[1])
        )
        until(lambda: all(hand.put_off for hand in company.hands))
        assert company.duel.sam.view["status"]

        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)

    assert company.put_off == {STORAGE_IS_FAILING}


@pytest.mark.slow
def test_postgresql_turns_read_only(start):
    def set_read_only(value):
        postgres.run(
            "SET default_transaction_read_only = off",
            f"ALTER SYSTEM SET default_transaction_read_only = {value}",
            "SELECT pg_reload_conf()",
        )

    with Postgres() as postgres:
        (server,) = start(1, DATABASE_URL=postgres.new_database())
        with ReconnectingPlayers(server) as company:
            set_read_only("on")
            until(lambda: all(hand.put_off for hand in company.hands))
            assert company.duel.sam.view["status"]

            set_read_only("off")

    assert company.put_off == {STORAGE_IS_FAILING}
