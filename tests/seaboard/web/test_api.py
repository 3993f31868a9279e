"""The JSON API for tables, on a real server."""

import json

import pytest

from tests.support.client import Duel, Seat, until
from tests.support.server import DUEL


def test_health(server):
    assert server.call("/healthz")[0] == 200


def test_scenarios_are_listed_with_their_sides(server):
    listed = {each["id"]: each for each in server.call("/api/scenarios")[1]["scenarios"]}

    assert listed[DUEL]["ruleset"] == "wsim"
    assert listed[DUEL]["sides"] == ["britain", "united-states"]
    assert "wsim/even-match" in listed


def test_only_a_gm_is_given_the_gm_invite(server):
    player = Seat.host(server, role="player")

    assert set(Seat.host(server).invites) == {"player", "spectator", "gm"}
    assert (
        set(player.invites) == set(player.call("/links")[1]["invites"]) == {"player", "spectator"}
    )


def test_a_guest_is_given_their_own_link_and_no_invite(duel):
    links = duel.ann.call("/links")[1]

    assert links["invites"] == {}
    assert links["seat"]["url"] == f"{duel.ann.server.url}/seat/{duel.ann.token}"
    assert links["reach"] == "computer"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"scenario": "wsim/atlantis"}, "no scenario"),
        ({"name": "  "}, "name"),
        ({"name": "x" * 41}, "at most 40"),
        ({"name": "a\x00b"}, "control"),
        ({"name": "\u200b"}, "name"),
        ({"role": "admiral"}, "role"),
        ({"seed": "7"}, "seed"),
    ],
)
def test_a_bad_table_is_refused_by_name(server, change, cause):
    status, answer = server.call(
        "/api/tables", {"scenario": DUEL, "name": "A", "role": "gm"} | change
    )

    assert (status, answer["ok"]) == (400, False)
    assert cause in answer["error"]


def test_a_duel_is_played_to_its_end_on_defaults(duel):
    steps = []
    while (view := duel.sam.view)["status"] == "playing":
        steps.append(view["step"])
        duel.ann.answer()
        duel.bob.answer()

    assert (view["status"], view["prompts"]) == ("over", [])
    assert len(steps) == len(set(steps))
    assert duel.sam.state()["log"][-1]["kind"] == "ended"


def test_prompts_are_for_ones_own_seats_until_answered(duel):
    assert [prompt["seat"] for prompt in duel.ann.view["prompts"]] == [2]
    assert duel.gm.view["prompts"] == duel.sam.view["prompts"] == []

    duel.ann.answer()

    assert duel.ann.view["prompts"] == []
    assert duel.sam.view["waiting"]["seats"] == [3]


def test_an_illegal_plot_is_refused_with_its_rule_and_legal_beginning(duel):
    before = duel.gm.state()
    status, answer = duel.ann.send(**duel.ann.default() | {"plots": {"shannon": "2R3"}})

    assert (status, answer["rule"]["id"]) == (422, "allowance")
    assert "only 4 points" in answer["error"]
    assert "as far as 2R1" in answer["error"]
    assert duel.gm.state() == before


def test_a_stale_order_is_refused(duel):
    stale = duel.ann.default()
    duel.ann.answer()
    duel.bob.answer()
    status, answer = duel.ann.send(**stale)

    assert status == 409
    assert "came too late" in answer["error"]


def test_a_preview_stores_nothing(duel):
    before = duel.gm.state()
    status, answer = duel.ann.call("/preview", duel.ann.default() | {"plots": {"shannon": "r 1"}})

    assert (status, answer["plots"]["shannon"]["plot"]) == (200, "R1")
    assert duel.gm.state() == before


def test_an_id_acts_once_for_its_seat_and_a_refused_one_is_forgotten(duel):
    assert duel.ann.send("say", id="x", text="")[0] == 400
    for seat in (duel.ann, duel.ann, duel.bob):
        seat.do("say", id="x", text="Ahoy")

    assert [e["name"] for e in duel.sam.state()["log"] if e["kind"] == "say"] == ["Ann", "Bob"]


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"", 400, "not valid JSON"),
        (b"\xff\xfe", 400, "not valid JSON"),
        (b'{"a": 1,}', 400, "not valid JSON: trailing comma"),
        (b"[]", 400, "JSON object"),
        (b'{"id": "a", "do": "say", "text": "\\ud800"}', 400, "not valid JSON"),
        (b'{"do": "say", "text": "hi"}', 400, "`id`"),
        (b'{"id": "a", "do": ["say"]}', 400, "`do`"),
        (b'{"id": "a", "do": "scuttle"}', 400, "no command 'scuttle'"),
        (b'{"id": "a", "do": "plot", "plots": {}}', 400, "`step`"),
        (b'{"id": "a", "do": "plot", "step": "x", "plots": {"shannon": 3}}', 400, "plots"),
        (b'{"id": "a", "do": "say", "text": "Hush", "To": "side"}', 400, "`to`"),
        (b'{"id": "a", "do": "plot", "step": "x", "plots": {}, "shots": {}}', 400, "`shot`"),
        (b'{"id": "a", "do": "start"}', 403, "host or the GM"),
        pytest.param(b'{"x": ' + b"[" * 20 + b"]" * 20 + b"}", 400, "too deeply", id="deep"),
        pytest.param(b"[" * 60_000, 400, "too deeply", id="bottomless"),
        pytest.param(b'{"text": "' + b"x" * 65_536 + b'"}', 413, "64 KB", id="large"),
    ],
)
def test_a_bad_command_is_refused_by_cause_and_changes_nothing(duel, body, status, cause):
    before = duel.gm.state()
    got, answer = duel.ann.call("/commands", body)

    assert (got, answer["ok"]) == (status, False)
    assert cause in answer["error"]
    assert duel.gm.state() == before


def test_a_wrong_token_learns_nothing_not_even_that_the_table_exists(server, duel):
    elsewhere = Seat.host(server).token
    answers = [
        server.call(f"/api/tables/{table}{path}", body, token)
        for table in (duel.gm.table, "nowhere")
        for token in (None, "wrong", "é", elsewhere, duel.gm.invites["player"])
        for path, body in (("", None), ("/log", None), ("/links", None), ("/commands", {}))
    ]

    assert answers[0][0] == 401
    assert all(answer == answers[0] for answer in answers)


def test_no_key_appears_in_a_state(duel):
    state = json.dumps(duel.gm.state())

    for key in (duel.gm.token, duel.ann.token, *duel.gm.invites.values()):
        assert key not in state


def test_the_log_is_read_back_a_page_at_a_time(duel):
    for number in range(130):
        duel.ann.do("say", text=str(number))
    latest = duel.bob.state()["log"]
    earlier = duel.bob.call(f"/log?before={latest[0]['n']}")[1]["log"]

    assert len(latest) == 100
    assert [e["text"] for e in earlier + latest if e["kind"] == "say"] == list(map(str, range(130)))


def test_an_absent_players_side_can_be_given_to_the_computer(duel):
    duel.ann.answer()
    duel.gm.do("give_side", side="united-states", to="computer")

    assert until(duel.ann.default)["do"] == "act"


def test_two_computers_fight_to_a_finish(server):
    duel = Duel(server, start=False, seed=2)
    for side in ("britain", "united-states"):
        duel.gm.do("give_side", side=side, to="computer")
    duel.gm.do("start")
    until(lambda: duel.gm.view["status"] == "over")

    assert "struck" in [entry["kind"] for entry in duel.sam.state()["log"]]


def test_an_unknown_route_or_method_is_refused_in_json(server):
    assert server.call("/api/nothing")[0] == 404
    assert server.call("/api/tables")[0] == 405
