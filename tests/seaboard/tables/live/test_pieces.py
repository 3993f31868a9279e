"""No message of the socket passes 1 MB, and its pieces add up to the whole."""

import json
from functools import reduce

import msgspec
import pytest

from seaboard.tables.domain.room import Role
from seaboard.tables.live.pieces import in_pieces
from seaboard.tables.live.protocol import State, Update, You
from tests.support.client import Seat, merged
from tests.support.games import largest

MB = 1_000_000
YOU = You(1, "Gwen", Role.GM, None, "gm")


def raw(value):
    return msgspec.Raw(msgspec.json.encode(value))


def fleet(ships, **fields):
    return {f"ship-{n}": {"log": "é" * 1000, **fields} for n in range(ships)}


def read(frame):
    messages = in_pieces(frame)
    assert max(len(each.encode()) for each in messages) < MB
    pieces = list(map(json.loads, messages))
    assert [each.get("more", False) for each in pieces] == [True] * (len(pieces) - 1) + [False]
    assert {each["rev"] for each in pieces} == {7}
    return pieces


def test_a_small_message_is_sent_as_it_is():
    assert in_pieces(Update(7, raw({"turn": 2}), [])) == [
        '{"type":"update","rev":7,"view":{"turn":2},"log":[]}'
    ]


@pytest.mark.parametrize("ships", [1, 440, 460, 1500])
@pytest.mark.parametrize("entries", [0, 100, 1000])
def test_the_pieces_of_a_state_add_up_to_it_in_order(ships, entries):
    view = {"turn": 1, "game": {"wind": 3, "ships": fleet(ships), "secrets": fleet(99), "fog": 0}}
    log = [{"n": n, "text": "x" * 3000} for n in range(entries)]

    first, *rest = read(State(7, YOU, raw(view), list(map(raw, log))))

    assert (first["type"], first["you"]["name"]) == ("state", "Gwen")
    assert all(each["type"] == "update" for each in rest)
    whole = reduce(merged, (each["view"] for each in rest), first["view"])
    assert json.dumps(whole) == json.dumps(view)
    assert [entry for each in (first, *rest) for entry in each["log"]] == log


def test_the_pieces_of_an_update_still_remove_what_it_removes_and_bring_the_news_first():
    before = {"game": {"ships": fleet(900, sunk=False)}, "deadline": "soon"}
    patch = {"game": {"ships": fleet(900, sunk=None) | {"ship-899": None}}, "deadline": None}

    pieces = read(Update(7, raw(patch), [raw({"n": 1})]))

    assert (pieces[0]["log"], pieces[0]["view"]) == ([{"n": 1}], {})
    assert reduce(merged, (each["view"] for each in pieces), before) == {
        "game": {"ships": fleet(899)}
    }


@pytest.mark.slow
def test_the_largest_battle_is_played_and_joined_in_messages_of_under_a_megabyte(server):
    gm = Seat.host(server, scenario=msgspec.to_builtins(largest.wsim()), seed=1)
    for side in gm.view["sides"]:
        gm.do("give_side", side=side["id"], to="computer")

    with gm.socket() as early:
        early.command("start")
        while early.view["turn"] < 3:
            early.read("update")
        early.command("pause", paused=True)
        with gm.socket() as late:
            assert early.equals_fresh_load(gm)
            assert late.equals_fresh_load(gm)

    assert any(frame.endswith('"more":true}') for frame in early.frames)
    assert max(len(frame.encode()) for frame in early.frames + late.frames) < MB
