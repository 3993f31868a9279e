"""Who may give a seat a new link, and what the link opens."""

import pytest

from seaboard.errors import Conflict, Forbidden
from seaboard.tables.domain.commands import RelinkSeat
from seaboard.tables.domain.handlers.relinking import relink_as_operator, relink_seat
from seaboard.tables.domain.replay import Viewer, replay_for
from seaboard.tables.domain.room import Role
from tests.seaboard.tables.domain.handlers.campaigns import ships_of, start_a_race
from tests.support.room import AMERICA, BRITAIN, duel


def every_kind_of_seat():
    """Return a room with a seat of every kind, and the seats by name.

    Ann, the host, and Cat are Britain. Bob is America, and Dee and Eve have no side.
    """
    room, ann, bob, sam = duel(start=False)
    seats = {"ann": ann, "bob": bob, "sam": sam}
    seats |= {name.lower(): room.join(name) for name in ("Cat", "Dee", "Eve")}
    room.do(ann, "give_side", side=BRITAIN, to=seats["cat"].number)
    seats |= {"gwen": room.join("Gwen", "gm"), "gus": room.join("Gus", "gm", BRITAIN)}
    room.do(seats["gus"], "set_blind", blind=True)
    return room, seats


def relink(room, seat, subject):
    room.do(seat, "relink_seat", seat=subject.number)


def relinkable(room, seats, asker):
    allowed = set()
    for name, subject in seats.items():
        try:
            relink(room, seats[asker], subject)
        except Forbidden:
            continue
        allowed.add(name)
    return allowed


@pytest.mark.parametrize(
    ("asker", "allowed"),
    [
        ("gwen", {"ann", "bob", "cat", "dee", "eve", "sam"}),
        ("gus", {"ann", "cat", "dee", "eve", "sam"}),
        ("ann", {"cat"}),
        ("cat", {"ann"}),
        ("bob", set()),
        ("dee", set()),
        ("sam", set()),
    ],
)
def test_who_may_relink_whom(asker, allowed):
    assert relinkable(*every_kind_of_seat(), asker) == allowed


def test_a_blind_gm_cannot_borrow_the_sight_that_spectators_are_granted():
    room, seats = every_kind_of_seat()
    room.do(seats["gwen"], "set_spectators", see_all=True)

    assert relinkable(room, seats, "gus") == {"ann", "cat"}


def test_asking_to_join_a_side_gives_no_right():
    room, seats = every_kind_of_seat()
    room.do(seats["dee"], "take_side", side=AMERICA)

    assert relinkable(room, seats, "dee") == set()


@pytest.mark.parametrize("number", [0, -1, 3, 99])
def test_a_seat_that_is_not_there_is_named(number):
    room, gwen, *_ = duel(gm=True)
    room.do(gwen, "remove_seat", seat=3)

    with pytest.raises(Conflict, match=f"no seat {number}"):
        room.do(gwen, "relink_seat", seat=number)


def test_it_works_at_a_finished_and_archived_table_and_everyone_is_told():
    room, gwen, ann, bob, sam = duel(gm=True)
    room.do(gwen, "end_scene")
    room.do(gwen, "archive_table")
    relink(room, gwen, ann)

    told = {room.log_texts(seat)[-1] for seat in (gwen, ann, bob, sam)}
    assert told == {"Gwen gives Ann's seat a new link. The old one no longer works."}


def test_what_the_old_link_asked_for_or_agreed_to_is_withdrawn():
    room, ann, bob, _ = duel(start=False)
    cat = room.join("Cat")
    room.do(ann, "give_side", side=BRITAIN, to=cat.number)
    room.do(ann, "become_gm")
    room.decide(cat)
    room.do(cat, "take_side", side=AMERICA)
    relink(room, ann, cat)

    (request,) = room.view(ann)["requests"].values()
    assert request["deciders"] == [bob.number, cat.number]


def renewed_by(room, seat, subject):
    def work(change):
        relink_seat(change, change.room.current(seat), RelinkSeat(seat=subject.number))
        return change.spent_invites

    return room.change(work)


def test_the_gm_becomes_host_when_a_player_relinks_the_host_and_a_grant_goes_on():
    room, seats = every_kind_of_seat()
    room.do(seats["gwen"], "set_spectators", see_all=True)
    for asker, subject in (("ann", "cat"), ("gwen", "ann"), ("gus", "ann")):
        relink(room, seats[asker], seats[subject])
    assert room.table.room.host == seats["ann"].number

    assert renewed_by(room, seats["cat"], seats["ann"]) == [Role.SPECTATOR]
    assert room.table.room.host == seats["gwen"].number
    assert room.table.room.spectators_see_all
    assert room.log_texts(seats["sam"])[-1].startswith("Gwen is now the host")


def test_with_no_gm_the_earliest_seated_player_of_another_side_becomes_host():
    room, ann, bob, _ = duel(start=False)
    _, cat, dee, eve = (room.join(name) for name in ("Idle", "Cat", "Dee", "Eve"))
    room.do(bob, "leave_side")
    room.do(ann, "give_side", side=BRITAIN, to=cat.number)
    room.do(eve, "take_side", side=AMERICA)
    room.do(dee, "take_side", side=AMERICA)
    room.decide(eve)
    relink(room, cat, ann)

    assert room.table.room.host == dee.number


def test_with_no_gm_and_no_opponent_the_seat_stays_host_and_a_grant_goes_on():
    room, ann, bob, _ = duel(start=False)
    room.do(bob, "leave_side")
    room.do(ann, "give_side", side=BRITAIN, to=bob.number)
    room.do(ann, "give_side", side=AMERICA, to="computer")
    room.do(ann, "set_spectators", see_all=True)
    room.decide(bob)

    assert renewed_by(room, bob, ann) == [Role.SPECTATOR]
    assert (room.table.room.host, room.table.room.spectators_see_all) == (ann.number, True)


def test_a_host_who_is_relinked_in_a_battle_is_not_host_when_the_voyages_grant_returns():
    room, gwen, ann, _ = start_a_race(strangers=1)
    side, dee = room.audience(ann), room.join("Dee")
    room.do(gwen, "give_side", side=side, to=dee.number)
    room.do(gwen, "hand_over", role="host", seat=ann.number)
    room.do(gwen, "set_spectators", see_all=True)
    room.do(gwen, "open_battle", ruleset="wsim", ships=ships_of(room, gwen, side, None))

    assert renewed_by(room, dee, ann) == [Role.SPECTATOR]
    room.do(gwen, "end_scene")
    room.do(gwen, "carry_back")
    assert (room.table.room.host, room.table.room.spectators_see_all) == (gwen.number, True)


@pytest.mark.parametrize(
    ("subject", "see_all", "renewed"),
    [
        ("cat", True, []),
        ("ann", False, []),
        ("ann", True, [Role.SPECTATOR]),
        ("gwen", False, [Role.GM]),
        ("gwen", True, [Role.GM, Role.SPECTATOR]),
    ],
)
def test_the_invites_that_would_show_the_old_holder_secrets_are_renewed(subject, see_all, renewed):
    room, seats = every_kind_of_seat()
    room.do(seats["gwen"], "set_spectators", see_all=see_all)

    def work(change):
        relink_as_operator(change, seats[subject].number)
        return change.spent_invites

    assert room.change(work) == renewed


def test_a_new_teammate_cannot_replay_the_past_of_a_seat_that_was_their_rival():
    room, ann, bob, _ = duel(start=False)
    gwen, cat = room.join("Gwen", "gm"), room.join("Cat")
    room.do(gwen, "give_side", side=AMERICA, to=cat.number)
    room.do(gwen, "start")
    room.do(gwen, "end_scene")
    room.do(gwen, "new_scene")
    for seat in (bob, cat):
        room.do(gwen, "give_side", side=BRITAIN, to=seat.number)

    def bobs_past():
        return replay_for(
            room.table, room.past, Viewer(bob.number, BRITAIN), 1, False
        ).audience.name

    relink(room, cat, bob)
    assert bobs_past() == AMERICA
    relink(room, ann, bob)
    assert bobs_past() == "spectators"

    relink(room, ann, cat)
    relink(room, cat, bob)  # Ann may be using Cat's link.
    assert bobs_past() == "spectators"
    relink(room, gwen, bob)
    assert bobs_past() == AMERICA


def test_a_rival_on_the_voyage_is_no_teammate_in_a_battle_and_a_shipmate_still_is():
    room, gwen, ann, cat = start_a_race(strangers=1)
    side, dee = room.audience(ann), room.join("Dee")
    room.do(gwen, "give_side", side=room.audience(cat), to=dee.number)
    room.do(gwen, "open_battle", ruleset="wsim", ships=ships_of(room, gwen, side, None))
    assert room.audience(cat) == "spectators"
    relink(room, dee, cat)

    room.do(gwen, "give_side", side=side, to=cat.number)
    assert room.audience(cat) == room.audience(ann)
    for asker, subject in ((ann, cat), (cat, ann)):
        with pytest.raises(Forbidden, match="on the voyage"):
            relink(room, asker, subject)


@pytest.mark.parametrize(
    ("do", "fields"),
    [
        ("give_side", {"side": AMERICA, "to": 4}),
        ("hand_over", {"role": "gm", "seat": 4}),
        ("remove_seat", {"seat": 1}),
    ],
)
def test_the_table_is_warned_once_when_a_links_maker_could_gain_by_it(do, fields):
    room, seats = every_kind_of_seat()
    relink(room, seats["ann"], seats["cat"])

    def warnings():
        return sum("Ann made Cat's link" in text for text in room.log_texts(seats["bob"]))

    room.do(seats["bob"], "say", text="Ahoy")
    assert warnings() == 0
    room.do(seats["gwen"], do, **fields)
    room.do(seats["bob"], "say", text="Ahoy")
    assert warnings() == 1
