"""Checking a table's logged rolls against its dice keys."""

import copy
import json
import sqlite3
from contextlib import closing

import pytest

from rules.core.dice import key_hash, keyed_face, new_key
from tests.support.client import Duel, until
from tests.support.transfer import (
    at_a_meeting,
    exported,
    imported,
    open_battle,
    play_until,
    rolling_lines,
    verified,
)


def play_past_a_rewind(duel):
    """Play so that the third turn's wind is rolled once under each of two keys."""
    play_until(3, duel.gm, duel.ann, duel.bob)
    duel.gm.do("rewind", turn=2)
    play_until(3, duel.gm, duel.ann, duel.bob)


@pytest.fixture(scope="module")
def finished(server):
    duel = Duel(server, seed=1)
    duel.ann.do("roll", dice="d6")
    play_past_a_rewind(duel)
    duel.gm.do("end_scene")
    return exported(duel.gm)


@pytest.fixture
def file(finished):
    return copy.deepcopy(finished)


def count_of_rolls(file):
    return len(
        {(line["key"], *r.values()) for line in rolling_lines(file) for r in line["entry"]["rolls"]}
    )


def test_true_dice_pass_with_each_hash_and_what_that_proves(tmp_path, file):
    first = key_hash(new_key(seed=1))

    out, complaint = verified(tmp_path, file, "--hash", first[:16].upper())

    assert complaint is None
    assert f"All {count_of_rolls(file)} rolls are true." in out
    assert f"Key 1 matches the hash that the log published.\n    {first}" in out
    assert "that of key 1 of scene 1" in out
    assert "Free dice" in out


@pytest.mark.parametrize("log", ["gm", "britain"])
def test_a_roll_that_is_altered_in_any_log_is_named(tmp_path, file, log):
    entry = rolling_lines(file, log)[0]["entry"]
    roll = entry["rolls"][0]
    true_face, roll["face"] = roll["face"], roll["face"] % 6 + 1

    out, complaint = verified(tmp_path, file)

    assert "was altered" in complaint
    assert (
        f"Scene 1, turn {entry['turn']}, line {entry['n']} of the {log} log: the d6 labelled "
        f"{roll['label']} shows {roll['face']}, but key 1 rolls {true_face}."
    ) in out


def test_a_roll_cannot_borrow_its_face_from_a_key_that_was_no_longer_in_force(tmp_path, file):
    line = rolling_lines(file)[-1]
    old, new = (bytes.fromhex(key["key"]) for key in file["scenes"][0]["keys"])
    label = next(n for n in "abcdefgh" if keyed_face(old, n, 6) != keyed_face(new, n, 6))
    line["entry"]["rolls"] = [{"label": label, "sides": 6, "face": keyed_face(old, label, 6)}]
    line["key"] = 1

    assert "was altered" in verified(tmp_path, file)[1]


def test_a_key_that_is_swapped_together_with_its_hash_is_caught_by_the_log(tmp_path, file):
    file["scenes"][0]["keys"][0] = {"key": bytes(32).hex(), "hash": key_hash(bytes(32))}

    out, complaint = verified(tmp_path, file)

    assert "not those that were published" in complaint
    assert "Key 1 does not match" in out


def test_a_noted_hash_that_no_key_has_is_a_failure(tmp_path, file):
    assert "not that of any key" in verified(tmp_path, file, "--hash", "0" * 64)[1]
    assert "at least the first 16" in verified(tmp_path, file, "--hash", "abc")[1]


@pytest.mark.slow
def test_a_table_from_before_hashes_were_logged_is_checked_and_says_so(server, tmp_path):
    duel = Duel(server)
    play_past_a_rewind(duel)
    duel.gm.do("end_scene")
    with closing(sqlite3.connect(server.data / "seaboard.sqlite3")) as db, db:
        db.execute(
            "UPDATE tables_logentry SET body = json_remove(body, '$.dice_hash', '$.left') "
            "WHERE table_id = ?",
            [duel.gm.table],
        )

    file = exported(duel.gm)
    out, complaint = verified(tmp_path, file)

    assert {line["key"] for line in rolling_lines(file)} == {1, 2}
    assert complaint is None
    assert out.count("which the log never published") == 2


def test_after_an_import_the_rolls_of_a_key_that_stayed_behind_are_not_vouched_for(
    server, duel, tmp_path
):
    play_until(3, duel.gm, duel.ann, duel.bob)
    before = exported(duel.gm)
    gm, ann, bob, _ = imported(server, before).values()
    gm.do("rewind", turn=2)
    play_until(3, gm, ann, bob)
    gm.do("end_scene")

    after = exported(gm)
    out, complaint = verified(tmp_path, after)

    total = count_of_rolls(after)
    assert complaint is None
    assert f"{total - count_of_rolls(before)} of {total} rolls could be checked" in out
    assert (
        f"Key 1 is not here, so its rolls cannot be checked.\n    {duel.gm.view['dice_hash']}"
        in out
    )


def test_a_record_can_check_a_scene_that_is_open_while_the_next_is_played(server, tmp_path):
    duel = Duel(server)
    play_until(3, duel.gm, duel.ann, duel.bob)
    for command in ("end_scene", "show_all", "new_scene", "start"):
        duel.gm.do(command)
    file = exported(duel.ann)
    assert verified(tmp_path, file)[1] is None

    rolling_lines(file)[0]["entry"]["rolls"][0]["face"] = 7
    assert "Scene 1: 1 of" in verified(tmp_path, file)[1]


def test_a_roll_that_is_made_before_a_battle_and_told_after_it_is_true(server, tmp_path):
    gm, ann = at_a_meeting(server, seed=1)
    gm.do("place_ship", ship="wayfarer", square=[12, 10])
    ann.answer(orders={"wayfarer": {"course": [{"direction": "east", "days": 5}]}})
    until(lambda: gm.view.get("meetings"))
    open_battle(gm)
    gm.do("end_scene")
    gm.do("carry_back")
    play_until(2, gm, ann)
    gm.do("end_scene")

    file = exported(gm)
    (held,) = file["scenes"][0]["held"]
    assert [line["key"] for line in rolling_lines(file) if held in line["entry"]["rolls"]] == [2]
    assert verified(tmp_path, file)[1] is None
    file["scenes"][0]["held"] = []
    assert "was altered" in verified(tmp_path, file)[1]


@pytest.mark.slow
@pytest.mark.parametrize("scenario", ["skirmish/even-match", "scalawag/even-match"])
def test_the_rolls_are_true_in_the_other_games(server, tmp_path, scenario):
    duel = Duel(server, scenario=scenario)
    duel.gm.do("set_spectators", see_all=True, delay=1)
    play_until(2, duel.gm, duel.ann, duel.bob)
    duel.gm.do("rewind", turn=2)
    duel.gm.do("end_scene")
    file = exported(duel.gm)

    assert f"All {count_of_rolls(file)} rolls are true" in verified(tmp_path, file)[0]


def test_the_report_checks_the_dice_for_those_who_may_see_everything(server, duel):
    play_until(3, duel.gm, duel.ann, duel.bob)
    duel.gm.do("end_scene")
    assert "once the GM has chosen" in duel.ann.page("/report?hash=")[1]
    duel.gm.do("show_all")

    entry = rolling_lines(exported(duel.gm))[0]["entry"]
    entry["rolls"][0]["face"] = 7
    with closing(sqlite3.connect(server.data / "seaboard.sqlite3")) as db, db:
        db.execute(
            "UPDATE tables_logentry SET body = ? "
            "WHERE table_id = ? AND audience = 'gm' AND position = ?",
            [json.dumps(entry), duel.gm.table, entry["n"]],
        )

    page = duel.ann.page("/report?hash=<b>")[1]
    assert f"labelled {entry['rolls'][0]['label']} shows 7" in page
    assert new_key(seed=1).hex() not in page
    assert 'value="&lt;b&gt;"' in page
