"""Ships that the computer or a teammate holds for somebody go back to them."""

from datetime import timedelta

import pytest

from seaboard.tables.domain.handlers import clocks
from tests.support.games.campaign import at_a_meeting
from tests.support.room import ONE_OF_EACH, rivals


def time_out(room, host, seat):
    room.do(host, "set_pace", seconds=30, lapse="computer")
    room.now += timedelta(seconds=30)
    room.change(lambda change: clocks.apply_timeouts(change, room.now))


def stand_in(room, host, seat):
    room.do(host, "replace_seat", seat=seat.number, to="computer")


def give_the_side_away(room, host, seat):
    room.do(host, "give_side", side=room.audience(seat), to="computer")


def pass_to_the_computer(room, host, seat):
    room.do(seat, "pass_posts", posts=room.posts(seat), to="computer")


def teammates():
    """Return Lissa in play and its seats, with the first fleet shared between Ann and Cat."""
    room, ann, bob = rivals("wsim/lissa")
    cat = room.join("Cat")
    room.do(ann, "give_side", side=room.audience(ann), to=cat.number)
    room.do(ann, "start")
    return room, ann, cat, bob


@pytest.mark.parametrize("lose", [time_out, stand_in, give_the_side_away, pass_to_the_computer])
@pytest.mark.parametrize("scenario", ONE_OF_EACH)
def test_a_rematch_gives_people_their_ships_back_from_the_computer(scenario, lose):
    room, ann, bob = rivals(scenario)
    posts = room.posts(ann)
    room.do(ann, "start")
    lose(room, ann, ann)
    assert room.posts(ann) == []
    room.do(bob, "resign")

    room.do(ann, "new_scene")

    assert room.posts(ann) == posts
    assert not any("computer" in side for side in room.view(ann)["sides"])


def test_a_rematch_gives_back_what_was_resigned_to_a_teammate():
    room, ann, cat, bob = teammates()
    posts = room.posts(ann), room.posts(cat)
    room.do(ann, "resign")
    stand_in(room, ann, cat)
    room.do(bob, "resign")

    room.do(ann, "new_scene")

    assert (room.posts(ann), room.posts(cat)) == posts


def test_a_ship_that_was_passed_on_since_stays_where_it_was_put():
    room, ann, cat, bob = teammates()
    first, *rest = room.posts(ann)
    stand_in(room, ann, ann)
    room.do(ann, "pass_posts", posts=[first], to=cat.number)
    room.do(bob, "resign")

    room.do(ann, "new_scene")

    assert room.posts(ann) == rest


def test_a_battle_gives_a_crew_its_ship_back():
    room, gm, ann, _ = at_a_meeting()
    posts = room.posts(ann)
    stand_in(room, gm, ann)

    room.do(gm, "open_battle", ruleset="wsim")
    assert room.posts(ann) == ["wayfarer-1"]

    stand_in(room, gm, ann)
    room.do(gm, "end_scene")
    room.answer(gm)
    assert room.posts(ann) == posts


def test_each_teammate_takes_back_their_own_ships_and_it_is_said_so():
    room, ann, cat, _ = teammates()
    posts = room.posts(cat)
    for seat in (ann, cat):
        stand_in(room, ann, seat)

    room.do(cat, "take_side", side=room.audience(cat))

    assert (room.posts(cat), room.posts(ann)) == (posts, [])
    assert room.log_texts(ann)[-1] == "Cat takes command again."


def test_a_player_for_whom_the_computer_stands_in_can_resign_to_a_teammate():
    room, ann, cat, _ = teammates()
    fleet = sorted(room.posts(ann) + room.posts(cat))
    stand_in(room, ann, cat)
    assert room.view(cat)["seats"][str(cat.number)]["lent"]

    room.do(cat, "resign")

    assert room.posts(ann) == fleet
    assert "lent" not in room.view(cat)["seats"][str(cat.number)]


@pytest.mark.parametrize("cover", ["take_side", "pass_posts"])
def test_a_teammate_who_covers_for_somebody_gives_the_ships_back_too(cover):
    room, ann, cat, bob = teammates()
    posts = room.posts(cat)
    stand_in(room, ann, cat)
    room.do(ann, cover, side=room.audience(ann), posts=posts, to=ann.number)
    assert set(posts) < set(room.posts(ann))
    assert "again" not in room.log_texts(ann)[-1]
    room.do(bob, "resign")

    room.do(ann, "new_scene")

    assert room.posts(cat) == posts


def test_taking_command_again_brings_back_the_ships_that_were_resigned_to_one():
    room, ann, cat, _ = teammates()
    room.do(ann, "resign")
    fleet = room.posts(cat)
    stand_in(room, ann, cat)
    assert "lent" not in room.view(ann)["seats"][str(ann.number)]

    room.do(cat, "take_side", side=room.audience(cat))

    assert room.posts(cat) == fleet
