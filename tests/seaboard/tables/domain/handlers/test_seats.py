"""Taking sides, and the consent that is needed to see a secret."""

import pytest

from rules.core.refusals import Malformed
from seaboard.errors import Conflict, Forbidden
from tests.support.room import AMERICA, BRITAIN, Room, duel


def test_a_sides_first_holder_gets_its_posts():
    room, ann, bob, _ = duel(start=False)

    assert (room.posts(ann), room.posts(bob)) == (["shannon"], ["chesapeake"])


def test_a_player_with_no_side_knows_only_what_spectators_know():
    room, *_ = duel()

    assert room.audience(room.join("Cat")) == "spectators"


def test_play_cannot_start_while_a_side_is_empty():
    room = Room()
    ann = room.join("Ann", side=BRITAIN)

    with pytest.raises(Conflict, match="Nobody commands America"):
        room.do(ann, "start")


def test_changing_sides_in_the_lobby_frees_the_old_one():
    room = Room()
    ann = room.join("Ann", side=BRITAIN)
    room.do(ann, "take_side", side=AMERICA)

    assert room.posts(ann) == ["chesapeake"]
    assert room.posts(room.join("Bob", side=BRITAIN)) == ["shannon"]


def test_an_occupied_side_is_joined_only_with_its_players_consent():
    room, ann, bob, _ = duel(start=False)
    cat = room.join("Cat", side=AMERICA)
    assert room.audience(cat) == "spectators"

    for outsider in (ann, cat):
        with pytest.raises(Forbidden):
            room.decide(outsider)
    room.decide(bob)

    assert room.audience(cat) == AMERICA
    assert (room.posts(bob), room.posts(cat)) == (["chesapeake"], [])


def test_with_a_gm_it_is_the_gm_who_consents():
    room, gwen, _, bob, _ = duel(gm=True)
    cat = room.join("Cat", side=AMERICA)
    with pytest.raises(Forbidden):
        room.decide(bob)
    room.decide(gwen, agree=False)

    assert room.audience(cat) == "spectators"
    assert room.view(cat)["requests"] == {}


def test_the_host_lets_a_latecomer_take_over_from_the_computer():
    room = Room()
    ann = room.join("Ann", side=BRITAIN)
    room.do(ann, "give_side", side=AMERICA, to="computer")
    room.do(ann, "start")
    bob = room.join("Bob", side=AMERICA)
    assert room.audience(bob) == "spectators"

    room.decide(ann)

    assert room.posts(bob) == ["chesapeake"]
    assert "computer" not in room.view(bob)["sides"][1]


def test_a_host_cannot_reach_the_enemys_secrets_by_way_of_the_computer():
    room, ann, bob, _ = duel()
    room.do(ann, "give_side", side=AMERICA, to="computer")
    second_seat = room.join("Ann again")
    room.do(ann, "give_side", side=AMERICA, to=second_seat.number)

    with pytest.raises(Conflict, match="cannot change sides"):
        room.do(ann, "take_side", side=AMERICA)
    with pytest.raises(Forbidden):
        room.decide(ann)
    assert room.secrets(second_seat) == set()

    room.do(bob, "take_side", side=AMERICA)
    assert room.posts(bob) == ["chesapeake"]


def test_a_host_who_plays_is_as_blind_as_the_opponent():
    room, ann, bob, sam = duel()

    assert [room.secrets(seat) for seat in (ann, bob, sam)] == [{"shannon"}, {"chesapeake"}, set()]


def test_spectators_see_everything_only_once_every_side_agrees():
    room, ann, bob, sam = duel()
    room.do(ann, "set_spectators", see_all=True)
    with pytest.raises(Forbidden):
        room.decide(ann)
    assert room.secrets(sam) == set()

    room.decide(bob)

    assert room.secrets(sam) == {"shannon", "chesapeake"}
    assert "Spectators now see everything" in room.log_texts(bob)[-1]


def test_the_host_becomes_gm_only_once_every_side_agrees():
    room, ann, bob, _ = duel()
    room.do(ann, "become_gm")
    assert room.audience(ann) == BRITAIN

    room.decide(bob)

    assert room.audience(ann) == "gm"


def test_an_empty_side_has_not_agreed():
    room = Room()
    ann = room.join("Ann", side=BRITAIN)
    room.do(ann, "become_gm")
    room.do(ann, "take_side", side=AMERICA)
    room.decide(ann)

    assert room.audience(ann) == AMERICA


def test_spectators_lose_their_sight_when_a_person_replaces_the_computer():
    room = Room()
    ann, sam = room.join("Ann", side=BRITAIN), room.join("Sam", "spectator")
    room.do(ann, "give_side", side=AMERICA, to="computer")
    room.do(ann, "set_spectators", see_all=True)
    assert room.secrets(sam) == {"shannon", "chesapeake"}

    room.join("Bob", side=AMERICA)

    assert room.secrets(sam) == set()


def test_a_gm_who_commands_a_side_can_play_blind_and_everyone_is_told():
    room = Room()
    gwen, bob = room.join("Gwen", "gm", BRITAIN), room.join("Bob", side=AMERICA)
    room.do(gwen, "start")
    assert room.secrets(gwen) == {"shannon", "chesapeake"}

    room.do(gwen, "set_blind", blind=True)
    assert room.secrets(gwen) == {"shannon"}
    assert room.log_texts(bob)[-1] == "Gwen, the GM, now sees only what Britain sees."

    room.do(gwen, "leave_side")
    assert "Gwen, the GM, now sees everything." in room.log_texts(bob)


def test_options_are_set_in_the_lobby_and_reach_the_game():
    room, ann, bob, _ = duel(start=False)
    room.do(ann, "set_options", options={"turn_limit": 1})
    room.do(ann, "start")
    for seat in (ann, bob, ann, bob):
        room.answer(seat)

    assert room.view(ann)["status"] == "over"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"turn_limit": 0}, "turn_limit"),
        ({"fog": 3}, "fog"),
        ({"heavy_weather": 1}, "heavy_weather"),
    ],
)
def test_a_bad_option_is_named(options, cause):
    room, ann, *_ = duel(start=False)

    with pytest.raises(Malformed, match=cause):
        room.do(ann, "set_options", options=options)


def test_a_host_cannot_clear_a_side_to_get_round_its_consent():
    room, ann, bob, _ = duel(start=False)
    room.do(bob, "say", text="Wear ship", to="side")
    room.do(ann, "give_side", side=AMERICA, to="computer")
    room.do(ann, "become_gm")
    room.do(ann, "take_side", side=AMERICA)
    with pytest.raises(Forbidden, match="Only Bob"):
        room.do(ann, "give_side", side=BRITAIN, to=bob.number)

    assert room.audience(ann) == BRITAIN
    assert "Wear ship" not in room.log_texts(ann)


def test_a_player_who_has_yet_to_choose_a_side_is_asked_too():
    room = Room()
    ann, bob = room.join("Ann", side=BRITAIN), room.join("Bob")
    room.do(ann, "give_side", side=AMERICA, to="computer")
    room.do(ann, "become_gm")
    assert room.audience(ann) == BRITAIN

    room.decide(bob)

    assert room.audience(ann) == "gm"


def test_spectators_lose_their_sight_whenever_somebody_joins_a_side():
    room, ann, stooge, sam = duel(start=False)
    room.do(ann, "set_spectators", see_all=True)
    room.decide(stooge)
    cat = room.join("Cat")
    room.do(ann, "give_side", side=AMERICA, to=cat.number)
    assert room.log_texts(cat)[-1] == "Ann asks to put Cat on the side of America."

    room.decide(stooge)

    assert room.secrets(sam) == set()


def test_in_the_lobby_the_host_cannot_answer_for_a_teammate():
    room = Room()
    ann, bob = room.join("Ann", side=BRITAIN), room.join("Bob")
    room.do(ann, "give_side", side=AMERICA, to="computer")
    room.do(ann, "give_side", side=BRITAIN, to=bob.number)
    room.do(ann, "become_gm")

    assert room.audience(ann) == BRITAIN


@pytest.mark.parametrize("wish", [{"do": "become_gm"}, {"do": "set_spectators", "see_all": True}])
def test_a_host_who_removes_an_opponent_has_not_got_their_consent(wish):
    room, ann, bob, sam = duel()
    room.do(ann, "remove_seat", seat=bob.number)
    room.do(ann, **wish)

    assert (room.secrets(ann), room.secrets(sam)) == ({"shannon"}, set())
