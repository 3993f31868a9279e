"""A fault in the rules, met by the computer or the clock on a real server."""

import json
from datetime import UTC, datetime, timedelta

import pytest

from tests.support.client import Duel, until
from tests.support.faults import FAULTY, lines_of
from tests.support.room import AMERICA
from tests.support.server import Server

pytestmark = pytest.mark.slow

AN_HOUR_AGO = (datetime.now(UTC) - timedelta(hours=1)).strftime("%Y-%m-%dT%H:%M:%SZ")


@pytest.fixture
def faulty(tmp_path, storage):
    with Server(tmp_path, FAULTY, **storage()) as server:
        (tmp_path / "broken.txt").write_text(AMERICA)
        yield server


def backdate(server, moment):
    """Restart with a moment of the room put an hour back, everything due, and no time owed."""
    server.kill()
    server.query("UPDATE tables_storedtable SET room = replace(room, %s, %s)", moment, AN_HOUR_AGO)
    for column in ("deadline", "computer_due"):
        server.query(
            f"UPDATE tables_storedtable SET {column} = '2000-01-01 00:00:00' "
            f"WHERE {column} IS NOT NULL"
        )
    server.query("DELETE FROM tables_heartbeat")
    server.query("INSERT INTO tables_heartbeat (id, at) VALUES (1, '2999-01-01 00:00:00')")
    server.start()


def room_of(server):
    return json.loads(server.query("SELECT room FROM tables_storedtable")[0][0])


def is_postponed(server, column):
    """Return whether the next try is minutes away."""
    soon = (datetime.now(UTC) + timedelta(minutes=2)).strftime("%Y-%m-%d %H:%M:%S")
    return server.query(f"SELECT 1 FROM tables_storedtable WHERE {column} > '{soon}'")


def test_the_table_is_told_and_plays_on_once_the_cause_is_gone(faulty):
    duel = Duel(faulty, seed=1)
    duel.gm.do("give_side", side=AMERICA, to="computer")
    assert until(lambda: duel.gm.view.get("stall")) == {"cause": "computer", "side": AMERICA}

    for tries in range(2, 5):
        duel.gm.do("say", text="Try again")
        until(lambda tries=tries: len(lines_of(faulty, "failures.txt")) >= tries)
    assert faulty.errors.count("Traceback") == 1

    (faulty.data / "broken.txt").unlink()
    until(lambda: not duel.gm.view["waiting"]["computer"])
    assert "stall" not in duel.gm.view


def test_a_long_failure_is_seldom_tried_even_by_a_new_process_but_at_once_for_a_visitor(faulty):
    duel = Duel(faulty, seed=1)
    duel.gm.do("give_side", side=AMERICA, to="computer")
    until(lambda: duel.gm.view.get("stall"))

    backdate(faulty, room_of(faulty)["computer_stall"]["since"])
    until(lambda: is_postponed(faulty, "computer_due"))

    (faulty.data / "broken.txt").unlink()
    until(lambda: "stall" not in duel.gm.view)


def test_a_clock_that_fails_is_reported_and_retried_later(faulty):
    duel = Duel(faulty, seed=1)
    duel.gm.do("set_pace", seconds=600)
    duel.ann.answer()

    backdate(faulty, room_of(faulty)["countdowns"][AMERICA]["deadline"])
    assert until(lambda: duel.ann.view.get("stall")) == {"cause": "clock"}
    assert faulty.errors.count("Traceback") == 1

    backdate(faulty, room_of(faulty)["clock_stall"])
    until(lambda: is_postponed(faulty, "deadline"))

    (faulty.data / "broken.txt").unlink()
    duel.bob.answer()
    assert "stall" not in duel.ann.view
