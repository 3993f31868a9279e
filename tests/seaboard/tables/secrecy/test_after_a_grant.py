"""What spectators were once shown stays out of their later log, replays and shared reports."""

import json
import re
import sqlite3
from contextlib import closing

import pytest

from tests.support.client import Duel, Seat, without_timestamps
from tests.support.server import ROOT, Server
from tests.support.transfer import exported, imported, play_until

TESTS = ROOT / "tests" / "seaboard"


def shared_link(seat):
    return re.search(r"/report/[\w/-]+", seat.page("/report")[1].partition('id="boot"')[2])[0]


def played(server, turns=3, **spectators):
    duel = Duel(server, start=False, seed=1)
    if spectators:
        duel.gm.do("set_spectators", **spectators)
    duel.gm.do("start")
    for _ in range(turns):
        duel.ann.answer(plots={"shannon": "1"})
        for seat in (duel.bob, duel.ann, duel.bob):
            seat.answer()
    duel.gm.do("end_scene")
    return duel


def replayed(seat, query):
    return [entry["text"] for entry in seat.call(f"/replay?{query}")[1]["log"]]


def test_the_grant_and_what_it_showed_end_with_the_scene(server):
    duel = played(server, see_all=True)
    assert "Shannon loads" in str(duel.sam.state()["log"])

    duel.gm.do("new_scene")

    assert not duel.sam.view["spectators"]["see_all"]
    assert "Shannon loads" not in str(
        duel.sam.state()["log"] + duel.sam.call("/log?before=999")[1]["log"]
    )


@pytest.mark.parametrize("delay", [0, 2])
def test_a_past_scene_is_replayed_to_spectators_as_if_there_had_been_no_grant(server, delay):
    granted, plain = played(server, see_all=True, delay=delay), played(server)
    for duel in (granted, plain):
        duel.gm.do("new_scene")

    for turn in (1, 2, 3):
        query = f"scene=1&turn={turn}"
        assert replayed(granted.sam, query) == replayed(plain.sam, query) != []


def test_a_shared_report_does_not_share_the_spectators_grant(server):
    duel = played(server, see_all=True)

    with server.fetch(shared_link(duel.ann)) as response:
        assert not re.search(r'Shannon loads|"secrets": ?\{"', response.read().decode())


def test_a_deleted_tables_report_is_gone(server):
    duel = played(server, turns=1)
    link = shared_link(duel.ann)
    duel.gm.do("delete_table")

    with server.fetch(link) as response:
        assert response.status == 404


def test_spectators_who_are_behind_hear_a_ruling_once(server):
    duel = Duel(server, seed=1)
    duel.gm.do("set_spectators", see_all=True, delay=1)
    duel.gm.do("pause")
    duel.gm.do("end_scene")

    assert str(duel.sam.state()["log"]).count("pauses the game") == 1


GHOST = {"name": "Ghost", "side": "britain", "bow": [12, 12], "heading": 0, "hidden": True}


def game_events(seat):
    log = seat.call("/log?before=9999")[1]["log"]
    return [(entry["turn"], entry["text"]) for entry in log if entry["kind"] != "notice"]


@pytest.mark.parametrize("delay", [0, 2])
def test_after_a_withdrawal_the_log_is_as_if_there_had_been_no_grant(server, delay):
    granted, plain = Duel(server, seed=1), Duel(server, seed=1)
    granted.gm.do("set_spectators", see_all=True, delay=delay)
    with granted.sam.socket() as sam:
        for duel in (granted, plain):
            duel.gm.do("overrule", piece="ship", set=GHOST)
            play_until(4, duel.gm, duel.ann, duel.bob)
        assert "Ghost" in str(game_events(granted.sam))

        granted.gm.do("set_spectators", see_all=False)

        assert sam.equals_fresh_load(granted.sam)
    assert game_events(granted.gm.invite("Cat")) == game_events(plain.sam)
    assert {turn for turn, _ in game_events(granted.sam)} == {1, 2, 3}


def test_a_longer_delay_takes_back_what_is_now_too_recent(server):
    duel = Duel(server, seed=1)
    duel.gm.do("set_spectators", see_all=True)
    duel.gm.do("overrule", piece="ship", set=GHOST)

    duel.gm.do("set_spectators", delay=2)

    assert "Ghost" not in str(duel.gm.invite("Cat", "spectator").state())


def test_a_replay_of_everything_does_not_count_the_gms_whispers(server):
    def replayed_after(whispers):
        duel = Duel(server, seed=1)
        duel.gm.do("set_spectators", see_all=True)
        for _ in range(whispers):
            duel.gm.do("say", text="Psst", to="seat:2")
        play_until(2, duel.gm, duel.ann, duel.bob)
        return without_timestamps(json.dumps(duel.sam.call("/replay?turn=1")))

    assert replayed_after(0) == replayed_after(2)


def assert_the_saved_grant_is_kept_and_can_be_withdrawn(gm, sam):
    """Check the saved table, which has played two turns with its spectators one behind."""
    assert "Ghost" in str(game_events(sam))
    assert {turn for turn, _ in game_events(sam)} == {1}

    gm.do("set_spectators", see_all=False)

    log = sam.state()["log"]
    assert "Ghost" not in str(log)
    assert [entry["turn"] for entry in log if entry["kind"] == "moved"] == [1, 2]
    assert [entry["n"] for entry in log] == list(range(1, len(log) + 1))
    assert "Ahoy" in [entry["text"] for entry in log]
    assert [each["kind"] for each in sam.call("/replay?turn=2")[1]["log"]].count("moved") == 1


def test_a_grant_stored_in_format_1_is_kept_and_can_be_withdrawn(tmp_path):
    with closing(sqlite3.connect(tmp_path / "seaboard.sqlite3")) as db:
        db.executescript((TESTS / "tables/saved/format-1-granted.sql").read_text("utf-8"))
        keys = db.execute("SELECT table_id, token FROM tables_storedseat ORDER BY number")
        gm, _, _, sam = keys.fetchall()

    with Server(tmp_path) as server:
        assert_the_saved_grant_is_kept_and_can_be_withdrawn(Seat(server, *gm), Seat(server, *sam))


def test_a_grant_exported_in_format_1_is_kept_and_can_be_withdrawn(server):
    there = imported(server, (TESTS / "transfer/saved/format-1-granted.json").read_bytes())
    again = imported(server, exported(there["Gwen"]))

    for seats in (there, again):
        assert_the_saved_grant_is_kept_and_can_be_withdrawn(seats["Gwen"], seats["Sam"])
