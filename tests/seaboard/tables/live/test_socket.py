"""The socket's states, updates and refusals, on a real server."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.client import Seat, Socket


def test_a_state_and_its_updates_equal_a_fresh_load_for_everyone(duel):
    cast = duel.gm, duel.ann, duel.bob, duel.sam
    sockets = [seat.socket() for seat in cast]
    for _ in range(6):
        duel.ann.answer()
        duel.bob.do("say", text="Hold fast", to="side")
        duel.bob.answer()

    for socket, seat in zip(sockets, cast, strict=True):
        with socket:
            assert socket.equals_fresh_load(seat)


def test_a_result_comes_after_the_update_that_it_caused(duel):
    with duel.ann.socket() as socket:
        socket.write({"type": "command", "id": "a", "do": "say", "text": "Ahoy"})

        assert socket.read()["log"][0]["text"] == "Ahoy"
        assert socket.read() == {"type": "result", "id": "a", "ok": True}


@pytest.mark.parametrize("audience", ["britain", "spectators"])
def test_viewing_as_an_audience_is_exactly_its_view(duel, audience):
    seat = duel.ann if audience == "britain" else duel.sam
    with duel.gm.socket(**{"as": audience}) as gm, seat.socket() as theirs:
        duel.ann.answer(plots={"shannon": "R2"})
        duel.bob.do("say", text="Hold fast", to="side")
        duel.bob.answer()

        assert gm.equals_fresh_load(seat)
        theirs.catch_up()
        assert gm.frames[1:] == theirs.frames[1:]


def test_only_the_gm_may_look_through_another_audience(server, duel):
    with Socket(server, duel.gm.table) as socket:
        socket.write({"type": "hello", "token": duel.ann.token, "as": "gm"})

        assert "Only a GM" in socket.read()["error"]
    assert duel.ann.call("?as=gm")[0] == 403


def test_a_gm_who_goes_blind_stops_looking_through_the_enemy(duel):
    duel.gm.do("take_side", side="britain")
    with duel.gm.socket(**{"as": "united-states"}) as socket:
        duel.gm.do("set_blind", blind=True)

        assert set(socket.read("state")["view"]["game"]["secrets"]) == {"shannon"}


def test_a_change_of_audience_brings_a_new_state(duel):
    cat = duel.gm.invite("Cat")
    with cat.socket() as socket:
        cat.do("take_side", side="britain")
        duel.gm.do("answer", request=1, agree=True)

        assert socket.read("state")["you"]["side"] == "britain"
        assert socket.equals_fresh_load(cat)


def test_twelve_captains_seal_at_once_and_all_count(server):
    gm = Seat.host(server, scenario="wsim/nile", seed=1)
    captains = [gm.invite(f"Captain {number}") for number in range(12)]
    for number, captain in enumerate(captains):
        captain.do("take_side", side=("britain", "france")[number % 2])
        for request in gm.view["requests"]:
            gm.do("answer", request=int(request), agree=True)
    gm.do("start")
    together = threading.Barrier(12)

    def seal(seat):
        order = seat.default()
        together.wait()
        seat.do(**order)

    with ThreadPoolExecutor(12) as pool:
        list(pool.map(seal, captains))

    (moved,) = [entry for entry in gm.state()["log"] if entry["kind"] == "moved"]
    assert len(moved["tracks"]) == 13


def test_joining_in_the_middle_of_a_burst_ends_at_a_fresh_load(duel):
    with ThreadPoolExecutor(4) as pool:
        burst = [pool.submit(duel.ann.do, "say", text=str(n)) for n in range(60)]
        sockets = [duel.sam.socket() for _ in range(8)]
    for sent in burst:
        sent.result()

    for socket in sockets:
        with socket:
            assert socket.equals_fresh_load(duel.sam)


def test_a_client_64_behind_gets_nothing_until_it_answers_and_then_a_state(duel):
    with duel.sam.socket() as socket:
        socket.acknowledges = False
        for number in range(70):
            duel.ann.do("say", text=str(number))
        socket.catch_up()
        assert socket.log[-1]["text"] == "63"

        socket.write({"type": "seen", "rev": socket.rev})

        assert socket.read()["type"] == "state"
        assert socket.log[-1]["text"] == "69"


def test_presence_names_players_and_counts_spectators(duel):
    with duel.ann.socket() as ann:
        with duel.sam.socket(), duel.bob.socket():
            while (presence := ann.read("presence"))["seats"] != [2, 3]:
                pass
            assert presence["spectators"] == 1

        while ann.read("presence") != {"type": "presence", "seats": [2], "spectators": 0}:
            pass


def test_a_ping_on_the_chart_reaches_everyone_or_one_side(duel):
    with duel.ann.socket() as ann, duel.bob.socket() as bob, duel.sam.socket() as sam:
        sam.write({"type": "point", "x": 1, "y": 0})
        assert sam.read("point")["x"] == 1
        ann.write({"type": "point", "x": 2, "y": 0, "to": "side"})
        ann.write({"type": "point", "x": 3, "y": 0})

        assert [ann.read("point")["x"], ann.read("point")["x"]] == [2, 3]
        assert bob.read("point")["x"] == sam.read("point")["x"] == 3


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ("{", "not valid JSON"),
        (b"\x00\xff", "not valid JSON"),
        ('"hello"', "JSON object"),
        ({"type": "semaphore"}, "`type`"),
        ({"type": "seen", "rev": "1"}, "`rev`"),
        ({"type": "point", "x": 1e300, "y": 0}, "`x`"),
        ({"type": "command", "id": {"a": 1}, "do": "say"}, "`id`"),
        ({"type": "command", "id": "a", "do": "start"}, "host or the GM"),
        pytest.param("[" * 60_000, "too deeply", id="deep"),
        pytest.param({"type": "ping", "pad": "x" * 65_536}, "64 KB", id="large"),
    ],
)
def test_a_bad_message_is_refused_by_cause_and_disturbs_nobody(duel, message, cause):
    with duel.ann.socket() as ann, duel.bob.socket() as bob:
        ann.write(message)
        refusal = ann.read()

        assert (refusal["type"], refusal["ok"]) == ("result", False)
        assert cause in refusal["error"]
        bob.catch_up()
        assert len(bob.frames) == 1
        assert ann.command("say", text="Still here")["ok"]


def test_a_wrong_token_learns_nothing_and_is_disconnected(server, duel):
    answers = []
    for table in (duel.gm.table, "nowhere"):
        with Socket(server, table) as socket:
            socket.write({"type": "command", "id": "a", "do": "say", "text": "Ahoy"})
            assert "hello" in socket.read()["error"]
            socket.write({"type": "hello", "token": "wrong"})
            answers.append(socket.read())
            with pytest.raises(ConnectionClosed, match="4401"):
                socket.read()

    assert answers[0] == answers[1]


@pytest.mark.parametrize("origin", [None, "http://127.0.0.1:1", "null"])
def test_the_cookie_counts_only_from_the_sites_own_pages(server, duel, origin):
    with Socket(server, duel.gm.table, origin=origin) as socket:
        socket.write({"type": "hello"})

        assert "needs a `token`" in socket.read()["error"]


def test_sockets_that_close_during_a_burst_cost_the_others_nothing(duel):
    def come_and_go():
        while not over.is_set():
            duel.sam.socket().connection.close()

    over = threading.Event()
    staying = [duel.bob.socket() for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        visits = [pool.submit(come_and_go) for _ in range(4)]
        answers = [staying[0].command("say", text=str(number)) for number in range(60)]
        over.set()
    for visit in visits:
        visit.result()

    assert all(answer["ok"] for answer in answers)
    for socket in staying:
        with socket:
            assert socket.equals_fresh_load(duel.bob)
