"""Initiative, pausing in a move, drawn lines, and orders that make no sense."""

import math

import pytest

from rules.core.refusals import Illegal, Malformed
from rules.core.structs import parse
from rules.skirmish.game import SKIRMISH
from tests.support.games.skirmish import (
    NE,
    NNE,
    NW,
    SE,
    E,
    Skirmish,
    box,
    command,
    fire,
    near,
    refused,
    sail,
    ship,
    turn,
)
from tests.support.room import Room


def test_ships_act_by_d20_and_will_highest_first_for_the_whole_fight():
    ships = ship("a", crew="poor"), ship("b", (0, 99), crew="expert", commander=3)
    game, order = Skirmish(*ships, begun=False), ""
    game.begin(initiative={"a": 12, "b": 8, "z": 12})
    for _ in range(6):
        order += game.acting
        game.move()

    assert order == "bzabza"
    assert game.view("spectators").order == ["b", "z", "a"]


def test_a_ship_cannot_move_out_of_turn_or_for_the_enemy():
    game = Skirmish(ship("a"))

    with refused("initiative", "not Zephyr's turn"):
        game.apply(game.actor("red"), command("move", ship="z"))
    with refused("command"):
        game.apply(game.actor("red"), command("move", ship="a"))


def test_the_table_speaks_of_rounds():
    room = Room("skirmish/even-match")
    gm = room.join("Gwen", "gm")
    for side in ("blue", "red"):
        room.join(side, side=side)
    room.do(gm, "start")
    room.do(gm, "rewind", turn=1)

    assert room.log_texts(gm)[-2].endswith("the start of round 1.")


def test_a_pause_keeps_her_turn_open_with_what_she_has_left():
    game = Skirmish(ship("a"), ship("x", (0, -99)))
    step = game.view().step
    game.move(sail(15), fire(), turn(-2), then="pause")
    offers = game.plan().offers

    assert (game.acting, game.at("a")) == ("a", near((15, 0)))
    assert (offers.turns, offers.feet, offers.batteries["starboard"].shots) == (1, near(10), [])
    assert game.view().step != step


def test_a_pause_needs_something_before_it_and_cannot_hold_course():
    game = Skirmish(ship("a"))

    with refused("initiative"):
        game.plan(then="pause")
    with refused("holding-course"):
        game.plan(sail(), then="pause", hold={})


def legs_for(game, *line):
    return [(leg.turn, leg.tack, leg.sail) for leg in game.plan(drawn=line).legs]


def test_a_shaky_line_is_one_straight_leg():
    line = [(5, 1), (10, -1.5), (15, 1), (20, 0)]

    assert legs_for(Skirmish(ship("a")), *line) == [(None, False, 20)]


def test_a_bend_in_the_line_is_a_turn_there_and_she_goes_no_further_than_she_can():
    game = Skirmish(ship("a"))

    assert legs_for(game, (15, 0), (115, -100)) == [
        (None, False, 15),
        (2, False, None),
        (None, False, "max"),
    ]
    game.move(drawn=[(15, 0), (115, -100)])
    assert game["a"].pose.heading == SE


def test_a_line_across_the_wind_is_a_tack_or_stops_short_of_it_for_a_poor_crew():
    able, poor = (
        Skirmish(ship("a", heading=NE, maneuverability=6, crew=crew)).plan(drawn=[(-50, 50)])
        for crew in ("average", "poor")
    )

    assert (able.end.heading, able.stages[0].tack.odds.difficulty) == (NW, 15)
    assert poor.end.heading == NNE


def test_a_line_dead_to_windward_keeps_her_on_her_tack():
    assert Skirmish(ship("a", heading=NE)).plan(drawn=[(0, 90)]).end.heading == NNE


def test_a_line_over_the_land_ends_at_the_shore():
    plan = Skirmish(ship("a"), coasts=[box(40, -99, 60, 99)]).plan(drawn=[(99, 0), (99, -99)])

    assert (plan.end.place, plan.end.heading) == (near((15, 0)), E)


def test_a_line_that_goes_nowhere_is_no_move():
    assert legs_for(Skirmish(ship("a")), (0, 0), (0, 0)) == []


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        *(({"legs": [sail(1), sail(bad)]}, r"legs\[1\].sail") for bad in (-1, math.nan, math.inf)),
        *(({"drawn": [[0, bad]]}, r"drawn\[0\]\[1\]") for bad in (math.nan, -math.inf, 1e300)),
        ({"legs": [sail("far")]}, r"legs\[0\].sail"),
        ({"legs": [turn(1.5)]}, r"legs\[0\].turn"),
        ({"legs": [turn(17)]}, r"legs\[0\].turn"),
        ({"legs": [{}]}, r"has one of .* at `legs\[0\]`"),
        ({"legs": [sail() | turn(1)]}, "has one of"),
        ({"legs": [sail() | {"tack": True}]}, "`tack` goes with a `turn`"),
        ({"legs": [{"fire": "port"}]}, "needs a `target`"),
        ({"legs": [{"sial": 5}]}, "unknown field `sial`"),
        ({"legs": [sail(0)] * 61}, "`legs`"),
        ({"hold": {"rounds": 0}}, "hold.rounds"),
    ],
)
def test_a_move_that_makes_no_sense_is_refused_with_its_field(fields, fault):
    with pytest.raises(Malformed, match=fault):
        parse({"ship": "a"} | fields, SKIRMISH.commands["move"])


def test_a_preview_says_what_would_bear_after_sailing_on():
    game = Skirmish(ship("a"), ship("x", (70, -50)))

    plan = game.plan(then="sail_on")

    assert plan.offers.batteries["starboard"].shots == []
    assert [shot.target for shot in plan.later["starboard"].shots] == ["x"]


@pytest.mark.parametrize(
    ("speed", "feet", "words"),
    [(45, 33.76, "has 33.75 ft left.*sail 33.76 ft"), (55, 50, "has 41.3 ft left.*sail 50 ft")],
)
def test_a_refusal_shows_two_distances_that_differ(speed, feet, words):
    game = Skirmish(ship("a", speed=speed), ship("x", (0, 500)))

    with pytest.raises(Illegal, match=words):
        game.plan(sail(feet))


@pytest.mark.parametrize(
    "leg", [{"sail": 5}, {"turn": 1}, *({"deed": each} for each in ("anchor", "refloat", "strike"))]
)
def test_a_leg_that_takes_no_target_refuses_one(leg):
    with pytest.raises(Malformed, match="takes no `target`"):
        command("move", ship="a", legs=[leg | {"target": "x"}])


def test_the_view_gives_the_range_of_her_guns_and_the_usual_orders_to_hold_course():
    view = Skirmish(ship("a", fore_kind="swivel")).view()
    batteries = view.figures["a"].batteries

    assert (batteries["fore"].range, batteries["port"].range) == (200, 1000)
    assert view.usual_hold == command("move", ship="a", hold={}).hold
