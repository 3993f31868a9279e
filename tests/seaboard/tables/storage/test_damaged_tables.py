"""A table whose stored state will not load can be rewound, exported and deleted."""

import json
import subprocess
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support import damage
from tests.support.client import Seat, Socket, until
from tests.support.damage import (
    CUT_SHORT,
    SCENARIOS,
    SECRET,
    at_turn,
    contradict,
    cut_short,
    lose_parts,
    overwrite,
    overwrite_unnoticed,
    stored,
)
from tests.support.server import MANAGE, Server, environment
from tests.support.transfer import (
    at_a_meeting,
    exported,
    imported,
    open_battle,
    play_until,
    rolling_lines,
    verified,
)

READS = ["", "/log", "/links", "/whispers", "/advice", "/pieces", "/battles", "/replay"]


@pytest.fixture(scope="module")
def server(tmp_path_factory, storage):
    """Run a server that may log the damage."""
    with Server(tmp_path_factory.mktemp("server"), **storage()) as running:
        yield running
        assert "Internal Server Error" not in running.errors


def refused_as_damaged(seat):
    status, answer = seat.call()
    assert (status, answer.get("damaged")) == (409, True), answer
    return answer["error"]


def plays_on(gm, *players):
    turn = gm.view["turn"]
    play_until(turn + 1, gm, *players)
    return gm.view["turn"] > turn


def imports_at(server, file):
    """Return the turn at which a file's table opens, once it has been seen to play on."""
    seats = imported(server, file)
    turn = seats["Gwen"].view["turn"]
    assert plays_on(seats["Gwen"], seats["Ann"], seats["Bob"])
    return turn


def operators_export(seat):
    command = [*MANAGE, "export", seat.table, "--data", seat.server.data]
    settings = environment(**seat.server.settings)
    run = subprocess.run(command, env=settings, capture_output=True, text=True, timeout=60)
    assert run.returncode == 0, run.stderr
    return json.loads(run.stdout)


def is_deleted(seat):
    return stored(seat, "storedtable", "id") == [] and seat.call()[0] == 401


@pytest.mark.parametrize(
    ("scenario", "harm"),
    [
        *((scenario, harm) for scenario in SCENARIOS for harm in (cut_short, contradict)),
        *((scenario, lose_parts) for scenario in SCENARIOS[1:]),
    ],
)
@pytest.mark.slow
def test_in_each_game_it_is_listed_exported_and_rewound(server, scenario, harm):
    table = at_turn(server, 2, scenario)
    turn = table.gm.view["turn"]
    harm(table.gm)

    status, home = table.ann.page("/")
    assert (status, "Damaged" in home) == (200, True)
    assert SECRET not in refused_as_damaged(table.ann)
    record = exported(table.ann)
    assert (record["seaboard"], SECRET in json.dumps(record)) == ("record", False)
    assert imports_at(server, exported(table.gm)) == turn

    table.gm.do("rewind", turn=turn)
    assert table.ann.view["turn"] == turn
    assert plays_on(table.gm, table.ann, table.bob)
    assert "Damaged" not in table.ann.page("/")[1]


def test_everything_else_is_refused_with_the_cause_and_only_a_manager_may_delete(server):
    table = at_turn(server, 1)
    cut_short(table.gm)

    answers = [table.gm.call(path) for path in READS]
    answers += [table.gm.send("say", text="Ahoy"), table.gm.call("/preview", {"do": "pause"})]
    answers += [server.call("/api/join", {"invite": table.gm.invites["player"], "name": "Cy"})]
    assert {(status, "damaged" in answer["error"]) for status, answer in answers} == {(409, True)}
    assert {table.ann.page(path)[0] for path in ("?poll", "/replay", "/report")} == {409}
    assert table.gm.send("rewind", turn="soon")[0] == 400

    for seat in (table.ann, table.sam):
        assert [seat.send("rewind", turn=1)[0], seat.send("delete_table")[0]] == [403, 403]
    table.gm.do("delete_table")
    assert is_deleted(table.gm)


@pytest.mark.slow
def test_bad_turns_are_passed_over_and_the_refusal_names_the_last_sound_one(server):
    table = at_turn(server, 4)
    cut_short(table.gm)
    cut_short(table.gm, "snapshot", "turn = 4")
    contradict(table.gm, "snapshot", "turn = 3")

    status, answer = table.gm.send("rewind", turn=4)
    assert (status, answer["sound_turn"]) == (409, 2)
    file = exported(table.gm)
    assert imports_at(server, file) == 2
    assert [row["state"] for row in file["unreadable"]].count(CUT_SHORT) == 2

    table.gm.do("rewind", turn=1)
    assert table.gm.view["turn"] == 1
    assert imports_at(server, exported(table.gm)) == 1


def test_a_turn_that_was_abandoned_is_never_the_last_sound_one(server):
    table = at_turn(server, 3)
    table.gm.do("rewind", turn=2)
    cut_short(table.gm)
    cut_short(table.gm, "snapshot", "turn = 2")
    assert table.gm.send("rewind", turn=3)[1]["sound_turn"] == 1


def test_with_no_gm_the_host_may_rewind_but_no_further_than_is_needed(server):
    ann, bob = damage.without_a_gm(server, 2)
    cut_short(ann)

    assert bob.send("rewind", turn=2)[0] == 403
    assert ann.send("rewind", turn=1)[1]["sound_turn"] == 2
    assert exported(ann)["seaboard"] == "record"
    ann.do("rewind", turn=2)
    assert plays_on(ann, bob)
    assert ann.send("rewind", turn=2)[0] == 403


@pytest.mark.slow
def test_a_damaged_lobby_is_set_up_again_with_its_seats(server):
    table = at_turn(server, 0, "skirmish/even-match")
    seats = table.gm.view["seats"]
    cut_short(table.gm)

    assert imported(server, exported(table.gm))["Gwen"].view["status"] == "lobby"
    table.gm.do("rewind", turn=0)
    assert table.gm.view["seats"] == seats
    table.gm.do("start")
    assert plays_on(table.gm, table.ann, table.bob)


def test_a_players_record_is_the_same_whatever_the_enemy_had_sealed(server):
    records = []
    for plot in ("L1", "R1"):
        table = at_turn(server, 2)
        table.bob.answer(plots={"pollux": plot})
        table.bob.do("say", text=plot, to="side")
        cut_short(table.gm)
        record = json.dumps(exported(table.ann))
        records.append(damage.without_times(record))
    assert records[0] == records[1]


def test_spectators_who_are_behind_learn_nothing_from_the_export(server):
    table = at_turn(server, 4, see_all=True, delay=2)
    view = table.sam.view
    cut_short(table.gm)
    assert exported(table.sam)["view"]["game"] == view["game"]


@pytest.mark.parametrize("harm", [cut_short, contradict])
@pytest.mark.slow
def test_a_bad_turn_holds_spectators_further_behind_and_play_goes_on(server, harm):
    table = at_turn(server, 3, see_all=True, delay=1)
    harm(table.gm, "snapshot", "turn = 3")
    harm(table.gm, "snapshot", "turn = 2")

    assert plays_on(table.gm, table.ann, table.bob)
    assert table.sam.view["turn"] == 1
    assert [table.gm.call("/replay?turn=1")[0], table.gm.send("rewind", turn=2)[0]] == [409, 409]
    assert exported(table.ann)["seaboard"] == "record"

    harm(table.gm, "snapshot", "turn = 1")
    table.gm.do("set_spectators", delay=2)
    assert table.sam.view["turn"] <= 1
    assert imports_at(server, exported(table.gm)) == 4


@pytest.mark.slow
def test_a_bad_earlier_scene_keeps_its_sound_turns_or_else_is_left_out(server):
    table = at_turn(server, 2)
    table.gm.do("end_scene")
    table.gm.do("new_scene")
    table.gm.do("start")
    cut_short(table.gm, where="number = 1")

    assert table.ann.call("/replay?scene=1&turn=1")[0] == 200
    assert imported(server, exported(table.gm))["Gwen"].view["past"].keys() == {"1"}

    cut_short(table.gm, "snapshot", "scene = 1")
    assert table.ann.call("/replay?scene=1&turn=1")[0] == 409
    assert table.ann.page("/report?scene=1")[0] == 409
    assert [scene["number"] for scene in exported(table.ann)["scenes"]] == [2]
    assert imports_at(server, exported(table.gm)) == 1


@pytest.mark.slow
def test_a_voyage_that_is_damaged_during_a_battle_is_taken_up_from_its_last_sound_day(server):
    gm, ann = at_a_meeting(server)
    open_battle(gm)
    cut_short(gm, where="number = 1")
    dawn = json.loads(stored(gm, "snapshot", "state", "scene = 1")[-1])
    overwrite(gm, "snapshot", "state", json.dumps(dawn | {"strangers": {}}), "scene = 1")
    assert imported(server, exported(gm))["Ann"].view["voyage"]["scene"] == 1
    gm.do("end_scene")
    gm.do("carry_back")

    assert ann.view["ruleset"] == "voyage"
    assert any("damaged" in entry["text"] for entry in ann.state()["log"])


@pytest.mark.slow
def test_a_battle_with_no_sound_turn_is_exported_as_its_voyage(server):
    gm, _ = at_a_meeting(server)
    open_battle(gm)
    overwrite(gm, "storedscene", "scenario", CUT_SHORT, "number = 2")

    assert gm.send("rewind", turn=1)[0] == 409
    ann = imported(server, exported(gm))["Ann"].state()
    assert (ann["view"]["ruleset"], ann["you"]["side"]) == ("voyage", "crew")


@pytest.mark.slow
def test_a_rewind_keeps_the_notebook_of_a_state_that_is_partly_readable(server):
    table = at_turn(server, 1, "voyage/spice-race")
    table.ann.do(**damage.JOTTING)
    state = json.loads(stored(table.gm, "storedscene", "state")[0])
    overwrite(table.gm, "storedscene", "state", json.dumps(state | {"accounts": 7}))

    table.gm.do("rewind", turn=1)
    assert damage.JOTTING["text"] in json.dumps(table.ann.view)


@pytest.mark.parametrize(
    ("model", "column", "value", "cause"),
    [
        ("storedscene", "ruleset", "galleys", "does not have"),
        ("storedscene", "scenario", "[]", "damaged"),
        ("storedscene", "options", "{", "damaged"),
        ("storedtable", "format", 3, "newer Seaboard"),
    ],
)
@pytest.mark.slow
def test_with_no_sound_turn_its_rows_are_exported_and_it_can_be_deleted(
    server, model, column, value, cause
):
    table = at_turn(server, 1)
    table.bob.do("say", text=SECRET, to="side")
    overwrite(table.gm, model, column, value)

    assert cause in refused_as_damaged(table.ann)
    assert (table.ann.page("/")[0], table.ann.page()[0]) == (200, 200)
    assert table.gm.send("rewind", turn=1)[0] == 409
    assert SECRET not in json.dumps(table.ann.call("/export"))

    file = exported(table.gm)
    rows = json.dumps(file["rows"])
    assert SECRET in rows
    assert json.dumps(stored(table.gm, "storedscene", "state")[0]) in rows
    assert stored(table.gm, "storedscene", "dice_key")[0] not in rows
    assert "no sound turn" in server.call("/api/import", file)[1]["error"]
    table.gm.do("delete_table")
    assert is_deleted(table.gm)


@pytest.mark.parametrize("room", [CUT_SHORT, "{}"])
@pytest.mark.slow
def test_with_its_seats_unreadable_only_the_operator_may_export_it(server, room):
    table = at_turn(server, 2)
    overwrite(table.gm, "storedtable", "room", room)

    refused_as_damaged(table.ann)
    assert (table.ann.page("/")[0], table.gm.page()[0]) == (200, 200)
    assert [table.gm.call("/export")[0], table.gm.send("rewind", turn=2)[0]] == [409, 409]

    seats = imported(server, operators_export(table.gm))
    for name, side in zip(("Ann", "Bob"), seats["Gwen"].view["sides"], strict=True):
        seats["Gwen"].do("give_side", side=side["id"], to=seats[name].state()["you"]["seat"])
    assert seats["Gwen"].view["turn"] == 2
    assert plays_on(seats["Gwen"], seats["Ann"], seats["Bob"])

    assert table.ann.send("delete_table")[0] == 403
    table.gm.do("delete_table")
    assert is_deleted(table.gm)


@pytest.mark.parametrize(
    "fields", [{"pace": 7}, {"scene": 9}, {"requests": {"1": {"seat": 9, "wish": "become_gm"}}}]
)
@pytest.mark.slow
def test_a_room_with_one_bad_field_is_exported_with_the_rest(server, fields):
    table = at_turn(server, 2)
    table.gm.do("set_notes", text=SECRET)
    room = json.loads(stored(table.gm, "storedtable", "room")[0])
    overwrite(table.gm, "storedtable", "room", json.dumps(room | fields))

    refused_as_damaged(table.gm)
    assert table.ann.page("/")[0] == 200
    assert SECRET not in json.dumps(table.ann.call("/export"))
    file = exported(table.gm)
    assert (file["room"]["notes"], imports_at(server, file)) == (SECRET, 2)


@pytest.mark.slow
def test_bytes_that_are_not_text_are_damage_and_no_outage(tmp_path):
    """Only SQLite can hold them."""
    with Server(tmp_path) as server:
        table = at_turn(server, 1)
        server.query("UPDATE tables_storedscene SET state = CAST(x'7bff00' AS TEXT)")
        damage.raise_version(table.gm)

        assert "Damaged" in table.ann.page("/")[1]
        table.gm.do("rewind", turn=1)


@pytest.mark.slow
def test_a_bad_log_entry_is_replaced_by_a_notice(server):
    table = at_turn(server, 2)
    overwrite(table.gm, "logentry", "body", CUT_SHORT, "position = 3")

    assert "cannot be read" in table.ann.call("/log?before=4")[1]["log"][-1]["text"]
    assert table.ann.call("/replay?turn=1")[0] == 200
    assert imports_at(server, exported(table.gm)) == 2


@pytest.mark.parametrize("is_damaged", [False, True], ids=["sound state", "damaged state"])
def test_a_table_whose_logs_are_lost_is_still_exported_by_everyone(server, is_damaged):
    table = at_turn(server, 2)
    server.query("DELETE FROM tables_logentry WHERE table_id = %s", table.gm.table)
    if is_damaged:
        cut_short(table.gm)

    files = [exported(seat) for seat in (table.gm, table.ann, table.sam)]

    assert [file["seaboard"] for file in files] == ["table", "record", "record"]
    assert imports_at(server, files[0]) == 2


def back_from_a_shown_battle(server):
    """Return the GM and Ann, on a voyage that has had secret rolls since its battle."""
    gm, ann = at_a_meeting(server)
    open_battle(gm)
    for command in ("end_scene", "show_all", "carry_back"):
        gm.do(command)
    play_until(gm.view["turn"] + 2, gm, ann)
    return gm, ann


def last_markers(gm):
    """Return the positions in the GM's log of the last fresh start, and of its key's notice."""
    where = "audience = 'gm' AND body LIKE '%%fresh_start%%'"
    start = max(stored(gm, "logentry", "position", where))
    return start, start + 1


@pytest.mark.parametrize(
    ("lost", "body"),
    [
        (slice(1, 2), CUT_SHORT),
        (slice(0, 2), '{"n": 1, "turn": 1, "kind": "notice"}'),
        (slice(1, 2), '{"n":1, "turn":1, "kind":"notice", "at":"", "text":"", "dice_hash":""}'),
    ],
)
@pytest.mark.slow
def test_a_lost_change_of_scene_does_not_put_secret_rolls_in_a_shown_scene(server, lost, body):
    gm, ann = back_from_a_shown_battle(server)
    shown, check = exported(ann)["logs"]["gm"], ann.page("/report?scene=2&hash=")
    assert rolling_lines(exported(gm))[-1]["scene"] == 1
    for position in last_markers(gm)[lost]:
        overwrite(gm, "logentry", "body", body, f"audience = 'gm' AND position = {position}")

    assert exported(ann)["logs"]["gm"] == shown
    assert ann.page("/report?scene=2&hash=") == check
    assert exported(imported(server, exported(gm))["Ann"])["logs"]["gm"] == shown


@pytest.mark.slow
def test_a_lost_change_of_scene_does_not_give_away_a_scene_that_was_never_played(server):
    table = at_turn(server, 1)
    for command in ("end_scene", "show_all", "new_scene"):
        table.gm.do(command)
    start, _ = last_markers(table.gm)
    table.gm.do("overrule", piece="ship", key="pollux", set={"name": SECRET})
    for command in ("new_scene", "start", "end_scene", "show_all"):
        table.gm.do(command)
    overwrite(table.gm, "logentry", "body", "{", f"audience = 'gm' AND position = {start}")

    file = exported(table.ann)
    assert [SECRET in json.dumps(each) for each in (exported(table.gm), file)] == [True, False]
    assert imported(server, file)["Ann"].view["status"] == "over"


@pytest.mark.parametrize(
    ("model", "column"),
    [
        ("storedscene", "state"),
        ("storedpart", "body"),
        ("storedtable", "room"),
    ],
)
@pytest.mark.slow
def test_a_table_that_is_still_open_is_stored_again_once_its_damage_is_found(server, model, column):
    table = at_turn(server, 1, "skirmish/even-match")
    table.ann.do(**table.ann.default())
    file, view = exported(table.gm), table.gm.view
    overwrite_unnoticed(table.gm, model, column, CUT_SHORT)

    assert exported(table.gm) == file
    assert "Damaged" not in table.ann.page("/")[1]
    damage.raise_version(table.gm)
    assert table.gm.view == view


@pytest.mark.slow
def test_the_clock_of_a_table_that_is_still_open_runs_on_once_its_damage_is_found(server):
    table = at_turn(server, 1)
    table.gm.do("set_pace", seconds=30)
    overwrite_unnoticed(table.gm, "storedscene", "state", CUT_SHORT)
    exported(table.sam)

    overwrite_unnoticed(table.gm, "storedtable", "seconds_owed", 600)  # As after an outage.
    until(lambda: stored(table.gm, "storedtable", "seconds_owed") == [0])


def test_a_rewind_that_comes_upon_damage_at_an_open_table_is_carried_out(server):
    table = at_turn(server, 1)
    overwrite_unnoticed(table.gm, "storedscene", "scenario", CUT_SHORT)

    table.gm.do("rewind", turn=1)
    damage.raise_version(table.gm)
    assert table.gm.call()[0] == 200


@pytest.mark.parametrize("column", ["dice_key", "spent_keys", "key_notes"])
@pytest.mark.slow
def test_with_its_dice_keys_unreadable_it_is_rewound_and_no_roll_is_called_false(
    server, tmp_path, column
):
    table = at_turn(server, 2, "skirmish/even-match")
    table.gm.do("rewind", turn=2)
    hashes = [key["hash"] for key in exported(table.gm)["scenes"][0]["keys"]]
    overwrite(table.gm, "storedscene", column, "{")

    assert imports_at(server, exported(table.gm)) == 2
    table.gm.do("rewind", turn=2)
    assert plays_on(table.gm, table.ann, table.bob)
    table.gm.do("end_scene")
    file = exported(table.gm)
    assert [key["hash"] for key in file["scenes"][0]["keys"]][:2] == hashes
    assert rolling_lines(file)
    assert verified(tmp_path, file)[1] is None


def test_a_part_that_an_upgrade_reads_differently_is_stored_under_its_new_hash(server):
    """A new field with a default changes what a part encodes to, and so its hash."""
    table = at_turn(server, 1, "skirmish/even-match")
    overwrite(table.gm, "storedpart", "digest", "old")
    overwrite(table.gm, "storedscene", "parts", '{"shore": "old"}')
    assert plays_on(table.gm, table.ann, table.bob)

    damage.raise_version(table.gm)
    assert table.gm.call()[0] == 200


@pytest.mark.slow
def test_open_sockets_are_closed_and_come_back_once_it_is_rewound_in_another_process(server):
    table = at_turn(server, 2)
    with Server(server.data, **server.settings) as other:
        ann = Seat(other, table.ann.table, table.ann.token)
        with ann.socket() as socket:
            cut_short(table.gm)
            with pytest.raises(ConnectionClosed, match="4429"):
                socket.read("none")
        with Socket(other, ann.table) as socket:
            socket.write({"type": "hello", "token": ann.token})
            assert socket.read()["damaged"]

        gms = [table.gm, Seat(other, table.gm.table, table.gm.token)] * 2
        with ThreadPoolExecutor(len(gms)) as pool:
            list(pool.map(lambda gm: gm.do("rewind", id="once", turn=2), gms))
        with ann.socket() as socket:
            assert sum(entry["kind"] == "fresh_start" for entry in socket.log) == 1
            assert plays_on(table.gm, ann, table.bob)


@pytest.mark.slow
def test_its_clock_is_left_alone_and_its_cause_is_logged_once(server):
    broken, sound = at_turn(server, 1), at_turn(server, 1)
    for table in (broken, sound):
        table.gm.do("set_pace", seconds=30)
    cut_short(broken.gm)
    long_ago = datetime(2000, 1, 1, tzinfo=UTC).isoformat(" ")
    overwrite(broken.gm, "storedtable", "deadline", long_ago)
    until(lambda: broken.gm.table in server.errors)

    for _ in range(3):
        refused_as_damaged(broken.ann)
    assert plays_on(sound.gm, sound.ann, sound.bob)
    assert server.errors.count(broken.gm.table) == 1

    broken.gm.do("rewind", turn=1)
    assert datetime.fromisoformat(broken.gm.view["deadline"]) > datetime.now(UTC)


@pytest.mark.slow
def test_it_is_backed_up_restored_and_pruned(own_server, tmp_path):
    table = at_turn(own_server, 2)
    cut_short(table.gm)
    overwrite(table.gm, "storedtable", "updated", "2000-01-01 00:00:00")
    file, copy = tmp_path / "backup.sqlite3", tmp_path / "copy"

    def run(*words, **settings):
        subprocess.run([*MANAGE, *words], env=environment(**settings), check=True, timeout=60)

    run("backup", file, "--data", own_server.data, **own_server.settings)
    run("prune", "--days", "1", "--data", own_server.data, **own_server.settings)
    assert is_deleted(table.gm)
    run("restore", file, "--data", copy)
    with Server(copy) as restored:
        Seat(restored, table.gm.table, table.gm.token).do("rewind", turn=2)
