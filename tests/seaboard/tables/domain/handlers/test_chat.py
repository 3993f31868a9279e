"""Who gets a line of chat, a whisper or a roll."""

import pytest

from rules.core.refusals import Malformed
from tests.support.room import duel


def recipients(room, cast, text):
    return [seat.name for seat in cast if text in room.log_texts(seat)]


def test_words_reach_everyone_or_one_side_and_the_gm():
    room, *cast = duel(gm=True)
    room.do(cast[1], "say", text="Ahoy")
    room.do(cast[1], "say", text="Wear ship", to="side")

    assert recipients(room, cast, "Ahoy") == ["Gwen", "Ann", "Bob", "Sam"]
    assert recipients(room, cast, "Wear ship") == ["Gwen", "Ann"]


def test_spectators_reach_players_only_if_the_host_allows():
    room, *cast = duel()
    room.do(cast[2], "say", text="Rake her!")
    room.do(cast[0], "set_spectators", heard=True)
    room.do(cast[2], "say", text="Good game")

    assert recipients(room, cast, "Rake her!") == ["Sam"]
    assert recipients(room, cast, "Good game") == ["Ann", "Bob", "Sam"]


def test_a_sides_talk_leaves_no_gap_in_the_others_log_or_revisions():
    room, ann, bob, _ = duel()
    revision = room.table.room.revisions[room.audience(bob)]
    room.do(ann, "say", text="Wear ship", to="side")
    room.do(ann, "say", text="Ahoy")

    positions = [entry["n"] for entry in room.logs[room.audience(bob)]]
    assert positions == list(range(1, len(positions) + 1))
    assert room.table.room.revisions[room.audience(bob)] == revision + 1


@pytest.mark.parametrize(
    ("dice", "count", "bonus", "faces"),
    [
        ("d20", 1, 0, range(1, 21)),
        (" 2D6 + 1 ", 2, 1, range(1, 7)),
        ("100d2-3", 100, -3, range(1, 3)),
        ("d4-d4", 2, 0, range(-4, 5)),
    ],
)
def test_free_dice_add_up(dice, count, bonus, faces):
    room, ann, *_ = duel()
    room.do(ann, "roll", dice=dice)
    entry = room.logs["spectators"][-1]

    assert len(entry["faces"]) == count
    assert set(entry["faces"]) <= set(faces)
    assert entry["total"] == sum(entry["faces"]) + bonus


@pytest.mark.parametrize("dice", ["", "7", "d", "0d6", "d1", "101d6", "60d6+60d6", "2d6 1", "٢d٦"])
def test_dice_that_cannot_be_rolled_are_refused(dice):
    room, ann, *_ = duel()

    with pytest.raises(Malformed, match="dice"):
        room.do(ann, "roll", dice=dice)


def test_only_a_gm_can_address_one_side_or_the_spectators():
    room, *cast = duel(gm=True)
    room.do(cast[0], "say", text="Mind the shoal", to="united-states")
    room.do(cast[0], "say", text="Watch this", to="spectators")
    with pytest.raises(Malformed, match="`to`"):
        room.do(cast[1], "say", text="Psst", to="spectators")

    assert recipients(room, cast, "Mind the shoal") == ["Gwen", "Bob"]
    assert recipients(room, cast, "Watch this") == ["Gwen", "Sam"]


def test_nobody_can_pass_for_a_player():
    room, *_ = duel()

    assert room.join("ann", "spectator").name == "ann (4)"


@pytest.mark.parametrize("to", ["gm", "united-states", "spectators"])
def test_a_blind_gms_whisper_is_kept_from_their_own_side(to):
    room, gwen, ann, *_ = duel(gm=True)
    room.do(gwen, "take_side", side="britain")
    room.do(gwen, "set_blind", blind=True)
    room.do(gwen, "say", text="Psst", to=to)

    assert "Psst" not in room.log_texts(ann)
    assert [entry["text"] for entry in room.logs["seat:1"]] == ["Psst"]
