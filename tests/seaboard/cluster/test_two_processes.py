"""Ann and the GM reach one process, and Bob and Sam another."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.client import Duel, Seat, Socket, until, without_timestamps
from tests.support.clocks import UP_FOR_AN_HOUR
from tests.support.reconnecting import ReconnectingPlayers
from tests.support.server import Server


@pytest.fixture(scope="module")
def pair(tmp_path_factory, postgres, redis):
    """Start two servers at the same moment, on a database with no tables."""
    settings = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
    servers = [Server(tmp_path_factory.mktemp("process"), **settings) for _ in range(2)]
    for server in servers:
        server.launch()
    try:
        for server in servers:
            server.wait_until_ready()
        yield servers
        assert [server.errors for server in servers] == ["", ""]
    finally:
        for server in servers:
            server.kill()


def duel_across(pair, **table):
    duel = Duel(pair[0], seed=1, **table)
    duel.bob.server = duel.sam.server = pair[1]
    return duel


def closed_with(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.read("nothing")
    return closed.value.rcvd.code


def test_racing_for_one_table_loses_and_doubles_nothing(pair):
    with ReconnectingPlayers(*pair) as company:
        company.plays_on(25)

    assert company.put_off == set()


def test_chat_whispers_and_pings_cross_over_to_those_who_may_hear(pair):
    duel = duel_across(pair)
    with duel.ann.socket() as ann, duel.bob.socket() as bob:
        ann.command("say", text="Wear ship", to="side")
        ann.command("say", text="Ahoy")
        assert [entry["text"] for entry in bob.read("update")["log"]] == ["Ahoy"]

        duel.gm.do("say", text="Your powder is wet", to="seat:3")
        assert "Your powder is wet" in str(bob.read("private"))

        ann.write({"type": "point", "x": 2, "y": 0, "to": "side"})
        ann.write({"type": "point", "x": 3, "y": 0})
        assert bob.read("point")["x"] == 3


def test_presence_adds_up_over_the_processes(pair):
    duel = duel_across(pair)
    cat = duel.gm.invite("Cat", "spectator")
    with duel.ann.socket() as ann, cat.socket():
        with duel.bob.socket() as bob, duel.sam.socket():
            everyone = {"type": "presence", "seats": [2, 3], "spectators": 2}
            for socket in (ann, bob):
                until(lambda socket=socket: socket.read("presence") == everyone)

        until(lambda: ann.read("presence") == {"type": "presence", "seats": [2], "spectators": 1})


def test_what_one_process_has_acknowledged_the_other_shows(pair):
    duel = duel_across(pair)
    for number in range(20):
        duel.ann.do("say", text=str(number))
        assert duel.bob.state()["log"][-1]["text"] == str(number)


def test_a_command_sent_to_both_acts_once(pair):
    duel = duel_across(pair)
    for server in pair:
        Seat(server, duel.ann.table, duel.ann.token).do("say", id="once", text="Ahoy")

    assert [entry["text"] for entry in duel.bob.state()["log"]].count("Ahoy") == 1


def test_a_removed_seat_a_renewed_invite_and_a_deleted_table_close_sockets_elsewhere(pair):
    duel = duel_across(pair)
    with duel.bob.socket() as bob, duel.sam.socket() as sam, Socket(pair[1], duel.gm.table) as wall:
        wall.write({"type": "hello", "invite": duel.gm.invites["spectator"]})
        wall.read("state")

        duel.gm.do("remove_seat", seat=3)
        assert (closed_with(bob), duel.bob.call()[0]) == (4401, 401)

        duel.gm.do("renew_invite", role="spectator")
        assert closed_with(wall) == 4401
        assert sam.equals_fresh_load(duel.sam)

        duel.gm.do("delete_table")
        assert closed_with(sam) == 4401


def test_a_rewind_and_a_new_scene_reach_the_other_process_as_states(pair):
    duel = duel_across(pair)
    for _ in range(4):
        duel.ann.answer()
        duel.bob.answer()
    at_first = Seat(pair[0], duel.bob.table, duel.bob.token)
    with duel.bob.socket() as bob:
        duel.gm.do("rewind", turn=1)
        assert bob.read("state")["view"]["turn"] == 1

        duel.gm.do("end_scene")
        duel.gm.do("new_scene", scenario="voyage/first-voyage")
        assert bob.read("state")["view"]["ruleset"] == "voyage"
        assert bob.equals_fresh_load(at_first)


def test_the_computer_gives_each_order_once_though_both_processes_wake_it(pair):
    def fought(servers):
        ann = Seat.host(servers[0], "Ann", "player", "wsim/even-match", seed=1)
        ours, theirs = (side["id"] for side in ann.view["sides"])
        ann.do("take_side", side=ours)
        ann.do("give_side", side=theirs, to="computer", level="novice")
        ann.do("start")
        for step in range(8):
            ann.server = servers[step % len(servers)]
            until(lambda: not ann.view["waiting"]["computer"])
            for server in servers:
                Seat(server, ann.table, ann.token).do("set_pace", advice=True)
            ann.answer()
        until(lambda: not ann.view["waiting"]["computer"])
        return ann.view["game"]

    assert fought(pair) == fought(pair[:1])


def test_an_outsider_on_the_other_process_gets_the_same_bytes_whatever_the_secret(pair):
    def seen(*plots):
        duel = duel_across(pair)
        order = duel.ann.default()
        with duel.bob.socket() as bob, duel.sam.socket() as sam:
            for plot in plots:
                duel.ann.do(**order | {"plots": {"shannon": plot}})
                duel.ann.do("say", text=plot, to="side")
                duel.bob.state()
            duel.ann.do("say", text="Ahoy")
            assert bob.equals_fresh_load(duel.bob)
            assert sam.equals_fresh_load(duel.sam)
        return without_timestamps("\n".join(bob.frames + sam.frames))

    assert seen("L1") == seen("R2", "1", "2")


@pytest.mark.slow
def test_a_clock_that_two_processes_watch_runs_out_once(pair, start):
    duel = duel_across(pair)
    duel.gm.do("set_pace", seconds=60)
    with duel.bob.socket() as bob:
        start(program=UP_FOR_AN_HOUR, **pair[0].settings)
        until(lambda: "time runs out" in str(bob.read("update")))
        duel.gm.do("set_pace", seconds=0)

    assert str(duel.sam.state()["log"]).count("Ann's time runs out") == 1


@pytest.mark.slow
def test_those_who_were_at_a_killed_process_are_soon_absent(pair, start):
    (third,) = start(1, **pair[0].settings)
    duel = Duel(third)
    duel.ann.server = pair[0]
    with duel.ann.socket() as ann, duel.bob.socket():
        until(lambda: ann.read("presence")["seats"] == [2, 3])
        third.kill()

        assert ann.read("presence")["seats"] == [2]
