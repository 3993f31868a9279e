"""An exported table, imported, is the same game to everyone, and goes on."""

import json
import re
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from rules import registry
from seaboard.transfer.format import FORMAT
from tests.support.client import Duel, Seat
from tests.support.server import MANAGE, environment
from tests.support.transfer import (
    at_a_meeting,
    exported,
    imported,
    open_battle,
    play_until,
    verified,
)

SAVED = Path(__file__).parent / "saved"
RELEASED = Path(__file__).parents[1] / "tables" / "saved"


def all_that_is_known(seat, turns):
    """Return all that a seat can read, less the dice key and the steps that count the keys."""
    state = seat.state()
    replays = [seat.call(f"/replay?turn={turn}") for turn in turns]
    known = json.dumps([state["view"], replays, seat.call("/whispers")])
    return re.sub(r'"dice_hash": "\w+"|"step": "\d+\.\d+\.', "", known), state["log"]


def test_every_audience_finds_the_same_game_and_it_goes_on(server, duel):
    play_until(3, duel.gm, duel.ann, duel.bob)
    duel.gm.do("rewind", turn=2)
    play_until(3, duel.gm, duel.ann, duel.bob)
    duel.gm.do("set_spectators", see_all=True, delay=1)
    duel.gm.do("set_notes", text="A squall at six")
    duel.gm.do("say", text="Mind the shoal", to="seat:2")
    duel.ann.answer(plots={"shannon": "R"})
    before = {"Gwen": duel.gm, "Ann": duel.ann, "Bob": duel.bob, "Sam": duel.sam}

    after = imported(server, exported(duel.gm))

    new_hash = after["Gwen"].view["dice_hash"]
    assert new_hash != duel.gm.view["dice_hash"]
    for name, seat in before.items():
        known, log = all_that_is_known(seat, range(4))
        known_now, (*old_log, notice, key) = all_that_is_known(after[name], range(4))
        assert (known_now, old_log) == (known, log)
        assert "imported" in notice["text"]
        assert key["dice_hash"] == new_hash
        assert new_hash[:16] in key["text"]
        assert Seat(server, after[name].table, seat.token).call()[0] == 401

    after["Bob"].answer()
    assert "Shannon sails R." in after["Bob"].state()["log"][-1]["text"]
    after["Gwen"].do("rewind", turn=1)
    assert after["Ann"].view["turn"] == 1


def test_a_voyage_that_waits_for_a_battle_is_taken_up_on_the_other_side(server, tmp_path):
    gm, _ = at_a_meeting(server)
    open_battle(gm)
    gm.do("end_scene")
    file = exported(gm)
    assert [["key" in key for key in scene["keys"]] for scene in file["scenes"]] == [
        [False],
        [True],
    ]

    there = imported(server, file)
    there["Gwen"].do("carry_back", fates={"wayfarer": "battered"})
    assert there["Ann"].view["game"]["accounts"]["crew"]["ships"]["wayfarer"]["damage"] > 0
    play_until(2, there["Gwen"], there["Ann"])
    there["Gwen"].do("end_scene")
    assert verified(tmp_path, exported(there["Gwen"]))[1] is None


def test_a_table_in_its_lobby_can_be_moved(server):
    there = imported(server, exported(Duel(server, start=False).gm))

    there["Gwen"].do("start")
    assert there["Ann"].default()["do"] == "plot"


def test_a_finished_table_keeps_its_report_and_its_keys(server, duel):
    play_until(2, duel.gm, duel.ann, duel.bob)
    duel.gm.do("end_scene", text="Night falls")
    duel.gm.do("show_all")
    file = exported(duel.bob)

    there = imported(server, file)

    assert "Night falls" in there["Ann"].page("/report")[1]
    assert exported(there["Bob"])["scenes"] == file["scenes"]


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
@pytest.mark.parametrize("ruleset", registry.GAMES)
def test_a_table_of_each_game_saved_in_each_format_opens_and_plays_on(server, ruleset, number):
    data = (SAVED / f"format-{number}-{ruleset}.json").read_bytes()
    saved_turn = json.loads(data)["scenes"][0]["turns"][-1]["turn"]

    gm, ann, bob, sam = imported(server, data).values()

    assert (gm.view["ruleset"], gm.view["turn"]) == (ruleset, saved_turn)
    assert "Ahoy" in [entry["text"] for entry in sam.state()["log"]]
    assert ann.call("/replay?turn=1")[1]["log"]
    play_until(saved_turn + 1, gm, ann, bob)
    assert gm.view["turn"] > saved_turn


def test_the_commands_move_a_table_of_an_older_version_to_a_running_server(server, tmp_path):
    def run(*arguments):
        command = [*MANAGE, *arguments]
        return subprocess.run(command, env=environment(), capture_output=True, check=True).stdout

    with closing(sqlite3.connect(tmp_path / "seaboard.sqlite3")) as db:
        db.executescript((RELEASED / "format-1-fleet.sql").read_text("utf-8"))
        (table,) = db.execute("SELECT id FROM tables_storedtable").fetchone()

    (tmp_path / "table.json").write_bytes(run("export", table, "--data", tmp_path))
    printed = run("import", tmp_path / "table.json", "--data", server.data).decode()

    new_table = re.search(r"as table (\w+)", printed)[1]
    gm = Seat(server, new_table, re.search(r"Gwen \(GM, host\): \S+/seat/(\S+)", printed)[1])
    assert (gm.view["ruleset"], gm.view["status"]) == ("wsim", "playing")


def test_a_battle_can_be_moved_while_its_voyage_holds_a_grant(server):
    gm = Seat.host(server, scenario="voyage/lesson", seed=1)
    gm.do("new_scene", scenario="voyage/spice-race")
    for side in gm.view["sides"]:
        gm.invite(side["id"]).do("take_side", side=side["id"])
    gm.do("start")
    gm.do("set_spectators", see_all=True)
    open_battle(gm)

    there = imported(server, exported(gm))
    there["Gwen"].do("end_scene")
    there["Gwen"].do("carry_back")

    assert "truth" in there["Sam"].view["game"]


@pytest.mark.slow
def test_a_released_export_of_forty_megabytes_is_stored_in_pieces_and_comes_back_whole(server):
    file = json.loads((SAVED / "format-1-voyage.json").read_bytes())
    log = file["logs"]["gm"]
    last = log[-1]
    for n in range(last["entry"]["n"] + 1, 36_000):
        log.append(last | {"entry": last["entry"] | {"n": n, "text": f"{n} " + "x" * 995}})
    data = json.dumps(file).encode()
    assert len(data) > 40_000_000

    again = exported(imported(server, data)["Gwen"])["logs"]["gm"]

    assert [line["entry"] for line in again[: len(log)]] == [line["entry"] for line in log]
