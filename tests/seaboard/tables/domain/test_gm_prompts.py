"""A grave result waits for a GM who can see it, and for nobody else."""

import pytest

from seaboard.errors import Conflict, Forbidden
from seaboard.tables.domain import computer
from tests.support.room import Room

SIDE = "convoy"


def on_a_lee_shore():
    """Return a room and its seats, with a canoe in a storm that no d20 can save from harm."""
    room = Room("voyage/the-rains")
    gwen, ann = room.join("Gwen", "gm"), room.join("Ann", side=SIDE)
    room.do(gwen, "fit_out", ship="wren", craft="canoe", helmsman=-10)
    room.do(gwen, "fit_out", ship="harvest-home", helmsman=20)
    for ship in ("wren", "harvest-home"):
        room.do(gwen, "place_ship", ship=ship, square=[-50, -50])
    room.do(gwen, "set_weather", score=10)
    room.do(gwen, "start")
    return room, gwen, ann


def test_the_gm_is_prompted_and_the_players_hear_nothing_until_the_answer():
    room, gwen, ann = on_a_lee_shore()
    room.answer(ann)

    assert room.view(gwen)["waiting"]["seats"] == [gwen.number]
    assert room.view(ann)["waiting"]["seats"] == room.view(ann)["prompts"] == []
    assert not any("meets the storm" in line for line in room.log_texts(ann))
    assert computer.next_due(room.table) is None

    room.answer(gwen, result="battered")

    assert room.view(ann)["turn"] == 2
    assert "Wren meets the storm riding it out, and is battered." in room.log_texts(ann)


def test_a_player_cannot_answer_for_the_gm_and_an_answer_counts_once():
    room, gwen, ann = on_a_lee_shore()
    room.answer(ann)
    verdict = room.view(gwen)["prompts"][0]["default"]

    with pytest.raises(Forbidden):
        room.do(ann, **verdict)
    room.do(gwen, **verdict)
    with pytest.raises(Conflict, match="came too late"):
        room.do(gwen, **verdict)


def test_the_table_takes_the_suggested_result_for_a_gm_who_plays_blind():
    room, gwen, ann = on_a_lee_shore()
    room.do(gwen, "take_side", side=SIDE)
    room.do(gwen, "set_blind", blind=True)

    room.answer(ann)

    assert room.view(ann)["turn"] == 2


def test_a_leavers_post_goes_to_the_captain_of_that_ship():
    room = Room("voyage/the-rains")
    gwen = room.join("Gwen", "gm")
    ann, bob, cat = (room.join(name) for name in ("Ann", "Bob", "Cat"))
    for seat in (ann, bob, cat):
        room.do(gwen, "give_side", side=SIDE, to=seat.number)
    room.do(gwen, "pass_posts", posts=["wren/captain"], to=bob.number)
    room.do(gwen, "pass_posts", posts=["wren/lookout"], to=cat.number)

    room.do(cat, "leave_side")

    assert "wren/lookout" in room.posts(bob)
