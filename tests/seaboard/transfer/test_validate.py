"""An import refuses a file that is malformed or contradicts itself."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from threading import Event

import pytest

from rules.core.refusals import Refusal
from seaboard.transfer.importer import validate_import
from seaboard.transfer.reading import read_export
from tests.support.client import Seat
from tests.support.server import Server
from tests.support.transfer import exported, imported

SAVED = Path(__file__).parent / "saved"
GONE = object()
STATE = "scenes", 0, "state"
TURN_1, TURN_2 = (("scenes", 0, "turns", index, "state") for index in (0, 1))
SECOND, PATCHED = TURN_2[:-1], {"moment": 10**6, "turn": 2}
SHANNON = *STATE, "fields", "sea", "ships", "shannon"


def saved(ruleset):
    return json.loads((SAVED / f"format-1-{ruleset}.json").read_bytes())


def changed(file, path, value):
    *way, last = path
    place = file
    for step in way:
        place = place[step]
    if value is GONE:
        del place[last]
    else:
        place[last] = value
    return json.dumps(file).encode()


def rows(server):
    with closing(sqlite3.connect(server.data / "seaboard.sqlite3")) as db:
        names = db.execute(
            "SELECT name FROM sqlite_master WHERE name GLOB 'tables_*' AND type = 'table'"
        ).fetchall()
        return {name: db.execute(f"SELECT count(*) FROM {name}").fetchone() for (name,) in names}


@pytest.mark.parametrize(
    ("ruleset", "path", "value", "cause"),
    [
        ("wsim", ["seaboard"], GONE, "not a table that Seaboard has exported"),
        ("wsim", ["format"], 3, "newer Seaboard"),
        ("wsim", ["room", "host"], 9, "host has no seat"),
        ("wsim", ["room", "scene"], 2, "live scene is missing"),
        ("wsim", ["room", "seats", "2", "side"], "spain", "side is unknown"),
        ("wsim", ["room", "seats", "2", "name"], "A\x1bnn", "control characters"),
        ("wsim", ["room", "holders", "victory"], 2, "post that scene 1 does not have"),
        ("wsim", ["room", "holders", "shannon"], 3, "nobody of its side"),
        ("wsim", ["room", "renamed"], {"2": "Anne"}, "as a player and as a spectator"),
        ("wsim", ["room", "spectators_turn"], 1, "wrong turn"),
        ("wsim", ["room", "log_starts", "britain"], 999, "starts after its end"),
        ("wsim", ["room", "sheets"], {"chess": {"galley": {}}}, "room in that file"),
        ("wsim", ["logs", "gm", 1], GONE, "line 2 of the `gm` log is out of order"),
        ("wsim", ["logs", "gm", 0, "entry", "text"], 7, "line 1 of the `gm` log"),
        ("wsim", ["logs", "gm", 0, "entry", "why"], 7, "line 1 of the `gm` log"),
        ("wsim", ["scenes", 0, "scenario", "ruleset"], "chess", "no rule set"),
        ("wsim", ["scenes", 0, "turns"], [], "must have turns"),
        ("wsim", ["scenes", 0, "turns", 1, "turn"], 7, "another turn at turn 7"),
        ("wsim", [*TURN_2], GONE, "Turn 2 of scene 1 must have either"),
        ("wsim", ["scenes", 0, "turns", 1, "patch"], {}, "Turn 2 of scene 1 must have either"),
        ("wsim", ["scenes", 0, "turns", 0], PATCHED | {"turn": 1, "patch": {}}, "an earlier turn"),
        ("wsim", [*SECOND], PATCHED | {"patch": {}}, "another turn at turn 2"),
        ("wsim", [*SECOND], PATCHED | {"patch": {"edit": {"x": {}}}}, "turn 2 contradicts"),
        ("wsim", [*SECOND], PATCHED | {"patch": {"keys": ["x"]}}, "turn 2 contradicts"),
        ("wsim", [*SECOND], PATCHED | {"patch": {"keys": []}}, "state of scene 1 at turn 2"),
        ("wsim", [*SECOND], PATCHED | {"patch": [7]}, "turn 2 contradicts"),
        ("wsim", [*STATE, "fields", "turn"], "two", "state of scene 1"),
        ("wsim", [*STATE, "fields", "secrets"], {}, "contradicts itself"),
        ("wsim", [*STATE, "fields", "sea", "sides", 1], GONE, "contradicts itself"),
        ("wsim", [*SHANNON, "batteries", "port"], GONE, "contradicts itself"),
        ("scalawag", [*STATE, "fields", "queue"], ["nobody"], "awaits nobody"),
        ("scalawag", [*TURN_2, "fields", "queue"], ["nobody"], "at turn 2 .*awaits nobody"),
        ("scalawag", [*TURN_1, "fields", "captains", "red", "side"], "x", "turn 1 contradicts"),
        ("scalawag", [*TURN_2, "fields", "sides", "blue-1"], "Blue", "turn 2 contradicts"),
        ("scalawag", ["parts", 0, "rocks", 0], [0, 0, 50_000], "more than 40,000 hexes"),
        ("voyage", [*STATE, "parts", "sea"], 99, "a part that the file does not have"),
    ],
)
def test_a_fault_is_named(ruleset, path, value, cause):
    with pytest.raises(Refusal, match=cause):
        validate_import(read_export(changed(saved(ruleset), path, value)))


def test_a_record_and_a_false_key_are_refused_with_the_reason(server, duel):
    status, answer = server.call("/api/import", exported(duel.ann))
    assert (status, "cannot be played on" in answer["error"]) == (409, True)

    duel.gm.do("end_scene")
    file = changed(exported(duel.gm), ["scenes", 0, "keys", 0, "key"], "0" * 64)
    assert "does not match its hash" in server.call("/api/import", file)[1]["error"]


def test_the_order_of_an_objects_fields_does_not_change_that_of_the_seats():
    file = saved("wsim")
    seats = dict(reversed(file["room"]["seats"].items()))

    assert list(
        validate_import(read_export(changed(file, ["room", "seats"], seats))).room.seats
    ) == [1, 2, 3]


def test_a_table_that_lacks_its_first_turn_plays_on_but_cannot_go_back_to_it(server):
    gm = imported(server, changed(saved("wsim"), ["scenes", 0, "turns", 0], GONE))["Gwen"]

    assert gm.send("rewind", turn=1)[1]["error"] == "This table has not kept turn 1."
    gm.do("rewind", turn=2)


def test_an_import_that_fails_at_its_last_step_leaves_nothing(tmp_path):
    with Server(tmp_path) as server:
        before = rows(server)
        with closing(sqlite3.connect(tmp_path / "seaboard.sqlite3")) as db:
            db.execute(
                "CREATE TRIGGER broken BEFORE INSERT ON tables_invite "
                "BEGIN SELECT RAISE(ABORT, 'disk full'); END"
            )

        assert server.call("/api/import", saved("voyage"))[0] == 503
        assert rows(server) == before


def test_a_lobby_that_cannot_be_played_from_is_refused(server):
    file = exported(Seat.host(server))
    validate_import(read_export(json.dumps(file).encode()))

    with pytest.raises(Refusal, match="state of scene 1 contradicts itself"):
        validate_import(read_export(changed(file, [*STATE, "fields", "sea", "sides", 1], GONE)))


def test_an_import_that_nobody_waits_for_is_not_checked_any_further():
    gone = Event()
    gone.set()

    with pytest.raises(Refusal, match="abandoned"):
        validate_import(read_export(json.dumps(saved("wsim")).encode()), gone)
