"""Every command, from every kind of seat."""

import re

import pytest

from rules import registry
from rules.core.contract import Sender
from rules.core.refusals import Malformed
from seaboard.errors import Conflict, Forbidden
from seaboard.tables.domain.dispatch import TABLE_COMMANDS
from seaboard.tables.domain.handlers import play
from seaboard.tables.domain.room import SCREEN, Role, Seat
from tests.support.room import AMERICA, BRITAIN, Room, duel

ALL = {"host", "player", "unseated player", "gm", "blind gm", "spectator", "screen"}
PLAYERS = ALL - {"spectator", "screen"}
GMS = {"gm", "blind gm"}
MANAGERS = GMS | {"host"}

CAT = 4
"""The seat that things are done to: a player on the first side."""

RIGHTS = {
    "take_side": ("lobby", {"side": AMERICA}, PLAYERS),
    "leave_side": ("lobby", {}, PLAYERS - {"unseated player"}),
    "give_side": ("lobby", {"side": AMERICA, "to": "computer"}, MANAGERS),
    "deal": ("lobby", {"side": BRITAIN}, MANAGERS),
    "pass_posts": ("lobby", {"posts": ["shannon"], "to": CAT}, MANAGERS),
    "become_gm": ("lobby", {}, {"host"}),
    "set_blind": ("lobby", {"blind": True}, GMS),
    "set_spectators": ("lobby", {"heard": True, "delay": 2}, MANAGERS),
    "set_options": ("lobby", {"options": {"turn_limit": 9}}, MANAGERS),
    "start": ("lobby", {}, MANAGERS),
    "say": ("lobby", {"text": "Ahoy"}, ALL - {"screen"}),
    "roll": ("lobby", {"dice": "d6"}, ALL - {"screen"}),
    "overrule": ("playing", {"piece": "wind", "set": {"strength": 1}}, {"gm"}),
    "pause": ("playing", {}, GMS),
    "end_scene": ("playing", {"winner": BRITAIN}, GMS),
    "rewind": ("playing", {"turn": 1}, GMS),
    "show_all": ("over", {}, GMS),
    "set_notes": ("playing", {"text": "Kraken"}, {"gm"}),
    "rename_seat": ("playing", {"seat": CAT, "name": "Kit"}, MANAGERS),
    "mute_seat": ("playing", {"seat": CAT}, MANAGERS),
    "remove_seat": ("playing", {"seat": CAT}, MANAGERS),
    "relink_seat": ("playing", {"seat": CAT}, MANAGERS),  # The host is on her side.
    "replace_seat": ("playing", {"seat": CAT, "to": "computer"}, MANAGERS),
    "skip_seat": ("playing", {"seat": CAT}, MANAGERS),
    "nudge": ("playing", {"seat": CAT}, MANAGERS),
    "set_pace": ("lobby", {"seconds": 60}, MANAGERS),
    "offer_draw": ("playing", {}, PLAYERS - {"unseated player"}),
    "renew_invite": ("playing", {"role": "player"}, MANAGERS),
    "hand_over": ("playing", {"role": "host", "seat": CAT}, MANAGERS),
    "new_scene": ("over", {}, MANAGERS),
    "set_sheet": ("playing", {"ruleset": "wsim", "craft": "cog"}, {"gm"}),
    "archive_table": ("playing", {}, MANAGERS),
    "delete_table": ("playing", {}, MANAGERS),
}

NEED_A_VOYAGE = ("open_battle", "carry_back")
"""Their rights are tried with the campaign."""

VARIANTS = {
    "a whisper": ("say", {"text": "Psst", "to": f"seat:{CAT}"}, GMS),
    "the GM's invite": ("renew_invite", {"role": "gm"}, GMS),
    "the GM's role": ("hand_over", {"role": "gm", "seat": CAT}, GMS),
    "acting for a seat": ("plot", {"step": "1.0.1.plot", "plots": {}, "for_seat": 1}, {"gm"}),
}


def seated(who, status):
    """Return a room, and a seat of one kind in it. Only the seat being tried is a GM's."""
    room, host, player, spectator = duel(start=False)
    cat = room.join("Cat")
    room.do(host, "give_side", side=BRITAIN, to=cat.number)
    if status != "lobby":
        room.do(host, "set_options", options={"turn_limit": 1})
        room.do(host, "start")
    while status == "over" and room.view(host)["prompts"]:
        room.answer(host)
        room.answer(player)

    if who in GMS:
        gm = room.join("Gwen", "gm", BRITAIN)
        room.do(gm, "set_blind", blind=who == "blind gm")
        return room, gm
    screen = Seat(SCREEN, "Screen", Role.SPECTATOR)
    seats = {"host": host, "player": player, "spectator": spectator, "screen": screen}
    return room, seats.get(who) or room.join("Dee")


def try_from_every_seat(do, status, fields, allowed):
    for who in sorted(ALL):
        room, seat = seated(who, status)
        before = room.table
        if who in allowed:
            room.do(seat, do, **fields)
            assert room.table is not before, who
        else:
            with pytest.raises((Forbidden, Conflict, Malformed)) as refusal:
                room.do(seat, do, **fields)
            assert refusal.type is Forbidden or re.search("no side to|A GM may", str(refusal.value))


def test_every_command_is_tried_here_or_is_a_matter_of_consent():
    assert set(TABLE_COMMANDS) == {*RIGHTS, "answer", "resign", *NEED_A_VOYAGE}


@pytest.mark.parametrize("do", RIGHTS)
def test_only_those_with_the_right_succeed(do):
    try_from_every_seat(do, *RIGHTS[do])


@pytest.mark.parametrize("variant", VARIANTS)
def test_what_a_host_may_not_do_with_a_command_that_is_otherwise_theirs(variant):
    do, fields, allowed = VARIANTS[variant]
    try_from_every_seat(do, "playing", fields, allowed)


@pytest.mark.parametrize("game", registry.GAMES.values(), ids=registry.GAMES)
def test_a_games_own_commands_are_refused_to_those_who_may_not_give_them(game):
    scenario = next(each for each in registry.scenarios().values() if each.ruleset == game.id)
    room = Room(scenario.id)
    host = room.join("Ann", side=scenario.side_ids[0])
    gm, dee, sam = room.join("Gwen", "gm"), room.join("Dee"), room.join("Sam", "spectator")
    senders = {Sender.SIDE: host, Sender.GM: gm}

    for kind in game.commands.values():
        for seat in (
            dee,
            sam,
            *(seat for giver, seat in senders.items() if giver not in kind.senders),
        ):
            with pytest.raises(Forbidden):
                play.actor_for(room.table, room.table.room.current(seat), kind)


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
