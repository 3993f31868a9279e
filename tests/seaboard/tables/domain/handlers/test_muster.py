"""A game that starts with whoever is there, as Scalawag Seas does."""

import pytest

from rules.core.refusals import Malformed
from seaboard.errors import Conflict, Forbidden
from seaboard.tables.domain import computer
from seaboard.tables.domain.handlers import play
from tests.support.room import Room

EIGHT_SIDES, TEAMS = "scalawag/free-for-all", "scalawag/even-match"
SIDES = ("blue", "red", "green", "gold", "violet", "teal", "grey", "umber")


def seat_on(room, side, name):
    """Seat a newcomer on a side, with the consent of whoever must agree."""
    seat = room.join(name, side=side)
    for request in room.views["gm"]["requests"].values():
        room.decide(room.table.room.seats[request["deciders"][0]])
    return seat


def seated(scenario, *sides, gm=False, start=True):
    """Return a room, and its seats with the host's first."""
    room = Room(scenario)
    cast = [room.join("Gwen", "gm")] if gm else []
    cast += [seat_on(room, side, f"Player {number}") for number, side in enumerate(sides)]
    if start:
        room.do(cast[0], "start")
    return room, *cast


def play_until(room, number):
    """Give people's default orders and the computer's own, and return who was asked."""
    asked = set()
    while room.table.scene.turn < number:
        if due := computer.next_due(room.table):
            room.change(lambda change, due=due: play.apply_order(change, due.actor, due.think()))
        else:
            seat = room.views["gm"]["waiting"]["seats"][0]
            room.answer(room.table.room.seats[seat])
            asked.add(seat)
    return asked


def fleets(room):
    return list(room.views["gm"]["game"]["captains"])


def fleets_held(room, *seats):
    return [len(room.posts(seat)) for seat in seats]


@pytest.mark.parametrize("players", [2, 3, 8])
def test_two_to_eight_players_each_for_themselves(players):
    room, *cast = seated(EIGHT_SIDES, *SIDES[-players:])

    assert fleets(room) == list(SIDES[-players:])
    assert play_until(room, 2) == {seat.number for seat in cast}


def test_one_side_is_not_enough_and_the_refusal_does_not_ask_for_all():
    room, ann, _ = seated(EIGHT_SIDES, "blue", "blue", start=False)

    with pytest.raises(Conflict, match="takes 2 sides"):
        room.do(ann, "start")


@pytest.mark.parametrize(
    ("blue", "red", "held"),
    [(1, 1, [1, 1]), (2, 2, [1] * 4), (4, 4, [1] * 8), (3, 1, [1, 1, 1, 3])],
)
def test_each_player_has_a_fleet_and_the_smaller_team_is_made_up(blue, red, held):
    room, *cast = seated(TEAMS, *["blue"] * blue, *["red"] * red)

    assert fleets_held(room, *cast) == held
    assert len(fleets(room)) == sum(held)
    assert play_until(room, 2) == {seat.number for seat in cast}


def test_the_computer_brings_a_fleet_for_each_that_it_faces():
    room, ann, _ = seated(TEAMS, "blue", "blue", start=False)
    room.do(ann, "give_side", side="red", to="computer", level="random")
    room.do(ann, "start")
    play_until(room, 2)

    assert len({ship["post"] for ship in room.view(ann)["game"]["ships"].values()}) == 4


def test_a_player_who_leaves_in_the_lobby_leaves_no_fleet_behind():
    room, ann, bea, _, gil = seated(
        "scalawag/four-way", "blue", "blue", "red", "green", start=False
    )
    room.do(bea, "leave_side")
    room.do(gil, "leave_side")
    room.do(ann, "start")

    assert fleets(room) == ["blue", "red"]


def test_a_side_that_the_game_began_without_cannot_be_taken_given_or_made_the_winner():
    room, gwen, *_ = seated(EIGHT_SIDES, "blue", "red", gm=True)
    late = room.join("Late")

    for seat, order in (
        (late, {"do": "take_side", "side": "green"}),
        (gwen, {"do": "give_side", "side": "green", "to": "computer"}),
        (gwen, {"do": "end_scene", "winner": "green"}),
    ):
        with pytest.raises(Conflict, match="began without Green"):
            room.do(seat, **order)


def test_a_latecomer_has_no_fleet_until_one_is_passed():
    room, *_, bob = seated(TEAMS, "blue", "blue", "red")
    late = seat_on(room, "red", "Late")
    with pytest.raises(Forbidden, match="no post"):
        room.do(late, "skip", step=room.view(late)["step"])
    with pytest.raises(Conflict, match="no post 'red/4'"):
        room.do(bob, "pass_posts", posts=["red/4"], to=late.number)

    room.do(bob, "pass_posts", posts=["red/2"], to=late.number)
    assert late.number in play_until(room, 2)


def test_a_removed_player_s_fleet_goes_to_a_teammate_and_then_to_the_computer():
    room, gwen, ann, bea, _ = seated(TEAMS, "blue", "blue", "red", gm=True)
    room.do(gwen, "remove_seat", seat=ann.number)
    assert fleets_held(room, bea) == [2]

    room.do(gwen, "remove_seat", seat=bea.number)
    assert len(computer.next_due(room.table).actor.posts) == 2


def rematch(room, gm):
    room.do(gm, "end_scene")
    room.do(gm, "new_scene")


def test_a_rematch_has_no_fleet_for_a_player_who_was_removed_and_one_for_a_latecomer():
    room, gwen, ann, bea, bob = seated(TEAMS, "blue", "blue", "red", gm=True)
    room.do(gwen, "remove_seat", seat=bea.number)
    rematch(room, gwen)
    room.do(gwen, "start")
    assert fleets(room) == ["blue", "red"]

    late = seat_on(room, "red", "Late")
    rematch(room, gwen)
    room.do(gwen, "start")
    assert fleets_held(room, ann, bob, late) == [2, 1, 1]


def test_a_side_that_was_left_to_the_computer_is_all_the_computer_s_in_a_rematch():
    room, gwen, _, bob = seated(TEAMS, "blue", "red", gm=True)
    room.do(gwen, "remove_seat", seat=bob.number)
    rematch(room, gwen)
    room.do(gwen, "start")

    assert fleets(room) == ["blue", "red"]
    assert room.view(gwen)["sides"][1]["computer"] == "skilled"


def test_a_rematch_opens_the_empty_sides_again():
    room, gwen, *_ = seated(EIGHT_SIDES, "blue", "red", gm=True)
    rematch(room, gwen)
    room.join("Late", side="green")
    room.do(gwen, "start")

    assert fleets(room) == ["blue", "red", "green"]


@pytest.mark.parametrize("start", [False, True])
def test_only_those_who_are_there_need_agree_to_show_spectators_all(start):
    room, ann, bob = seated(EIGHT_SIDES, "blue", "red", start=start)
    room.do(ann, "set_spectators", see_all=True)
    assert not room.table.room.spectators_see_all

    room.decide(bob)
    assert room.table.room.spectators_see_all


def test_a_host_with_nobody_to_play_against_cannot_yet_become_the_gm():
    room, ann = seated(EIGHT_SIDES, "blue", start=False)
    room.do(ann, "become_gm")

    assert room.table.room.gms == []


def test_a_rewind_to_round_1_goes_back_to_the_choosing_of_fleets_by_the_same_captains():
    room, gwen, *players = seated(EIGHT_SIDES, "red", "gold", gm=True)
    start = room.view(gwen)["game"]
    play_until(room, 2)
    room.do(gwen, "rewind", turn=1)

    assert room.view(gwen)["game"] == start
    assert play_until(room, 2) == {seat.number for seat in players}


def test_the_envelope_s_step_is_not_taken_for_a_misspelling_of_steps():
    room, *cast = seated(TEAMS, "blue", "red")
    for seat in cast:
        room.answer(seat)
    (mover,) = (seat for seat in cast if room.view(seat)["prompts"])
    (ship,) = room.view(mover)["game"]["choices"]
    move = {"do": "move", "ship": ship, "step": room.view(mover)["step"]}

    with pytest.raises(Malformed, match="Did you mean `steps`"):
        room.do(mover, **move, stepps="F")
    room.do(mover, **move)
    assert room.view(mover)["prompts"] == []
