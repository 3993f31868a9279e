"""Every command, from every kind of seat."""

import pytest

from seaboard.tables.refusals import Conflict, Forbidden
from seaboard.tables.room.pipeline import TABLE_COMMANDS
from tests.support.room import AMERICA, BRITAIN, Room, duel

EVERYONE = {"host", "player", "gm", "spectator"}
MANAGERS = {"host", "gm"}

RIGHTS = {
    "take_side": ({"side": AMERICA}, EVERYONE - {"spectator"}),
    "leave_side": ({}, EVERYONE - {"spectator"}),
    "give_side": ({"side": AMERICA, "to": "computer"}, MANAGERS),
    "deal": ({"side": BRITAIN}, MANAGERS),
    "pass_posts": ({"posts": ["shannon"], "to": 1}, MANAGERS),
    "become_gm": ({}, {"host"}),
    "set_blind": ({"blind": True}, {"gm"}),
    "set_spectators": ({"heard": True}, MANAGERS),
    "set_options": ({"options": {"turn_limit": 9}}, MANAGERS),
    "start": ({}, MANAGERS),
    "say": ({"text": "Ahoy"}, EVERYONE),
    "roll": ({"dice": "d6"}, EVERYONE),
}


def test_every_command_is_tried_here_or_is_a_matter_of_consent():
    assert set(TABLE_COMMANDS) == {*RIGHTS, "answer"}


@pytest.mark.parametrize("who", sorted(EVERYONE))
@pytest.mark.parametrize("do", RIGHTS)
def test_only_those_with_the_right_succeed(do, who):
    room, host, player, spectator = duel(start=False)
    seats = {"host": host, "player": player, "spectator": spectator}
    seat = seats.get(who) or room.join("Gwen", "gm", BRITAIN)
    fields, allowed = RIGHTS[do]
    before = room.table

    if who in allowed:
        room.do(seat, do, **fields)
        assert room.table is not before
    else:
        with pytest.raises(Forbidden):
            room.do(seat, do, **fields)


def test_only_a_seat_with_posts_gives_orders():
    room, gwen, ann, _, sam = duel(gm=True)
    order = room.view(ann)["prompts"][0]["default"]

    for seat in (gwen, sam, room.join("Cat")):
        with pytest.raises(Forbidden):
            room.do(seat, **order)


def test_no_order_is_taken_in_the_lobby():
    room = Room()
    ann = room.join("Ann", side=BRITAIN)

    with pytest.raises(Conflict, match="not started"):
        room.do(ann, "plot", step=room.view(ann)["step"], plots={})
