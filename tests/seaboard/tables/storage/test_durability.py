"""Nothing that was acknowledged is lost."""

import json
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.client import Duel, Seat
from tests.support.server import MANAGE, Server, environment

SAVED = sorted((Path(__file__).parents[1] / "saved").glob("*.sql"))


def database(folder):
    return closing(sqlite3.connect(folder / "seaboard.sqlite3", isolation_level=None))


def said(seat):
    log = seat.state()["log"]
    while log[0]["n"] > 1:
        log = seat.call(f"/log?before={log[0]['n']}")[1]["log"] + log
    return [entry["text"] for entry in log if entry["kind"] == "say"]


def test_a_killed_server_comes_back_as_it_was_and_a_repeated_id_still_acts_once(own_server):
    duel = Duel(own_server)
    cast = duel.gm, duel.ann, duel.bob, duel.sam
    duel.ann.answer(plots={"shannon": "L1R1"})
    duel.bob.do("say", id="once", text="Ahoy")
    before = [seat.state() for seat in cast]

    own_server.kill()
    own_server.start()
    duel.bob.do("say", id="once", text="Ahoy")

    assert [seat.state() for seat in cast] == before
    duel.bob.answer()
    assert "Shannon sails L1R1." in duel.sam.state()["log"][-1]["text"]


def test_a_command_that_cannot_be_stored_is_told_to_nobody_and_can_be_sent_again(own_server):
    """The log is the last that a command writes."""
    duel = Duel(own_server)
    own_server.query("ALTER TABLE tables_logentry RENAME TO mislaid")
    status, answer = duel.ann.send("say", id="a", text="Ahoy")
    assert (status, answer["retry"], said(duel.bob)) == (503, True, [])

    own_server.query("ALTER TABLE mislaid RENAME TO tables_logentry")
    duel.ann.do("say", id="a", text="Ahoy")
    assert said(duel.bob) == ["Ahoy"]


SHIPS_ARE = {"skirmish": "ours", "scalawag": "sheets"}
"""What a game's view calls the ships of its state."""


def holds(whole, part):
    """Return whether all that was stored is still there. Fields may have been added."""
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], inner) for key, inner in part.items())
    return whole == part


@pytest.mark.parametrize("dump", SAVED, ids=lambda dump: dump.stem)
def test_a_table_saved_in_each_format_opens_whole_and_plays_on(tmp_path, dump):
    with database(tmp_path) as db:
        db.executescript(dump.read_text("utf-8"))
        keys = db.execute(
            "SELECT table_id, token FROM tables_storedseat ORDER BY number"
        ).fetchall()
        saved = json.loads(db.execute("SELECT state FROM tables_storedscene").fetchone()[0])

    with Server(tmp_path) as server:
        gm, ann, bob, sam = (Seat(server, *key) for key in keys)
        if ships_are := SHIPS_ARE.get(gm.view["ruleset"]):
            saved[ships_are] = saved["ships"]
        shown = [
            part
            for part in ("turn", "sea", "secrets", "accounts", *SHIPS_ARE.values())
            if saved.get(part)
        ]
        assert holds(gm.view["game"], {part: saved[part] for part in shown})
        assert said(sam) == ["Ahoy"]

        first = gm.view["turn"]
        while (view := gm.view)["status"] == "playing" and view["turn"] < first + 2:
            for seat in (gm, ann, bob):
                if seat.default():
                    seat.answer()
        assert view["turn"] > first or view["status"] == "over"


def test_a_failed_upgrade_leaves_the_old_data_as_it_was(tmp_path):
    with database(tmp_path) as db:
        db.executescript("CREATE TABLE tables_invite (mine); INSERT INTO tables_invite VALUES (1)")
        before = list(db.iterdump())

    command = [*MANAGE, "serve", "--port", "0", "--data", tmp_path]
    run = subprocess.run(command, env=environment(), capture_output=True, text=True, timeout=60)

    assert run.returncode == 1
    assert "could not be upgraded" in run.stderr
    assert list((tmp_path / "backups").iterdir()) == []
    with database(tmp_path) as db:
        assert list(db.iterdump()) == before
