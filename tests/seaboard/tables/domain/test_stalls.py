"""Who is told that a fault holds up the game."""

from datetime import timedelta
from functools import partial

import pytest

from seaboard.errors import TableChanged
from seaboard.tables.domain import stalls
from seaboard.tables.domain.computer import next_due
from tests.support.room import AMERICA, BRITAIN, duel


def fail(room):
    room.change(partial(stalls.record_computer_stall, due=next_due(room.table), now=room.now))


def stalls_shown(room):
    return {audience: view["stall"] for audience, view in room.views.items() if "stall" in view}


@pytest.fixture
def stalled():
    room, gwen, ann, bob, _ = duel(gm=True)
    room.do(gwen, "give_side", side=AMERICA, to="computer")
    revisions = dict(room.table.room.revisions)
    fail(room)
    return room, gwen, ann, bob, revisions


def test_others_get_no_trace_of_it_while_a_person_is_awaited(stalled):
    room, *_, revisions = stalled
    named = {"cause": "computer", "side": AMERICA}

    assert stalls_shown(room) == {"gm": named, AMERICA: named}
    for outsider in (BRITAIN, "spectators"):
        assert room.table.room.revisions[outsider] == revisions[outsider]


def test_others_are_told_once_only_the_fault_is_in_the_way_but_not_whose_order_it_is(stalled):
    room, _, ann, *_ = stalled
    room.answer(ann)

    assert stalls_shown(room)[BRITAIN] == stalls_shown(room)["spectators"] == {"cause": "computer"}


def test_a_stall_is_noted_once(stalled):
    with pytest.raises(TableChanged):
        fail(stalled[0])


def test_a_stall_ends_when_the_ships_are_taken(stalled):
    room, _, _, bob, _ = stalled
    room.do(bob, "take_side", side=AMERICA)

    assert stalls_shown(room) == {}


def test_a_stall_ends_with_a_rewind(stalled):
    room, gwen, *_ = stalled
    room.do(gwen, "rewind", turn=1)

    assert stalls_shown(room) == {}


def test_a_failed_clock_is_reported_until_the_late_player_answers():
    room, gwen, ann, bob, _ = duel(gm=True)
    room.do(gwen, "set_pace", seconds=60)
    room.answer(ann)
    room.now += timedelta(minutes=2)
    room.change(partial(stalls.record_clock_stall, now=room.now))
    assert stalls_shown(room) == {audience: {"cause": "clock"} for audience in room.views}

    room.answer(bob)
    assert stalls_shown(room) == {}
