"""A scenario that begins with ships hidden, still to come, or in fog."""

import json

import pytest

from rules import registry
from rules.core.audience import GM, Audience
from rules.core.contract import Level
from rules.core.dice import KeyedDice, new_key
from rules.core.refusals import Malformed
from rules.core.simulation.selfplay import play_moves
from rules.wsim.game import WSIM
from tests.support.games.ambush import BLUE, RED, ambush, entry

NOVICES = {"blue": Level.NOVICE, "red": Level.NOVICE}


def read(*ships, **more):
    return registry.read_scenario(json.dumps(ambush(*ships, **more)).encode())


def begun(scenario):
    dice = KeyedDice(new_key(1))
    return WSIM.begin(WSIM.setup(scenario, scenario.options, dice), dice)[0]


def seen(state, audience):
    return set(WSIM.view(state, Audience(audience)).sea.ships)


def test_a_hidden_ship_goes_with_the_first_ship_that_is_not():
    scenario = read(entry("Wasp", "red", [0, -9], hidden=True), BLUE, RED)
    state = begun(scenario)

    assert [post.id for post in WSIM.posts(scenario)] == ["kestrel", "heron"]
    assert state.sea.ships["wasp"].post == "heron"
    assert seen(state, "red") == seen(state, GM) == {"kestrel", "heron", "wasp"}
    assert seen(state, "blue") == {"kestrel", "heron"}


@pytest.mark.parametrize(("reach", "is_seen"), [(4, False), (5, True)])
def test_she_is_sighted_at_once_if_she_begins_within_her_range(reach, is_seen):
    wasp = entry("Wasp", "red", [0, -5], hidden=True, sighted_within=reach)

    assert ("wasp" in seen(begun(read(BLUE, RED, wasp)), "blue")) is is_seen


def test_a_fog_hides_what_is_beyond_it():
    state = begun(read(BLUE, RED, entry("Wasp", "red", [0, -5]), fog=5))

    assert seen(state, "blue") == {"kestrel", "wasp"}


def test_a_reinforcement_arrives_on_her_turn_and_may_share_a_hex():
    scenario = read(
        BLUE, RED, entry("Wasp", "red", BLUE["bow"], arrives=3), options={"turn_limit": 3}
    )
    there = {
        m.before.turn: "wasp" in m.before.sea.ships for m in play_moves(WSIM, scenario, NOVICES, 1)
    }

    assert there == {1: False, 2: False, 3: True}


@pytest.mark.parametrize("cover", [{"hidden": True}, {"arrives": 3}])
def test_sides_with_no_ship_in_sight_have_a_post_each_and_fight_to_the_end(cover):
    scenario = read(BLUE | cover, RED | cover, options={"turn_limit": 4})
    played = list(play_moves(WSIM, scenario, NOVICES, 1))

    assert [(post.id, post.ship) for post in WSIM.posts(scenario)] == [
        ("blue/fleet", ""),
        ("red/fleet", ""),
    ]
    assert {move.actor.side for move in played} == {"blue", "red"}
    assert (played[-1].after.turn, bool(played[-1].after.result)) == (4, True)


def test_a_reinforcement_cannot_be_due_on_land():
    with pytest.raises(Malformed, match="Wasp lies on top of land"):
        read(BLUE, RED, entry("Wasp", "red", [5, 5], arrives=3), land=[[5, 5]])
