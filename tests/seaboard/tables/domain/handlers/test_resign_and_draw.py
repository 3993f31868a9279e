"""Resigning, and draws."""

import pytest

from seaboard.errors import Conflict, Forbidden
from tests.support.room import AMERICA, BRITAIN, ONE_OF_EACH, duel, rivals


def result(room, seat):
    return room.view(seat)["game"].get("result")


def play_to_turn(room, turn, *seats):
    while room.view(seats[0])["turn"] < turn:
        room.answer(next(seat for seat in seats if room.view(seat)["prompts"]))


@pytest.mark.parametrize("scenario", ONE_OF_EACH)
def test_the_other_side_wins_when_one_resigns(scenario):
    room, first, second = rivals(scenario)
    room.do(first, "start")
    room.do(first, "resign")
    assert result(room, second)["winner"] == room.audience(second)


def test_a_lone_crew_gives_up_with_no_winner():
    room, ann = rivals("voyage/first-voyage")
    room.do(ann, "start")
    room.do(ann, "resign")
    assert result(room, ann) == {"text": "Captain explorers gives up.", "title": "Given up"}


def test_one_player_cannot_resign_for_a_teammate():
    room, ann, _ = rivals("wsim/lissa")
    cat = room.join("Cat")
    room.do(ann, "give_side", side=room.audience(ann), to=cat.number)
    room.do(ann, "start")
    fleet = sorted(room.posts(ann) + room.posts(cat))

    room.do(ann, "resign")
    assert (room.posts(cat), result(room, ann)) == (fleet, None)
    with pytest.raises(Conflict, match="for your teammates to resign"):
        room.do(ann, "resign")
    room.do(cat, "resign")
    assert result(room, ann)["winner"] != room.audience(ann)


def test_of_four_sides_the_rest_fight_on():
    room, *captains = rivals("scalawag/four-way")
    room.do(captains[0], "start")
    for captain in captains:
        room.answer(captain)

    for captain in captains[:3]:
        assert result(room, captain) is None
        room.do(captain, "resign")
    assert result(room, captains[0])["winner"] == room.audience(captains[3])


def test_only_a_player_with_a_side_resigns_and_only_in_play():
    room, gm, ann, _, sam = duel(gm=True, start=False)
    with pytest.raises(Conflict, match="not started"):
        room.do(ann, "resign")
    room.do(gm, "start")
    for seat in (gm, sam):
        with pytest.raises(Forbidden):
            room.do(seat, "resign")


def test_a_draw_needs_both_sides():
    room, ann, bob, _ = duel()
    room.do(ann, "offer_draw")
    room.do(ann, "offer_draw")
    assert (room.view(bob)["draw_offers"], result(room, bob)) == ([BRITAIN], None)

    room.do(bob, "offer_draw")
    assert result(room, bob) == {"text": "The sides agree to a draw.", "title": "A draw"}


def test_an_offer_that_was_declined_or_has_lapsed_cannot_be_taken_up():
    room, ann, bob, _ = duel()
    room.do(ann, "offer_draw")
    room.do(bob, "offer_draw", agree=False)
    room.do(bob, "offer_draw")
    play_to_turn(room, 2, ann, bob)
    assert room.view(ann)["draw_offers"] == [AMERICA]

    play_to_turn(room, 3, ann, bob)
    room.do(ann, "offer_draw")
    assert (room.view(ann)["draw_offers"], result(room, ann)) == ([BRITAIN], None)


def test_the_computer_takes_no_draw():
    room, ann = rivals("voyage/first-voyage")
    room.do(ann, "start")
    with pytest.raises(Conflict, match="nobody to agree with"):
        room.do(ann, "offer_draw")


@pytest.mark.parametrize("resigns_first", [True, False])
def test_a_side_that_has_resigned_has_no_say_in_a_draw(resigns_first):
    room, *captains = rivals("scalawag/four-way")
    room.do(captains[0], "start")
    for captain in captains:
        room.answer(captain)

    deeds = [(captains[0], "resign"), *((each, "offer_draw") for each in captains[1:])]
    for captain, deed in deeds if resigns_first else reversed(deeds):
        assert result(room, captain) is None
        room.do(captain, deed)
    assert result(room, captains[0])["title"] == "A draw"


def test_a_player_who_commands_nothing_cannot_resign_a_teammates_ship():
    room, ann, *_ = duel()
    cat = room.join("Cat")
    room.do(ann, "give_side", side=BRITAIN, to=cat.number)
    room.do(ann, "pass_posts", posts=["shannon"], to="computer")
    with pytest.raises(Conflict, match="You command nothing"):
        room.do(cat, "resign")
