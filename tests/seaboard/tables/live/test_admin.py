"""Seats, invites, scenes and the table's end, on a real server."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.client import Duel, Seat, Socket

ANN, BOB, SAM = 2, 3, 4


def closed_with(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.read("never")
    return closed.value.rcvd.code


def screen(duel, invite=None):
    socket = Socket(duel.gm.server, duel.gm.table)
    socket.write({"type": "hello", "invite": invite or duel.gm.invites["spectator"]})
    return socket


def test_a_removed_seats_token_and_sockets_die_at_once_and_play_goes_on(duel):
    with duel.bob.socket() as bob:
        duel.gm.do("remove_seat", seat=BOB)
        duel.ann.do("say", text="Good riddance")

        assert closed_with(bob) == 4401
    assert "Good riddance" not in "".join(bob.frames)
    assert duel.bob.call()[0] == duel.bob.send("say", text="Let me in")[0] == 401
    assert "computer" in duel.ann.view["sides"][1]


@pytest.mark.parametrize(("who", "number"), [("bob", BOB), ("sam", SAM)])
def test_a_seat_is_renamed_and_muted(duel, who, number):
    seat = getattr(duel, who)
    duel.gm.do("rename_seat", seat=number, name="Kit")
    duel.gm.do("mute_seat", seat=number)

    assert seat.state()["you"]["name"] == "Kit"
    assert seat.send("say", text="Ahoy")[0] == seat.send("roll", dice="d6")[0] == 403
    assert duel.gm.send("rename_seat", seat=number, name="ann")[0] == 409
    duel.gm.do("mute_seat", seat=number, muted=False)
    seat.do("say", text="Ahoy")


def test_a_host_has_no_power_over_a_gm(duel):
    duel.gm.do("hand_over", role="host", seat=ANN)

    for do in ("remove_seat", "mute_seat", "rename_seat"):
        assert duel.ann.send(do, seat=1, name="Nobody")[0] == 403
    assert "gm" not in duel.ann.call("/links")[1]["invites"]


def test_a_gm_who_hands_over_loses_sight_and_the_old_invite(duel, server):
    with duel.gm.socket(**{"as": "britain"}) as gwen:
        duel.gm.do("hand_over", role="gm", seat=BOB)
        assert gwen.read()["you"]["audience"] == "spectators"

    assert duel.bob.state()["you"]["audience"] == "gm"
    assert server.call("/api/join", {"invite": duel.gm.invites["gm"], "name": "Gwen"})[0] == 404


def test_a_renewed_invite_kills_the_old_link_and_its_screens_but_no_seat(duel, server):
    with screen(duel) as tv:
        assert tv.read()["you"]["audience"] == "spectators"
        duel.gm.do("renew_invite", role="spectator")
        assert closed_with(tv) == 4401

    old = duel.gm.invites["spectator"]
    new = duel.gm.call("/links")[1]["invites"]["spectator"]["url"].rpartition("/")[2]
    joins = [server.call("/api/join", {"invite": code, "name": "Dee"})[0] for code in (old, new)]
    assert joins == [404, 200]
    assert duel.sam.call()[0] == 200


def test_a_screen_needs_the_spectators_invite_and_can_only_watch(duel):
    with screen(duel, duel.gm.invites["gm"]) as pretender, screen(duel) as tv:
        assert closed_with(pretender) == 4401
        assert tv.read()["view"] == duel.sam.view
        assert not tv.command("say", text="Ahoy")["ok"]


def test_a_whisper_reaches_one_seat_and_comes_again_after_a_state(own_server):
    duel = Duel(own_server)
    with duel.ann.socket() as ann:
        duel.gm.do("say", text="You smell smoke", to=f"seat:{ANN}")
        assert ann.read()["type"] == "private"
    own_server.kill()
    own_server.start()

    with duel.ann.socket() as ann:
        again = ann.read()
    assert (again["type"], again["text"], "rev" in again) == ("private", "You smell smoke", False)
    assert [each["text"] for each in duel.ann.call("/whispers")[1]["log"]] == ["You smell smoke"]


def test_a_rematch_keeps_the_sides_and_another_scene_may_be_another_game(duel):
    assert duel.gm.send("new_scene")[0] == 409
    duel.gm.do("end_scene")

    with duel.ann.socket() as ann, duel.gm.socket(**{"as": "britain"}) as gm:
        duel.gm.do("new_scene")
        duel.gm.do("start")
        assert duel.ann.default()["step"] == "2.0.1.plot"
        duel.gm.do("end_scene")
        duel.gm.do("new_scene", scenario="voyage/first-voyage")
        duel.ann.do("take_side", side="explorers")
        duel.gm.do("start")

        assert ann.equals_fresh_load(duel.ann)
        assert gm.equals_fresh_load(duel.gm)
    assert (ann.view["ruleset"], list(ann.view["past"])) == ("voyage", ["1", "2"])


def test_an_archived_table_is_read_but_not_changed_until_it_is_reopened(duel):
    order = duel.ann.default()
    duel.gm.do("archive_table")

    assert duel.ann.view["archived"]
    assert duel.ann.send(**order)[0] == duel.gm.send("say", text="Ahoy")[0] == 409
    duel.gm.do("archive_table", archived=False)
    duel.ann.do(**order)


def test_a_deleted_table_leaves_nothing_and_takes_no_other_with_it(own_server):
    gm = Seat.host(own_server, scenario="voyage/first-voyage")
    other = Seat.host(own_server)
    with gm.socket() as socket:
        assert socket.command("delete_table")["ok"]
        assert closed_with(socket) == 4401

    stored = str(own_server.dump())
    assert (gm.table in stored, other.table in stored) == (False, True)
    assert (gm.call()[0], other.call()[0], own_server.errors) == (401, 200, "")


def test_a_spectator_who_is_renamed_is_told_at_once(duel):
    with duel.sam.socket() as sam:
        duel.gm.do("rename_seat", seat=SAM, name="Kit")
        assert sam.read()["you"]["name"] == "Kit"


def test_a_muted_host_cannot_unmute_themselves(duel):
    duel.gm.do("hand_over", role="host", seat=ANN)
    duel.gm.do("mute_seat", seat=ANN)

    assert duel.ann.send("mute_seat", seat=ANN, muted=False)[0] == 403


def test_people_can_be_shut_out_of_an_archived_table(duel):
    duel.gm.do("archive_table")
    duel.gm.do("renew_invite", role="spectator")
    duel.gm.do("remove_seat", seat=SAM)

    assert duel.sam.call()[0] == 401
