"""Clocks, and players who do not answer."""

from datetime import datetime, timedelta

import pytest
from msgspec.structs import replace

from rules import registry
from rules.core.refusals import Malformed
from seaboard.errors import Conflict, Forbidden
from seaboard.tables.domain.handlers import clocks
from tests.support.games.campaign import at_a_meeting, let_the_table_play
from tests.support.room import AMERICA, ONE_OF_EACH, Room, duel, rivals


def clocked(**pace):
    room, gm, ann, bob, sam = duel(gm=True, start=False)
    room.do(gm, "set_pace", **{"seconds": 60} | pace)
    room.do(gm, "start")
    return room, gm, ann, bob, sam


def wait(room, seconds):
    room.now += timedelta(seconds=seconds)
    if clocks.overdue_seats(room.table, room.now):
        room.change(lambda change: clocks.apply_timeouts(change, room.now))


def seconds_left(room, seat):
    deadline = room.view(seat).get("deadline")
    return deadline and (datetime.fromisoformat(deadline) - room.now).total_seconds()


def test_there_is_no_clock_unless_one_is_set():
    room, ann, *_ = duel()
    wait(room, 10**7)
    assert (seconds_left(room, ann), room.view(ann)["turn"]) == (None, 1)


def test_everyone_sees_one_countdown_which_talk_and_orders_do_not_restart():
    room, *cast = clocked()
    _, ann, bob, _ = cast
    wait(room, 20)
    room.answer(ann)
    room.do(bob, "say", text="Thinking")
    assert [seconds_left(room, seat) for seat in cast] == [40] * 4


def test_the_usual_order_is_given_when_time_runs_out_and_not_before():
    room, _, ann, bob, sam = clocked()
    step = room.view(ann)["step"]
    room.answer(ann)
    wait(room, 59)
    assert room.view(ann)["step"] == step

    wait(room, 1)
    assert room.view(ann)["step"] != step
    assert "Bob's time runs out, and the usual order is given." in room.log_texts(sam)
    assert not any("Ann's time" in line for line in room.log_texts(sam))
    assert (seconds_left(room, bob), room.posts(bob)) == (60, ["chesapeake"])


def test_the_computer_takes_over_if_the_table_chose_so_and_gives_way_again():
    room, _, ann, bob, _ = clocked(lapse="computer")
    room.answer(ann)
    wait(room, 60)
    assert room.posts(bob) == []

    let_the_table_play(room)
    assert room.view(ann)["waiting"]["seats"] == [ann.number]
    room.do(bob, "take_side", side=AMERICA)
    assert room.posts(bob) == ["chesapeake"]


@pytest.mark.parametrize(
    ("stop", "go_on"),
    [
        ({"do": "pause"}, {"do": "pause", "paused": False}),
        ({"do": "archive_table"}, {"do": "archive_table", "archived": False}),
    ],
)
def test_a_pause_stops_the_clock(stop, go_on):
    room, gm, ann, *_ = clocked()
    wait(room, 45)
    room.do(gm, **stop)
    wait(room, 10_000)
    assert (seconds_left(room, ann), clocks.next_deadline(room.table)) == (None, None)

    room.do(gm, **go_on)
    assert seconds_left(room, ann) == 15


def test_a_rewind_or_a_new_allowance_starts_it_again():
    room, gm, ann, *_ = clocked()
    wait(room, 45)
    room.do(gm, "rewind", turn=1)
    assert seconds_left(room, ann) == 60

    room.do(gm, "set_pace", seconds=2 * 86_400)
    assert seconds_left(room, ann) == 2 * 86_400
    assert room.log_texts(ann)[-1].startswith("Gwen sets the clock to 2 days a step")


@pytest.mark.parametrize("seconds", [29, -1, 15 * 86_400])
def test_a_clock_is_from_30_seconds_to_14_days(seconds):
    room, ann, *_ = duel()
    with pytest.raises(Malformed, match="seconds"):
        room.do(ann, "set_pace", seconds=seconds)


@pytest.mark.parametrize("scenario", ONE_OF_EACH)
def test_a_game_that_everyone_has_left_goes_on(scenario):
    room, host, *_ = rivals(scenario)
    room.do(host, "set_pace", seconds=30)
    room.do(host, "start")
    for _ in range(15):
        wait(room, 30)
        let_the_table_play(room)
    assert room.view(host)["turn"] >= 4


def test_a_rivals_countdown_tells_nothing_of_whether_we_have_answered():
    def as_the_rival_knows_it(we_answer):
        room, us, them = rivals("voyage/spice-race")
        room.do(us, "set_pace", seconds=60)
        room.do(us, "start")
        wait(room, 10)
        if we_answer:
            room.answer(us)
        names = room.audience(them), "spectators"
        return [(room.views[name], room.table.room.revisions[name]) for name in names]

    assert as_the_rival_knows_it(True) == as_the_rival_knows_it(False)


def test_a_rival_is_not_told_whose_time_ran_out():
    room, us, them = rivals("voyage/spice-race")
    room.do(us, "set_pace", seconds=60)
    room.do(us, "start")
    room.answer(them)
    wait(room, 60)
    assert room.view(them)["turn"] == 2
    assert [any("runs out" in line for line in room.log_texts(s)) for s in (us, them)] == [
        True,
        False,
    ]


def test_the_host_nudges_and_skips():
    room, ann, bob, _ = duel()
    step = room.view(ann)["step"]
    room.answer(ann)
    room.do(ann, "nudge", seat=bob.number)
    assert room.logs[AMERICA][-1]["nudged"] == bob.number

    room.do(ann, "skip_seat", seat=bob.number)
    assert room.view(ann)["step"] != step
    assert bob.number in room.view(ann)["waiting"]["seats"]


def test_the_host_replaces_an_absent_player_but_never_with_an_enemy():
    room, ann, bob, _ = duel()
    cat = room.join("Cat")
    with pytest.raises(Conflict, match="a teammate, or by one who has no side"):
        room.do(ann, "replace_seat", seat=bob.number, to=ann.number)

    room.do(ann, "replace_seat", seat=bob.number, to=cat.number)
    assert room.posts(cat) == ["chesapeake"]
    assert str(bob.number) not in room.view(ann)["seats"]


def test_a_player_lends_some_ships_to_the_computer_and_takes_them_back():
    room, ann, bob = rivals("wsim/lissa")
    room.do(ann, "start")
    lent, *kept = room.posts(ann)
    room.do(ann, "pass_posts", posts=[lent], to="computer")
    let_the_table_play(room)
    assert room.posts(ann) == kept
    assert lent not in room.view(ann)["game"]["awaited"]
    assert set(kept) <= set(room.view(ann)["game"]["awaited"])

    with pytest.raises(Forbidden, match="not yours to pass"):
        room.do(bob, "pass_posts", posts=[lent], to=ann.number)
    room.do(ann, "pass_posts", posts=[lent], to=ann.number)
    assert room.posts(ann) == [lent, *kept]


def test_lending_a_ship_and_taking_her_back_wins_no_time():
    room, ann, bob = rivals("skirmish/even-match")
    room.do(ann, "set_pace", seconds=60)
    room.do(ann, "start")
    seat = next(each for each in (ann, bob) if room.view(each)["prompts"])
    posts = room.posts(seat)
    wait(room, 50)
    room.do(seat, "pass_posts", posts=posts, to="computer")
    room.do(seat, "pass_posts", posts=posts, to=seat.number)
    assert seconds_left(room, seat) == 10


def test_each_of_two_teammates_in_a_fog_has_the_whole_allowance():
    brigs = registry.scenario("skirmish/even-match")
    consort = replace(brigs.ships[0], id="consort", name="Consort", place=(-250, 300))
    room = Room(replace(brigs, ships=(*brigs.ships, consort), fog=60))
    cast = [room.join("Ann", side="blue"), room.join("Bob", side="red"), room.join("Cat")]
    room.do(cast[0], "give_side", side="blue", to=cast[2].number)
    room.do(cast[0], "set_pace", seconds=60)
    room.do(cast[0], "start")

    for _ in range(6):
        asked = next(s for s in cast if s.number in room.view(s)["waiting"]["seats"])
        assert seconds_left(room, asked) == 60
        wait(room, 55)
        room.answer(asked)


def test_a_skip_for_a_step_that_has_passed_is_refused():
    room, ann, bob, _ = duel()
    step = room.view(ann)["step"]
    room.answer(ann)
    room.answer(bob)
    with pytest.raises(Conflict, match="moved on"):
        room.do(ann, "skip_seat", seat=bob.number, step=step)


def test_a_replacement_gets_the_absent_players_ships_and_keeps_them_after_a_battle():
    room, gm, ann, _ = at_a_meeting()
    cat, posts = room.join("Cat"), room.posts(ann)
    room.do(gm, "open_battle", ruleset="wsim")
    room.do(gm, "replace_seat", seat=ann.number, to=cat.number)
    assert room.posts(cat) == ["wayfarer-1"]

    room.do(gm, "end_scene")
    room.answer(gm)
    assert room.posts(cat) == posts


def test_the_notice_names_the_seat_whose_order_was_given_for_it():
    room, gm, ann, bob, _ = clocked()
    room.do(gm, "skip_seat", seat=ann.number)
    wait(room, 60)
    lapsed = [entry["lapsed"] for entry in room.logs["gm"] if "lapsed" in entry]
    assert lapsed == [ann.number, bob.number]


def test_time_that_is_given_back_is_never_more_than_a_whole_step():
    room, _, ann, *_ = clocked()

    def after_an_outage(seconds, owed):
        room.now += timedelta(seconds=seconds)
        room.change(lambda change: clocks.refund_time(change, timedelta(seconds=owed), room.now))
        return seconds_left(room, ann)

    wait(room, 20)
    assert [after_an_outage(3600, 3600), after_an_outage(0, 3600)] == [40, 60]


def test_after_an_outage_there_is_time_to_reconnect():
    room, _, ann, *_ = clocked()
    wait(room, 59)
    room.now += timedelta(seconds=100)
    room.change(lambda change: clocks.refund_time(change, timedelta(seconds=100), room.now))
    assert seconds_left(room, ann) == 15
