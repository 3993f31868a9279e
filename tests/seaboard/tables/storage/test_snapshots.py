"""Turns that are stored as patches: their replays, their damage, their export and their upgrade."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec

from seaboard.tables.storage.patches import patched
from tests.support.client import Seat
from tests.support.damage import CUT_SHORT, at_turn, overwrite, stored
from tests.support.games import largest
from tests.support.server import Server
from tests.support.transfer import exported, imported, play_until, verified

RACE = msgspec.to_builtins(largest.voyage(breadth=48))
"""Its twelve ships make a state that is large enough to be patched."""
RELEASED = Path(__file__).parents[1] / "saved" / "format-1-race.sql"


def start_of(seat, day):
    """Return the game as a day began, which is how the day before it ended."""
    status, frame = seat.call(f"/replay?turn={day - 1}")
    return frame["view"]["game"] if status == 200 else None


def test_each_turn_replays_as_it_was_seen_across_a_rewind_a_restart_and_an_import(own_server):
    table, seen = at_turn(own_server, 1, RACE), {}
    gm = table.gm

    def play(days):
        for day in days:
            play_until(day, gm, table.ann, table.bob)
            seen[day] = gm.view["game"]

    play(range(1, 6))
    gm.do("rewind", turn=3)
    play([3])
    own_server.kill()
    own_server.start()
    play(range(4, 8))

    bases = stored(gm, "snapshot", "base", "TRUE ORDER BY version")
    assert bases[0] is None
    assert None not in bases[1:3] + bases[6:8]
    file = exported(gm)
    assert any("patch" in turn for turn in file["scenes"][0]["turns"])
    for seat in (gm, imported(own_server, file)["Gwen"]):
        assert {day: start_of(seat, day) for day in seen} == seen


def test_a_damaged_patch_loses_only_its_own_turn(own_server):
    gm = at_turn(own_server, 4, RACE).gm
    overwrite(gm, "snapshot", "state", CUT_SHORT, "turn = 2 AND base IS NOT NULL")

    assert [bool(start_of(gm, day)) for day in range(1, 5)] == [True, False, True, True]
    rows = [row for row in exported(gm)["unreadable"] if row["row"] == "turn"]
    assert [(row["turn"], row.get("base")) for row in rows] == [(1, None), (2, rows[0]["moment"])]


def test_turns_that_follow_the_damage_of_a_base_do_not_depend_on_it(own_server):
    table = at_turn(own_server, 2, RACE)
    overwrite(table.gm, "snapshot", "state", CUT_SHORT, "turn = 1")

    play_until(4, table.gm, table.ann, table.bob)

    assert [bool(start_of(table.gm, day)) for day in range(1, 5)] == [False, False, True, True]


def test_a_released_tables_turns_become_patches_and_lose_nothing(tmp_path):
    with closing(sqlite3.connect(tmp_path / "seaboard.sqlite3")) as db:
        db.executescript(RELEASED.read_text("utf-8"))
        before = dict(db.execute("SELECT version, state FROM tables_snapshot"))
        key = db.execute("SELECT table_id, token FROM tables_storedseat").fetchone()

    with Server(tmp_path) as server:
        rows = server.query("SELECT version, base, state FROM tables_snapshot")
        after = {at: patched(before[base], state) if base else state for at, base, state in rows}
        assert after == before
        assert sum(len(state) for _, _, state in rows) < sum(map(len, before.values())) / 2

        gm = Seat(server, *key)
        assert [start_of(gm, day)["turn"] for day in range(1, 7)] == [1, 2, 3, 4, 5, 6]
        gm.do("end_scene")
        file = exported(gm)
        printed, error = verified(tmp_path, file)
        assert ("rolls are true" in printed, error) == (True, None)
        (room,) = map(json.loads, stored(gm, "storedtable", "room"))
        assert room["size"] >= len(json.dumps(file["logs"]))
