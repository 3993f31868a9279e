"""A seat's new link, from a command or the command line, on a real server."""

import json
import re
import subprocess

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.client import Duel, Seat
from tests.support.cookies import Browser
from tests.support.damage import at_turn, cut_short, overwrite, without_a_gm
from tests.support.server import MANAGE, Server, environment
from tests.support.transfer import exported, imported

GWEN, ANN, BOB, SAM, CAT = 1, 2, 3, 4, 5


def relink(seat, number, **more):
    status, answer = seat.send("relink_seat", seat=number, **more)
    assert (status, answer["seat"]) == (200, number), answer
    return Seat(seat.server, seat.table, answer["token"])


def bobs_teammate(duel):
    cat = duel.gm.invite("Cat")
    duel.gm.do("give_side", side="united-states", to=CAT)
    return cat


def dismissal(socket):
    cause = socket.read("dismissed")["cause"]
    with pytest.raises(ConnectionClosed, match="4401"):
        socket.read()
    return cause


def operator(server, *arguments, does="relink", **settings):
    command = [*MANAGE, does, *arguments, "--data", server.data]
    env = environment(**server.settings, **settings)
    return subprocess.run(command, env=env, capture_output=True, text=True, check=False, timeout=60)


@pytest.mark.parametrize(("who", "number"), [("bob", BOB), ("sam", SAM)])
def test_the_old_link_its_sockets_and_its_browsers_are_shut_out(duel, who, number):
    old, server = getattr(duel, who), duel.gm.server
    before = old.state()["you"]
    browsers = [Browser(server).take(old.token) for _ in range(2)]
    browsers[0].take(duel.ann.token)

    with old.socket() as socket, duel.ann.socket() as bystander:
        new = relink(duel.gm, number)
        duel.ann.do("say", text="Afterwards")
        assert dismissal(socket) == "relinked"
        assert bystander.equals_fresh_load(duel.ann)

    assert "Afterwards" not in "".join(socket.frames)
    assert old.call()[0] == old.send("say", text="Let me in")[0] == 401
    assert Browser(server).open(f"/seat/{old.token}")[0] == 404
    for browser in browsers:
        assert browser.open(f"/api/tables/{old.table}?seat={number}")[0] == 401
    assert [old.table in browser.open("/")[1] for browser in browsers] == [True, False]

    assert new.state()["you"] == before
    with new.socket() as socket:
        assert socket.command("say", text="Back again")["ok"]


def test_a_repeat_gives_the_same_link_but_never_a_later_one(duel):
    cat = bobs_teammate(duel)
    first = cat.send("relink_seat", id="x", seat=BOB)
    assert first[1]["url"] == f"{cat.server.url}/seat/{first[1]['token']}"
    assert cat.send("relink_seat", id="x", seat=BOB) == first
    with cat.socket() as socket:
        assert socket.command("relink_seat", id="x", seat=BOB)["token"] == first[1]["token"]
    assert cat.call("/links?relink=x")[1]["seat"]["url"] == first[1]["url"]
    assert duel.ann.call("/links?relink=x")[0] == 404
    assert sum("new link" in entry["text"] for entry in cat.state()["log"]) == 1

    later = relink(duel.gm, BOB, id="x")
    assert cat.send("relink_seat", id="x", seat=BOB) == (200, {"ok": True})
    assert cat.call("/links?relink=x")[0] == 404
    assert later.call()[0] == 200


def test_whoever_gets_the_askers_seat_cannot_repeat_its_command_for_the_link(duel):
    cat = bobs_teammate(duel)
    bob = relink(cat, BOB, id="x")
    heir = relink(duel.gm, CAT)

    assert heir.call("/links?relink=x")[0] == 404
    again = relink(heir, BOB, id="x")
    assert (bob.call()[0], again.call()[0]) == (401, 200)
    assert relink(heir, BOB, id="x").token == again.token


def test_each_link_has_command_ids_of_its_own(duel):
    bob, longest = duel.bob, "1" * 100
    for text in ("First", "Second", "Third"):
        bob.do("say", id=longest, text=text)
        with bob.socket() as socket:
            assert socket.command("say", id=longest, text="Again")["ok"]
        bob = relink(duel.gm, BOB)

    said = [entry["text"] for entry in bob.state()["log"] if "seat" in entry]
    assert said == ["First", "Second", "Third"]


def test_a_spectator_who_was_left_behind_by_an_import_has_no_seat_to_relink(duel):
    gm = imported(duel.gm.server, exported(duel.gm))["Gwen"]
    before = gm.state()

    status, answer = gm.send("relink_seat", seat=SAM)
    assert (status, answer.get("error")) == (409, "There is no seat 4.")
    assert "There is no seat 4." in operator(gm.server, gm.table, str(SAM)).stderr
    assert gm.state() == before


def test_a_teammate_does_not_get_the_hosts_powers_with_the_hosts_link(server):
    ann, bob = without_a_gm(server, 1)
    cat = ann.invite("Cat")
    ann.do("give_side", side=ann.state()["you"]["side"], to=3)
    seized = relink(cat, 1)

    assert not seized.call("/links")[1].get("invites")
    assert seized.send("replace_seat", seat=2, to="computer")[0] == 403
    assert seized.send("delete_table")[0] == 403
    bob.do("hand_over", role="host", seat=1)
    assert seized.call("/links")[1]["invites"]


def test_a_preview_makes_no_link(duel):
    assert duel.gm.call("/preview", {"do": "relink_seat", "seat": BOB}) == (200, {"ok": True})
    assert duel.bob.call()[0] == 200


def test_the_link_is_only_in_the_answer_and_its_own_row(duel):
    with duel.gm.socket() as socket:
        token = relink(duel.gm, BOB).token
        socket.catch_up()

    assert token not in json.dumps([socket.frames, duel.gm.state(), exported(duel.gm)])
    holding = [name for name, rows in duel.gm.server.dump().items() if token in str(rows)]
    assert holding == ["tables_storedseat"]


def test_a_teammates_link_withholds_earlier_whispers_until_the_gm_makes_another(duel):
    cat = bobs_teammate(duel)
    duel.gm.do("say", text="You are the traitor", to=f"seat:{BOB}")
    bob = relink(cat, BOB)
    duel.gm.do("say", text="Welcome back", to=f"seat:{BOB}")

    with bob.socket() as socket:
        socket.catch_up()
    shown = [socket.frames, bob.call("/whispers"), exported(bob)]
    duel.gm.do("end_scene")
    duel.gm.do("show_all")
    for text in map(json.dumps, [*shown, exported(bob)]):
        assert ("Welcome back" in text, "traitor" in text) == (True, False)
    assert exported(duel.ann)["room"]["relinks"] == {}

    assert "traitor" in json.dumps(relink(duel.gm, BOB).call("/whispers"))


def test_a_rewind_does_not_revive_the_old_link_and_an_import_opens_every_seat(duel):
    bob = relink(duel.gm, BOB)
    duel.gm.do("rewind", turn=1)
    assert (duel.bob.call()[0], bob.call()[0]) == (401, 200)

    copy = imported(duel.gm.server, exported(duel.gm))
    assert copy["Bob"].call()[0] == 200
    assert relink(copy["Gwen"], BOB).call()[0] == 200
    assert (copy["Bob"].call()[0], bob.call()[0]) == (401, 200)


def test_a_socket_is_told_that_its_seat_or_its_table_has_gone(duel):
    with duel.bob.socket() as bob, duel.ann.socket() as ann:
        duel.gm.do("remove_seat", seat=BOB)
        assert dismissal(bob) == "removed"
        duel.gm.do("delete_table")
        assert dismissal(ann) == "deleted"


def test_the_operator_relinks_a_gm_while_the_server_runs(duel):
    gm, server = duel.gm, duel.gm.server
    with gm.socket() as socket:
        done = operator(server, gm.table, str(GWEN), SEABOARD_URL="https://sea.example")
        assert dismissal(socket) == "relinked"

    token = re.search(r"Gwen \(GM, host\): https://sea.example/seat/(\S+)\n$", done.stdout)[1]
    assert Seat(server, gm.table, token).state()["you"]["audience"] == "gm"
    assert gm.call()[0] == 401
    assert server.call("/api/join", {"invite": gm.invites["gm"], "name": "Mal"})[0] == 404
    assert "operator gives Gwen's seat a new link" in json.dumps(duel.ann.state()["log"])


@pytest.mark.slow
def test_the_operator_finds_a_seat_by_its_name_or_from_the_list(server):
    duel = Duel(server)
    table = duel.gm.table
    duel.gm.invite("sam", "spectator")

    assert operator(server, table).stdout.splitlines() == [
        "1: Gwen (GM, host)",
        "2: Ann (Britain)",
        "3: Bob (America)",
        "4: Sam (spectator)",
        "5: sam (spectator)",
    ]
    for arguments, cause in [
        ((table, "9"), "There is no seat 9."),
        ((table, "Sam"), "More than one seat"),
        (("nowhere", "1"), "There is no table"),
    ]:
        failed = operator(server, *arguments)
        assert (failed.returncode, failed.stderr.count("\n")) == (1, 1)
        assert cause in failed.stderr
    assert duel.sam.call()[0] == duel.bob.call()[0] == 200

    assert "If the server is not at" in operator(server, table, "bob").stdout
    assert duel.bob.call()[0] == 401


@pytest.mark.slow
def test_the_operator_relinks_the_gm_of_a_damaged_table_who_can_then_rewind_it(tmp_path, storage):
    with Server(tmp_path, **storage()) as server:
        table = at_turn(server, 2, see_all=True)
        cut_short(table.gm)
        done = operator(server, table.gm.table, "Gwen")
        assert (done.returncode, "Traceback" in done.stderr) == (0, False)

        gm = Seat(server, table.gm.table, re.search(r"/seat/(\S+)", done.stdout)[1])
        assert (table.gm.call()[0], gm.call()[1]["damaged"]) == (401, True)
        assert server.call("/api/join", {"invite": table.gm.invites["gm"], "name": "Mal"})[0] == 404
        gm.do("rewind", turn=2)
        for seat in (gm, table.ann, table.sam):
            assert json.dumps(seat.state()["log"]).count("operator gives Gwen's seat") == 1
        assert imported(server, exported(gm))["Gwen"].view["turn"] == 2


@pytest.mark.slow
def test_with_its_room_damaged_the_operator_is_given_advice_that_works(tmp_path, storage):
    with Server(tmp_path, **storage()) as server:
        gm, file = at_turn(server, 2).gm, tmp_path / "table.json"
        overwrite(gm, "storedtable", "room", "{")
        failed = operator(server, gm.table, "1")
        assert (failed.returncode, "Traceback" in failed.stderr) == (1, False)
        assert f"`seaboard export {gm.table}`" in failed.stderr.splitlines()[-1]

        file.write_text(operator(server, gm.table, does="export").stdout, "utf-8")
        token = re.search(r"Gwen.*/seat/(\S+)", operator(server, file, does="import").stdout)[1]
        assert "Gwen" in Browser(server).take(token).open("/")[1]
