"""Drafts before the server, and tables that open from them."""

import json

import pytest

from tests.support.client import Duel, Seat, without_timestamps
from tests.support.games.ambush import BLUE, RED, ambush, entry
from tests.support.server import ROOT

WASP = entry("Wasp", "red", [0, -12])
TWINS = {
    "hidden": ([BLUE, RED], [WASP | {"hidden": True}, BLUE, RED]),
    "to come": ([BLUE, RED], [BLUE, WASP | {"arrives": 5}, RED]),
    "a whole side": ([BLUE, RED | {"hidden": True}], [BLUE, WASP | {"hidden": True}]),
}


def new_table(server, scenario, **more):
    return server.call("/api/tables", {"scenario": scenario, "name": "A", "role": "gm"} | more)


def seen_from_outside(server, scenario):
    """Return the home page's picture, both sides' lobbies, and two turns as outsiders see them."""
    duel = Duel(server, start=False, seed=1, scenario=scenario)
    seen = [server.call("/api/drafts/preview", scenario), duel.bob.state()]
    with duel.ann.socket() as ann, duel.sam.socket() as sam:
        duel.gm.do("start")
        for _ in range(2):
            duel.ann.answer(plots={"kestrel": "0"})
            duel.bob.answer(plots={"heron": "0"} if RED in scenario["ships"] else {})
        ann.catch_up()
        sam.catch_up()
    assert ann.view["turn"] == 3
    return without_timestamps(json.dumps(seen) + "".join(ann.frames + sam.frames)), duel.gm.view[
        "game"
    ]


@pytest.mark.parametrize("twins", TWINS.values(), ids=TWINS)
def test_a_scenarios_concealed_ship_leaves_no_trace(server, twins):
    (outside, truth), (other_outside, other_truth) = (
        seen_from_outside(server, ambush(*ships)) for ships in twins
    )

    assert truth != other_truth
    assert outside == other_outside


def test_a_draft_is_given_back_whole_or_its_fault_is_named(server):
    sound = server.call("/api/drafts", ambush(BLUE, RED))
    aground = server.call("/api/drafts", ambush(BLUE, RED, land=[[0, 0]]))

    assert sound[1]["scenario"]["options"]["turn_limit"] == 50
    assert aground[0] == 200
    assert "Kestrel lies on top of land" in aground[1]["fault"]
    assert "not valid JSON" in server.call("/api/drafts", b"{")[1]["fault"]
    assert server.call("/api/drafts", b" " * (2**20 + 1))[0] == 413


def test_a_shipped_scenario_can_be_fetched_and_opens_the_same_table(server):
    copy = server.call("/api/scenarios/wsim/even-match")[1]["scenario"]
    by_id, whole = (Seat.host(server, scenario=each, seed=1) for each in (copy["id"], copy))

    assert whole.view == by_id.view
    assert server.call("/api/scenarios/wsim/nothing")[0] == 400


def test_only_a_whole_scenario_may_make_a_new_tables_message_large(server):
    hexes = [[q, r] for q in range(1000, 1050) for r in range(1000, 1100)]
    large = ambush(BLUE, RED, land=hexes, shoals=[[-q, r] for q, r in hexes])
    assert len(json.dumps(large)) > 2**16

    assert new_table(server, large)[0] == 201
    for scenario, padding, limit in ((large, 2**20, "1 MB"), ("wsim/nile", 2**16, "64 KB")):
        status, answer = new_table(server, scenario, name="x" * padding)
        assert (status, limit in answer["error"]) == (413, True)


def test_a_table_is_refused_with_its_scenarios_fault(server):
    status, answer = new_table(server, ambush(BLUE))

    assert status == 400
    assert "The side `red` has no ships" in answer["error"]


def test_two_sides_with_one_name_are_a_drafts_fault_but_such_a_scenario_still_opens(server):
    twins = ambush(BLUE, RED)
    twins["sides"] = [{"id": "blue", "name": "The Navy"}, {"id": "red", "name": "the  navy "}]
    _, checked = server.call("/api/drafts", twins)

    assert checked["fault"].startswith("Two sides are called")
    assert checked["fault"].endswith("at `$.sides[1].name`.")
    assert checked["scenario"]["sides"] == twins["sides"]
    assert "view" in server.call("/api/drafts/preview", twins)[1]
    assert new_table(server, twins)[0] == 201


def test_a_design_is_not_taken_for_a_scenario_with_a_misspelt_field(server):
    design = (ROOT / "docs/examples/design.json").read_bytes()

    assert "not a scenario" in server.call("/api/drafts", design)[1]["fault"]
