"""Dealing a side's posts, and passing them between teammates."""

import pytest

from seaboard.errors import Conflict, Forbidden
from tests.support.room import BRITAIN, Room


@pytest.fixture
def lissa():
    """Return a room at Lissa, and its seats.

    Ann, the host, and Cat share four British frigates. Bob has the French.
    """
    room = Room("wsim/lissa")
    ann, bob = room.join("Ann", side=BRITAIN), room.join("Bob", side="france")
    cat = room.join("Cat", side=BRITAIN)
    room.decide(ann)
    return room, ann, bob, cat


def test_the_lobby_deals_ships_out_in_runs(lissa):
    room, ann, _, cat = lissa

    assert (room.posts(ann), room.posts(cat)) == (["active", "amphion"], ["cerberus", "volage"])


def test_ships_can_be_rearranged_and_dealt_again(lissa):
    room, ann, _, cat = lissa
    room.do(ann, "pass_posts", posts=["volage", "cerberus"], to=ann.number)
    assert room.posts(cat) == []

    room.do(cat, "deal", side=BRITAIN)
    assert room.posts(cat) == ["cerberus", "volage"]


def test_in_play_a_captain_passes_only_her_own_ships_and_only_to_a_teammate(lissa):
    room, ann, bob, cat = lissa
    room.do(ann, "start")

    with pytest.raises(Forbidden):
        room.do(ann, "pass_posts", posts=["volage"], to=ann.number)
    with pytest.raises(Conflict, match="same side"):
        room.do(ann, "pass_posts", posts=["amphion"], to=bob.number)
    with pytest.raises(Conflict, match="no post"):
        room.do(ann, "pass_posts", posts=["amphion", "victory"], to=cat.number)
    assert room.posts(ann) == ["active", "amphion"]


def test_a_passed_ship_keeps_her_sealed_plot(lissa):
    room, ann, _, cat = lissa
    room.do(ann, "start")
    room.answer(ann, plots={"amphion": "L1", "active": "1"})
    room.do(ann, "pass_posts", posts=["amphion"], to=cat.number)

    (prompt,) = room.view(cat)["prompts"]
    assert prompt["default"]["plots"]["amphion"] == "L1"


def test_teammates_see_each_others_sealed_plots_and_the_enemy_does_not(lissa):
    room, ann, bob, cat = lissa
    room.do(ann, "start")
    room.answer(ann)

    assert set(room.view(cat)["game"]["plotted"]) == {"amphion", "active"}
    assert room.view(bob)["game"]["plotted"] == {}
