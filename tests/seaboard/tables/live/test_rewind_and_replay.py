"""Pausing, acting for a seat, rewinding and replaying, on a real server."""

import re

from tests.support.client import Duel, Seat, until
from tests.support.games.voyage_table import VoyageTable, for_a_day


def play_turn(duel, shannon="1"):
    duel.ann.answer(plots={"shannon": shannon})
    duel.bob.answer()
    duel.ann.answer()
    duel.bob.answer()


def replay(seat, query):
    status, frame = seat.call(f"/replay?{query}")
    assert status == 200, frame
    return frame


def texts(log):
    return "\n".join(entry["text"] for entry in log)


def test_a_pause_stops_orders_and_the_computer_until_the_gm_resumes(duel):
    order = duel.ann.default()
    duel.gm.do("pause")
    duel.gm.do("give_side", side="united-states", to="computer")

    assert duel.sam.view["status"] == "paused"
    assert duel.ann.send(**order) == (409, {"ok": False, "error": "The GM has paused the game."})
    assert duel.ann.view["waiting"]["computer"]

    duel.gm.do("pause", paused=False)
    duel.ann.do(**order)
    until(lambda: duel.ann.view["step"] != order["step"])


def test_the_gm_acts_for_a_seat_and_only_its_side_is_told(duel):
    duel.gm.do(**duel.ann.default() | {"plots": {"shannon": "L1"}, "for_seat": 2})

    assert duel.ann.view["game"]["secrets"]["shannon"]["plot"] == "L1"
    assert "Gwen, the GM, acts for Ann." in texts(duel.ann.state()["log"])
    assert "acts for" not in texts(duel.bob.state()["log"])


def test_an_impossible_overrule_is_refused_with_the_fields_name(duel):
    before = duel.gm.state()
    for field, value in {"hull": -1, "heading": 6, "hul": 3, "bow": "north"}.items():
        status, answer = duel.gm.send("overrule", piece="ship", key="shannon", set={field: value})
        assert (status, f"`{field}`" in answer["error"]) == (400, True)
    assert duel.gm.state() == before


def test_the_gm_ends_a_scene_with_a_result(duel):
    duel.gm.do("end_scene", winner="britain", text="Night parts them.")

    assert duel.sam.view["game"]["result"] == {
        "text": "Night parts them. Victory to Britain.",
        "winner": "britain",
    }
    assert duel.ann.view["prompts"] == []


def test_a_rewind_restores_a_turn_with_new_dice_and_keeps_what_was_abandoned(own_server):
    duel = Duel(own_server, seed=1)
    play_turn(duel)
    then, stale = duel.gm.view, duel.ann.default()
    play_turn(duel)
    lines = len(duel.sam.state()["log"])

    with duel.ann.socket() as ann, duel.sam.socket() as sam:
        duel.gm.do("rewind", turn=2)
        assert ann.read()["type"] == "state"
        assert ann.equals_fresh_load(duel.ann)
        assert sam.equals_fresh_load(duel.sam)
    own_server.kill()
    own_server.start()

    now = duel.gm.view
    assert now["game"] == then["game"]
    assert (now["step"], now["dice_hash"] != then["dice_hash"]) == ("1.1.2.plot", True)
    assert duel.ann.send(**stale)[0] == 409
    assert len(sam.log) == lines + 2
    assert sam.log[-2]["text"] == "Gwen rewinds the game to the start of turn 2."
    assert sam.log[-1]["text"] == f"The dice key's hash begins {now['dice_hash'][:16]}."
    turns = own_server.query("SELECT turn FROM tables_snapshot ORDER BY version")
    assert turns == [(1,), (2,), (3,), (2,)]
    assert [duel.gm.send("rewind", turn=turn)[0] for turn in (0, 3)] == [400, 400]


def test_a_replay_is_what_the_audience_knew_and_passes_over_what_was_abandoned(duel):
    start = duel.bob.view["game"]
    play_turn(duel)
    after_one = duel.bob.view["game"]
    play_turn(duel, "L")
    duel.gm.do("rewind", turn=2)
    play_turn(duel, "R")

    assert replay(duel.bob, "turn=0")["view"]["game"] == start
    assert replay(duel.bob, "turn=1")["view"]["game"] == after_one
    assert [each["kind"] for each in replay(duel.bob, "turn=2")["log"]].count("moved") == 1
    assert replay(duel.bob, "turn=2")["view"]["game"] == duel.bob.view["game"]
    assert duel.bob.call("/replay?turn=4")[0] == 400


def test_everything_is_replayed_only_once_it_is_over_and_the_gm_agrees(duel):
    duel.ann.do("say", text="Wear ship", to="side")
    play_turn(duel)
    assert duel.bob.call("/replay?turn=1&all=1")[0] == 403
    duel.gm.do("end_scene")
    assert duel.bob.call("/replay?turn=1&all=1")[0] == 403

    duel.gm.do("show_all")
    frame = replay(duel.sam, "turn=1&all=1")
    assert set(frame["view"]["game"]["secrets"]) == {"shannon", "chesapeake"}
    assert "Wear ship" not in texts(frame["log"])

    duel.gm.do("rewind", turn=1)
    assert duel.bob.call("/replay?turn=0&all=1")[0] == 403


def test_a_past_scene_is_replayed_from_the_side_that_each_had_then(duel):
    duel.ann.do("say", text="Wear ship", to="side")
    play_turn(duel)
    duel.gm.do("end_scene")
    duel.gm.do("new_scene")
    duel.gm.do("give_side", side="britain", to=3)

    assert duel.bob.state()["you"]["side"] == "britain"
    assert set(replay(duel.bob, "scene=1&turn=1")["view"]["game"]["secrets"]) == {"chesapeake"}
    assert "Wear ship" not in texts(
        duel.bob.state()["log"] + duel.bob.call("/log?before=99")[1]["log"]
    )
    assert duel.bob.call("/replay?scene=7")[0] == 404


def test_a_voyage_is_rewound_with_its_map_and_without_losing_a_note(server):
    party = VoyageTable(server)
    party.gm.do("start")
    sea = party.gm.view["game"]["sea"]
    party.ann.answer(orders={"petrel": for_a_day("east")})
    party.paint("#", (20, 9))
    party.ann.do("jot", kind="note", points=[[1, 1]], text="Terns")

    party.gm.do("rewind", turn=1)

    assert party.sam.state()["log"][-2]["text"].endswith("to the start of day 1.")
    assert party.ship()["square"] == [0, 0]
    assert party.gm.view["game"]["sea"] == sea
    assert party.ann.view["game"]["jottings"]["explorers"]["1"]["text"] == "Terns"


def test_delayed_spectators_see_everything_but_only_of_turns_gone_by(own_server):
    duel = Duel(own_server, seed=1)
    duel.gm.do("set_spectators", see_all=True, delay=1)
    assert duel.sam.view["game"]["secrets"] == {}

    with duel.sam.socket() as sam:
        play_turn(duel)
        second = duel.gm.view["game"]
        play_turn(duel)
        assert sam.equals_fresh_load(duel.sam)
    own_server.kill()
    own_server.start()

    assert duel.sam.view == sam.view
    assert (sam.view["turn"], sam.view["game"]["secrets"]) == (2, second["secrets"])
    assert {entry["turn"] for entry in sam.log if "rule" in entry} == {1}
    assert duel.sam.call("/replay?turn=2")[0] == 400

    duel.gm.do("end_scene")
    moves = [entry["turn"] for entry in duel.sam.state()["log"] if entry["kind"] == "moved"]
    assert (duel.sam.view["turn"], moves) == (3, [1, 2])


def test_a_host_cannot_shorten_an_agreed_delay(server):
    ann = Seat.host(server, "Ann", "player")
    ann.do("take_side", side="britain")
    ann.do("give_side", side="united-states", to="computer")
    ann.do("set_spectators", see_all=True, delay=3)
    assert ann.view["spectators"]["see_all"]

    ann.do("set_spectators", delay=0)

    assert not ann.view["spectators"]["see_all"]


def test_a_report_has_a_link_that_needs_no_seat_and_holds_no_talk(duel, server):
    duel.ann.do("say", text="Ahoy there")
    play_turn(duel)
    assert duel.ann.page("/report")[0] == 409
    duel.gm.do("end_scene", text="<b>Night</b> parts them.")

    status, own = duel.ann.page("/report")
    path = re.search(r"/report/[\w/-]+", own.partition('id="boot"')[2])[0]
    with server.fetch(path) as response, server.fetch(path[:-1]) as forged:
        shared = response.read().decode()
        assert (status, response.status, forged.status) == (200, 200, 404)

    assert "Shannon loads" in own
    assert "&lt;b&gt;Night" in shared
    assert not re.search("Shannon loads|Ahoy there|<b>Night", shared)


def test_a_turn_that_passed_with_no_order_is_replayed_and_rewound_from_the_one_before(own_server):
    duel = Duel(own_server, seed=1)
    for _ in range(3):
        play_turn(duel)
    own_server.query("DELETE FROM tables_snapshot WHERE turn = 3")

    assert [replay(duel.ann, f"turn={turn}")["log"][0]["turn"] for turn in (2, 3)] == [2, 3]
    duel.gm.do("rewind", turn=3)
    assert duel.ann.state()["log"][-2]["text"].endswith("to the start of turn 2.")
