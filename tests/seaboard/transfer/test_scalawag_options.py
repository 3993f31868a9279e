"""Games of Scalawag Seas that were saved before the option of wrecked mounts keep their rules."""

import json
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.client import Seat
from tests.support.server import MANAGE, Server, environment
from tests.support.transfer import exported, imported, play_until

SAVED = Path(__file__).parent / "saved_scalawag"
DATABASE = Path(__file__).parents[1] / "tables/saved/format-1-scalawag.sql"


def opened(server, name):
    return imported(server, (SAVED / f"{name}.json").read_bytes())


def option(seat, name="wrecked_mounts"):
    """Return an option's value, on which the table's form and the game must agree."""
    view = seat.view
    (shown,) = (field["value"] for field in view["options"] if field["name"] == name)
    assert shown == view["game"]["options"][name]
    return shown


def test_a_game_saved_in_mid_volley_keeps_its_options_its_wreck_and_its_silent_side(server):
    """The Bear has sunk one corvette, and may fire on. The other has lost her port side."""
    gm, ann, bob, _ = opened(server, "mid-volley").values()
    game = gm.view["game"]
    assert (option(gm), option(gm, "unlimited_ammunition")) == (True, True)
    assert (game["sunk"], game["sinking"], game["awaited"]) == (["pack-2"], [], ["bear"])
    assert (game["silenced"]["pack-1"], game["scores"]["bear"]["tons"]) == (["port"], 45)

    bob.answer(shots=[])
    play_until(2, gm, ann, bob)
    assert (gm.view["turn"], gm.view["game"]["ships"]["bear-1"].get("taken")) == (2, None)
    gm.do("rewind", turn=1)
    assert option(gm) is True
    assert option(imported(server, exported(gm))["Gwen"]) is True


def test_a_table_saved_in_its_lobby_has_it_on_and_the_gm_can_turn_it_off_for_good(server):
    gm = opened(server, "lobby")["Gwen"]
    assert (option(gm), option(gm, "unlimited_ammunition")) == (True, True)
    gm.do("set_options", options={"round_limit": 9})
    assert option(gm) is True

    gm.do("set_options", options={"wrecked_mounts": False})
    gm.do("start")
    assert option(imported(server, exported(gm))["Gwen"]) is False


@pytest.mark.parametrize(
    ("scenario", "is_on"), [({}, True), ({"scenario": "scalawag/four-way"}, False)]
)
def test_a_rematch_keeps_the_options_and_another_scenario_has_its_own(server, scenario, is_on):
    gm = opened(server, "mid-volley")["Gwen"]
    gm.do("end_scene")
    gm.do("new_scene", **scenario)
    assert (option(gm), option(gm, "unlimited_ammunition")) == (is_on, is_on)


def test_the_gm_can_turn_it_off_in_play_and_an_export_and_a_rematch_follow(server):
    gm = opened(server, "mid-volley")["Gwen"]
    gm.do("overrule", piece="mounts", key="mounts", set={"wrecked_mounts": False})
    assert (option(gm), gm.view["game"]["silenced"]) == (False, {})
    assert option(imported(server, exported(gm))["Gwen"]) is False

    gm.do("end_scene")
    gm.do("new_scene")
    assert option(gm) is False


def test_an_old_scenario_file_has_it_off_and_keeps_its_unlimited_ammunition(server):
    scenario = json.loads((SAVED / "lobby.json").read_bytes())["scenes"][0]["scenario"]
    gm = Seat.host(server, scenario=scenario)
    assert (option(gm), option(gm, "unlimited_ammunition")) == (False, True)


def test_a_campaign_s_battle_under_way_has_it_on_and_the_next_has_it_off(server):
    gm = opened(server, "campaign-battle")["Gwen"]
    assert option(gm) is True
    gm.do("end_scene")
    gm.do("carry_back")

    gm.do("open_battle", ruleset="scalawag", ships=["wayfarer", "cormorant"])
    assert option(gm) is False


@pytest.mark.slow
def test_a_restored_backup_has_it_on_in_its_present_state_its_replays_and_its_rewinds(tmp_path):
    backup, data = tmp_path / "old.sqlite3", tmp_path / "data"
    with closing(sqlite3.connect(backup)) as db:
        db.executescript(DATABASE.read_text("utf-8"))
        key = db.execute(
            "SELECT table_id, token FROM tables_storedseat WHERE role = 'gm'"
        ).fetchone()
    restore = [*MANAGE, "restore", backup, "--data", data]
    subprocess.run(restore, env=environment(), capture_output=True, check=True)

    with Server(data) as server:
        gm = Seat(server, *key)
        assert option(gm) is True
        assert '"wrecked_mounts": true' in json.dumps(gm.call("/replay?turn=1")[1])
        (scene,) = exported(gm)["scenes"]
        kept = [turn["state"]["fields"]["options"]["wrecked_mounts"] for turn in scene["turns"]]
        assert kept == [True, True]
        gm.do("rewind", turn=1)
        assert option(gm) is True
