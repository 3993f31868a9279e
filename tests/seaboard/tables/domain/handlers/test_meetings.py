"""When ships meet on a voyage, and the day waits for the GM."""

import pytest

from rules.core.refusals import Illegal
from tests.seaboard.tables.domain.handlers.campaigns import fight, start_a_race
from tests.support.games.campaign import (
    EAST,
    IN_THE_STRAIT,
    NARROWS,
    at_a_meeting,
    let_the_table_play,
)
from tests.support.room import Room, duel


def sailing_east():
    """Return a room and its seats, with Ann's course sealed a square short of Cormorant."""
    room = Room(NARROWS)
    gm, ann = room.join("Gwen", "gm"), room.join("Ann", side="crew")
    room.do(gm, "fit_out", ship="wayfarer", navigator=20)
    room.do(gm, "change_stranger", **IN_THE_STRAIT)
    room.do(gm, "place_ship", ship="wayfarer", square=[13, 10])
    room.do(gm, "start")
    room.answer(ann, orders={"wayfarer": EAST})
    return room, gm, ann


def test_the_day_waits_for_the_gm_when_ships_come_together():
    room, gm, ann = sailing_east()
    (asked,) = (each for each in room.view(gm)["prompts"] if each["seat"] == gm.number)
    assert asked["text"].startswith("Wayfarer meets Cormorant.")
    assert "meetings" not in room.view(ann)

    fight(room, gm, fates={"cormorant": "crippled"})
    let_the_table_play(room)
    assert room.view(gm)["game"]["truth"]["strangers"]["cormorant"]["crippled"]
    assert "Cormorant comes out of the battle crippled." in room.log_texts(ann)
    assert room.view(gm)["waiting"]["seats"] == [ann.number]


def test_a_meeting_can_be_let_pass():
    room, gm, ann = sailing_east()
    room.answer(gm)
    assert "matter" not in room.view(gm)["game"]["truth"]
    assert room.view(ann)["scene"] == 1


def test_ships_that_set_out_together_have_not_met():
    room, gm, *players = start_a_race()
    for player in players:
        room.answer(player)
    assert room.view(gm)["turn"] == 2


def test_a_battle_game_has_no_meetings():
    room, gm, *_ = duel(gm=True)
    assert "meetings" not in room.view(gm)


def test_a_hidden_ship_meets_nobody():
    room, gm, *_ = at_a_meeting()
    room.do(gm, "overrule", piece="stranger", key="cormorant", set={"hidden": True})
    assert "meetings" not in room.view(gm)


@pytest.mark.parametrize("row", [9, 11])
def test_a_crew_that_is_off_its_line_cannot_slip_past_cormorant(row):
    room = Room(NARROWS)
    gm, ann = room.join("Gwen", "gm"), room.join("Ann", side="crew")
    room.do(gm, "fit_out", ship="wayfarer", navigator=20)
    room.do(gm, "place_ship", ship="wayfarer", square=[12, row])
    room.do(gm, "start")

    def hold_east():
        for _ in range(8):
            room.answer(ann, orders={"wayfarer": EAST})
            let_the_table_play(room)

    with pytest.raises(Illegal, match="Land bars"):
        hold_east()
    assert room.table.scene.state.hulls["wayfarer"].square == (13, row)


def test_a_rewound_voyage_waits_for_its_crew():
    room = Room("voyage/first-voyage")
    gm, ann = room.join("Gwen", "gm"), room.join("Ann", side="explorers")
    for day in range(1, 6):
        room.do(gm, "set_weather", day=day, score=7)
    room.do(gm, "remove_stranger", key="trader/1")
    room.do(gm, "start")
    room.answer(ann, orders={"petrel": {"course": [{"days": 3}]}})
    let_the_table_play(room)
    assert room.view(ann)["turn"] == 4

    room.do(gm, "rewind", turn=2)
    let_the_table_play(room)
    assert (room.view(ann)["turn"], room.view(ann)["waiting"]["seats"]) == (2, [ann.number])
