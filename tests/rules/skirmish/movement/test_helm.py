"""Maneuverability, the wind's penalties, drift, calms and oars."""

import pytest

from tests.support.games.skirmish import (
    ESE,
    NE,
    SE,
    SW,
    E,
    N,
    S,
    Skirmish,
    W,
    deed,
    near,
    refused,
    sail,
    ship,
    tack,
    turn,
)

BY_HEADINGS_OFF_THE_WIND = [0, 20, 20, 30, 30, 30, 40, 40, 36]


@pytest.mark.parametrize(
    ("base", "crew", "expected"),
    [
        (4, "rabble", 2),
        (4, "poor", 3),
        (4, "average", 4),
        (4, "superior", 5),
        (4, "expert", 6),
        (2, "rabble", 1),
        (1, "poor", 1),
    ],
)
def test_crew_quality_is_added_to_maneuverability_down_to_one(base, crew, expected):
    game = Skirmish(ship("a", maneuverability=base, crew=crew))

    assert game.figures().maneuverability == expected


def test_turns_are_placed_anywhere_along_the_move_up_to_her_maneuverability():
    game, legs = Skirmish(ship("a")), (turn(1), sail(5), turn(2), sail(5), turn(1))

    assert game.plan(*legs).end.heading == S
    with refused("maneuverability", "Leg 3: Ajax has Maneuverability 4, which allows 4 turns"):
        Skirmish(ship("a", heading=NE)).plan(turn(2), sail(5), turn(3))


def test_maneuverability_eight_turns_her_right_round_while_she_sails_her_speed():
    game = Skirmish(ship("a", maneuverability=8, oared=True))
    legs = [leg for _ in range(8) for leg in (sail(5), turn(1))]

    assert game.sailed(*legs) == near(40)
    assert game.plan(*legs).end.heading == W


@pytest.mark.parametrize("legs", [(-1, 3), (1, -3), (1, -2, 1)])
def test_any_turn_into_the_wind_takes_one_from_the_whole_round(legs):
    with refused("into-the-wind", "3 turns"):
        Skirmish(ship("a")).plan(*map(turn, legs))


def test_the_one_is_taken_only_once():
    assert Skirmish(ship("a")).plan(turn(-3)).end.heading == 1


def test_maneuverability_one_cannot_turn_into_the_wind():
    game = Skirmish(ship("a", maneuverability=1))

    assert game.plan(turn(1)).end.heading == ESE
    with refused("into-the-wind"):
        game.plan(turn(-1))


def test_maneuverability_one_is_warned_and_can_turn_from_dead_before_the_wind():
    game = Skirmish(ship("a", heading=S, maneuverability=1))

    assert "cannot turn into the wind" in game.figures().warning
    assert Skirmish(ship("a", heading=S, maneuverability=2)).figures().warning is None
    assert [game.plan(turn(hand)).end.heading for hand in (-1, 1)] == [7, 9]


@pytest.mark.parametrize("heading", range(16))
def test_the_speed_on_each_heading(heading):
    game = Skirmish(ship("a", heading=heading), wind_from=3)
    expected = BY_HEADINGS_OFF_THE_WIND[min((heading - 3) % 16, (3 - heading) % 16)]

    assert game.sailed(sail()) == near(expected)
    assert game.figures().speeds[heading] == near(expected)


def test_the_worked_example_of_the_budget():
    plan = Skirmish(ship("a", speed=45, crew="superior")).plan(sail(22.5), turn(-2), sail())

    assert [stage.feet for stage in plan.stages] == near([22.5, 0, 7.5])
    assert [stage.penalty for stage in plan.stages] == [25, 50, 50]


def test_the_starting_heading_counts_though_she_turns_from_it_at_once():
    assert Skirmish(ship("a", heading=NE)).sailed(turn(4), sail()) == near(20)


def test_a_heading_that_is_only_turned_through_counts():
    assert Skirmish(ship("a", heading=7)).sailed(turn(2), sail()) == near(36)


def test_penalties_do_not_stack():
    assert Skirmish(ship("a")).sailed(turn(4), sail()) == near(30)


def test_turning_head_to_wind_halts_her_where_she_has_got_to():
    game = Skirmish(ship("a", maneuverability=5), drift=0)
    game.move(sail(15), turn(-4), sail())

    assert game.at("a") == near((15, 0))


def test_the_penalty_is_forgotten_next_round():
    game = Skirmish(ship("a", heading=NE))
    game.round(turn(4))

    assert game.sailed(sail()) == near(40)


def test_she_may_sail_less_but_not_more():
    game = Skirmish(ship("a"))

    assert game.sailed(sail(0.25)) == 0.25
    with refused("speed", "Leg 2: Ajax has 10 ft left, at a wind penalty of 25%"):
        game.plan(sail(20), sail(10.01))


def test_hauling_needs_no_roll_even_for_a_poor_crew():
    game = Skirmish(ship("a", heading=SE, maneuverability=6, crew="poor"))
    events = game.move(turn(4), sail())

    assert game["a"].pose.heading == SW
    assert not any(event.rolls for event in events)


def test_coming_up_is_into_the_wind_only_once_she_is_forward_of_the_beam():
    assert Skirmish(ship("a", heading=S)).plan(turn(4)).end.heading == W
    with refused("into-the-wind"):
        Skirmish(ship("a", heading=9)).plan(turn(4))


@pytest.mark.parametrize(
    ("strength", "feet"), [("calm", 0), ("light", 5), ("moderate", 5), ("strong", 10), ("gale", 20)]
)
@pytest.mark.parametrize("oared", [False, True])
def test_every_ship_drifts_downwind_as_her_own_turn_ends(strength, feet, oared):
    game = Skirmish(ship("a", oared=oared), ship("x", (0, 300)), wind_from=W, strength=strength)
    game.move()

    assert game.at("a") == near((feet, 0))
    assert game.at("x") == (0, 300)


def test_at_anchor_she_neither_drifts_nor_sails_until_she_weighs():
    game = Skirmish(ship("a"))
    game.round(sail(10), deed("anchor"))

    assert game.at("a") == near((10, 0))
    with refused("anchors"):
        game.plan(turn(1))
    assert game.plan(deed("weigh"), sail()).end.place == near((40, -5))


def test_she_cannot_cheat_the_drift_by_weighing_and_anchoring_in_each_round():
    with refused("anchors", "Leg 3"):
        Skirmish(ship("a", anchored=True)).plan(deed("weigh"), sail(), deed("anchor"))


def test_the_bottom_may_not_hold_an_anchor():
    with refused("anchors"):
        Skirmish(ship("a"), anchoring=False).plan(deed("anchor"))


@pytest.mark.parametrize("leg", [sail(1), turn(1), tack(-1)])
def test_in_a_calm_sails_give_no_movement(leg):
    with refused("calm"):
        Skirmish(ship("a"), strength="calm").plan(leg)


@pytest.mark.parametrize("strength", ["calm", "gale"])
def test_oars_have_no_penalty_and_go_through_the_wind_with_all_their_turns(strength):
    game = Skirmish(ship("a", heading=NE, oared=True), strength=strength)
    plan = game.plan(turn(-2), sail(), tack(-2))

    assert (plan.stages[1].pose.heading, plan.stages[1].feet) == (N, near(40))
    assert plan.end.heading == 14
    assert not any(stage.tack for stage in plan.stages)


def test_the_offers_give_the_feet_on_each_heading_that_she_can_reach():
    offers = Skirmish(ship("a")).plan(sail(15)).offers

    assert (offers.turns, offers.feet) == (4, near(15))
    assert offers.reach == near({1: 10, 2: 10, 3: 15, E: 15, 5: 15, 6: 15, 7: 15, S: 15})
