"""The limit on a table's size: its warning, a full table, and the export that must fit."""

import json
import subprocess

import pytest

from seaboard.tables.storage.sizes import LARGEST_TABLE
from tests.support.client import Duel
from tests.support.damage import SCENARIOS, at_turn, fill, overwrite, room_of, stored, without_a_gm
from tests.support.server import MANAGE, Server, environment
from tests.support.transfer import exported, imported, play_until


@pytest.fixture(scope="module")
def server(tmp_path_factory, storage):
    with Server(tmp_path_factory.mktemp("sizes"), SEABOARD_LIMITS="on", **storage()) as running:
        yield running
        assert running.errors == ""


def warnings(seat):
    return sum("three quarters of its 200 MB" in entry["text"] for entry in seat.state()["log"])


def test_everyone_is_warned_once_and_not_at_a_secret_command(duel):
    fill(duel.gm, 0.74)
    duel.ann.do("say", text="Ahoy")
    assert "nearly_full" not in duel.gm.view

    fill(duel.gm, 0.76)
    before = duel.bob.state()
    duel.ann.do("say", text="Hold your fire", to="side")
    assert duel.bob.state() == before

    for _ in range(2):
        duel.ann.do("say", text="Ahoy")
    assert [warnings(seat) for seat in (duel.gm, duel.bob, duel.sam)] == [1, 1, 1]
    assert duel.gm.view["nearly_full"]


def test_a_table_that_is_filled_in_secret_is_still_warned_in_time(duel):
    fill(duel.gm, 0.81)
    duel.ann.do("say", text="Hold your fire", to="side")

    assert warnings(duel.gm) == 1


def test_a_full_table_is_archived_and_can_still_be_read_moved_and_deleted(server, duel):
    fill(duel.gm, 0.96)
    duel.ann.answer()

    assert duel.bob.view["archived"]
    assert "This table is full" in duel.bob.state()["log"][-1]["text"]
    status, answer = duel.gm.send("archive_table", archived=False)
    assert (status, "the limit is 200 MB" in answer["error"]) == (413, True)
    assert duel.gm.send("relink_seat", seat=2)[0] == 200
    assert duel.bob.call("/replay?turn=0")[0] == 200
    assert imported(server, exported(duel.gm))["Ann"].view["archived"]

    fill(duel.gm, 1)
    assert duel.gm.send("relink_seat", seat=3)[0] == 413
    duel.gm.do("delete_table")


def test_with_the_limits_off_a_full_table_plays_on(own_server):
    duel = Duel(own_server)
    fill(duel.gm, 1)
    play_until(2, duel.gm, duel.ann, duel.bob)

    assert (duel.gm.view["turn"], duel.gm.view["archived"]) == (2, False)


def test_a_grant_counts_only_while_it_lasts(duel):
    for _ in range(20):
        duel.gm.do("say", text="x" * 1000)
    before = room_of(duel.gm)["size"]
    duel.gm.do("set_spectators", see_all=True)
    assert room_of(duel.gm)["size"] > before + 20_000
    duel.gm.do("set_spectators", see_all=False)
    assert before < room_of(duel.gm)["size"] < before + 5_000


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_an_export_is_no_larger_than_its_tables_size_even_in_ascii(server, scenario):
    table = at_turn(server, 3, scenario, see_all=True)
    gm = table.gm
    gm.do("rewind", turn=2)
    for _ in range(5):
        gm.do("say", text="Паруса" * 150)
    gm.do("end_scene")
    gm.do("new_scene")

    command = [*MANAGE, "export", gm.table, "--data", server.data]
    file = subprocess.check_output(command, env=environment(**server.settings))
    size = room_of(gm)["size"]
    live = stored(gm, "storedscene", "state", "number = 2") + stored(gm, "storedtable", "room")
    assert size / 2 < len(file) <= size + len("".join(live))
    assert size / 2 < room_of(imported(server, file)["Gwen"])["size"] <= size + len("".join(live))


def test_the_size_is_sent_to_nobody(duel):
    fill(duel.gm, 0.5)
    duel.ann.do("say", text="Ahoy")

    told = json.dumps([duel.gm.state(), duel.ann.state(), exported(duel.gm), exported(duel.ann)])
    assert str(room_of(duel.gm)["size"]) not in told


def test_fields_that_a_command_does_not_have_take_no_room(duel):
    before = room_of(duel.gm)["size"]
    duel.ann.do("say", text="Ahoy", padding="x" * 50_000)

    assert room_of(duel.gm)["size"] < before + 5_000


def test_spectators_cannot_fill_a_table(duel):
    duel.ann.do("say", text="x" * 1000)
    duel.sam.do("say", text="x" * 1000)
    room = room_of(duel.gm)
    assert 2_000 < room["spectators_size"] < 7_000

    room["spectators_size"] = LARGEST_TABLE // 10
    overwrite(duel.gm, "storedtable", "room", json.dumps(room))
    status, answer = duel.sam.send("say", text="Ahoy")
    assert (status, "a tenth" in answer["error"]) == (413, True)
    duel.ann.do("say", text="Ahoy")


def test_a_grant_cannot_fill_a_table(duel):
    for _ in range(20):
        duel.gm.do("say", text="x" * 1000)
    fill(duel.gm, 0.95 - 15_000 / LARGEST_TABLE)

    assert duel.gm.send("set_spectators", see_all=True)[0] == 413
    assert not duel.sam.view["spectators"]["see_all"]


def test_the_gm_of_a_full_table_can_withdraw_a_grant_and_end_the_scene_for_its_dice(duel):
    duel.gm.do("set_spectators", see_all=True)
    fill(duel.gm, 0.96)
    duel.ann.answer()
    assert "reopen" not in duel.bob.send("say", text="Ahoy")[1]["error"]

    duel.gm.do("set_spectators", see_all=False)
    assert not duel.sam.view["game"]["secrets"]
    duel.gm.do("end_scene")
    duel.gm.do("show_all")
    assert "key" in exported(duel.bob)["scenes"][0]["keys"][0]


def test_a_full_table_with_no_gm_can_be_resigned_and_then_exported_whole(server):
    ann, bob = without_a_gm(server, 1)
    fill(ann, 0.96)
    ann.answer()
    assert bob.view["full"]

    bob.do("resign")
    assert exported(ann)["seaboard"] == "table"
