"""Posts that depend on the game's state: a prize's, and a concealed side's."""

import json
from dataclasses import replace

import pytest

from rules.core.structs import parse
from rules.skirmish.game import SKIRMISH
from rules.wsim.game import WSIM
from seaboard.errors import Conflict, Forbidden
from seaboard.tables.domain.state import Table
from tests.support.games import skirmish
from tests.support.games.wsim import board, parties, scenario, ship
from tests.support.room import Room


@pytest.fixture
def prize():
    """Return a room in which Ann's Ajax has taken Xebec, and its seats.

    Cat has Diana, Bob has Zephyr, and Gwen is the GM.
    """
    ships = ship("a"), ship("d", (-15, 7)), ship("x", (1, 0)), ship("z", (15, -7))
    room = Room(parse(scenario(*ships, velocity=0), WSIM.scenario_type))
    gwen = room.join("Gwen", "gm")
    ann, cat, bob = (room.join(name) for name in ("Ann", "Cat", "Bob"))
    for seat, side in ((ann, "blue"), (cat, "blue"), (bob, "red")):
        room.do(seat, "take_side", side=side)
        if room.table.room.requests:
            room.decide(gwen)
    room.do(gwen, "start")
    room.do(gwen, "overrule", piece="ship", key="x", set={"standing": "surrendered"})
    for seat in (ann, cat, bob):
        room.answer(seat)
    room.answer(ann, grapples={"a": {"x": "grapple"}})
    room.answer(ann, orders={"a": parties(board("x", 2))})
    for seat in (cat, bob):
        room.answer(seat)
    assert commanded(room, ann) == {"a", "x"}
    return room, gwen, ann, cat, bob


def commanded(room, seat):
    prompts = room.view(seat)["prompts"]
    return {key for p in prompts if p["seat"] == seat.number for key in p["default"]["plots"]}


def pass_ship(room, seat, ship_id, to):
    post = room.view(seat)["game"]["passing"][ship_id]["post"]
    room.do(seat, "pass_posts", posts=[post], to=to)


@pytest.mark.parametrize(("passed", "kept"), ["xa", "ax"])
def test_a_prize_and_her_captor_are_passed_separately(prize, passed, kept):
    room, _, ann, cat, bob = prize
    pass_ship(room, ann, passed, cat.number)

    assert (commanded(room, ann), commanded(room, cat)) == ({kept}, {"d", passed})
    assert room.log_texts(bob)[-1] == f"Ann passes {ship(passed)['name']} to Cat."
    for seat in (ann, cat, bob):
        room.answer(seat)
    assert room.view(bob)["game"]["step"] == "grapple"


def test_only_her_captain_may_pass_a_prize(prize):
    room, _, ann, cat, _ = prize

    with pytest.raises(Forbidden, match="Xebec is not yours"):
        pass_ship(room, cat, "x", cat.number)
    assert room.posts(ann) == ["a"]


def test_a_passed_prize_stays_passed_through_a_rewind_and_her_post_ends_with_the_scene(prize):
    room, gwen, ann, cat, bob = prize
    pass_ship(room, ann, "x", cat.number)
    room.do(gwen, "rewind", turn=2)
    assert commanded(room, cat) == {"d", "x"}

    room.do(gwen, "rewind", turn=1)
    assert [commanded(room, seat) for seat in (ann, cat, bob)] == [{"a"}, {"d"}, {"x", "z"}]
    room.do(gwen, "end_scene")
    room.do(gwen, "new_scene")
    assert set(room.table.room.holders) == {"a", "d", "x", "z"}


def test_a_hidden_ship_gets_no_post_and_her_side_is_told_that_she_goes_along(prize):
    room, gwen, ann, cat, bob = prize
    wasp = {"name": "Wasp", "side": "blue", "bow": [-20, 0], "heading": 0, "hidden": True}
    room.do(gwen, "overrule", piece="ship", set=wasp)

    assert room.view(ann)["game"]["passing"]["a"] == {"post": "a", "along": ["Wasp"]}
    with pytest.raises(Conflict, match="no post"):
        room.do(bob, "pass_posts", posts=["blue/ship/wasp"], to=bob.number)
    pass_ship(room, ann, "a", cat.number)
    assert commanded(room, cat) == {"a", "d", "wasp"}
    assert "wasp" not in json.dumps([room.view(bob), room.log_texts(bob)]).lower()


def test_a_captain_whose_ship_is_taken_is_told_so(prize):
    room, _, ann, _, bob = prize

    assert room.view(bob)["game"]["out_of_play"] == {"x": "Xebec is taken."}
    assert not room.view(ann)["game"].get("out_of_play")


def ambush():
    wasp = skirmish.ship("w", (0, 300), hidden=True, party=[skirmish.hand("lurker")])
    return Room(parse(skirmish.scenario(skirmish.ship("a"), wasp), SKIRMISH.scenario_type))


def test_a_skirmish_side_whose_only_ship_is_hidden_is_not_named_to_the_enemy():
    room = ambush()
    ann, bob = room.join("Ann", side="blue"), room.join("Bob", side="red")
    room.do(ann, "start")
    room.answer(ann)

    assert room.view(ann)["waiting"]["seats"] == [bob.number]
    sent = json.dumps([room.view(ann), room.log_texts(ann)]).lower()
    assert [word for word in ('"w"', "wasp", "lurker") if word in sent] == []
    room.answer(bob)
    assert room.view(ann)["turn"] == 2


@pytest.mark.parametrize("by_computer", [False, True])
def test_a_skirmish_that_was_stored_with_her_own_posts_plays_on_and_has_a_rematch(by_computer):
    room = ambush()
    state = room.table.scene.state
    wasp = room.table.scene.scenario.ships[1].build_ship()
    state.ships["w"], state.flagships["red"] = wasp, "w"
    room.table = Table(room.table.room, replace(room.table.scene, state=state))
    gwen, ann = room.join("Gwen", "gm"), room.join("Ann", side="blue")
    if by_computer:
        room.do(gwen, "give_side", side="red", to="computer")
    else:
        bob = room.join("Bob", side="red")
    room.do(gwen, "start")
    holders = room.table.room.holders
    assert set(holders) == {"a", "w", "w/lurker"}
    if not by_computer:
        room.answer(ann)
        room.answer(bob)
        assert room.view(ann)["turn"] == 2

    room.do(gwen, "end_scene")
    room.do(gwen, "new_scene")
    assert room.table.room.holders == {"a": ann.number, "red/fleet": holders["w"]}
