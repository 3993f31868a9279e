"""Turning a drawn line into legs."""

from tests.support.games.skirmish import (
    NE,
    NNE,
    NW,
    SE,
    E,
    Skirmish,
    box,
    near,
    ship,
)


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
