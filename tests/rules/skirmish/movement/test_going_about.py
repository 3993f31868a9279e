"""What a successful tack costs in Speed, and how a ship that cannot tack leaves the wind."""

import pytest

from rules.skirmish.game import SKIRMISH
from tests.support.games.skirmish import (
    ENE,
    NE,
    NNE,
    NNW,
    NW,
    SE,
    WNW,
    E,
    N,
    Skirmish,
    W,
    box,
    near,
    of_kind,
    refused,
    sail,
    ship,
    tack,
    turn,
)


def very_maneuverable(heading):
    return Skirmish(ship("a", heading=heading, maneuverability=16))


def feet_made(game, *legs):
    """Return the feet that she has sailed after these legs, which her preview must foretell."""
    foretold = game.state.way.sailed + game.sailed(*legs)
    game.move(*legs, then="pause")
    assert game.state.way.sailed == near(foretold)
    return game.state.way.sailed


def holding_a_tack():
    """Her four turns took her from the beam to the wind, and the roll succeeded."""
    game = Skirmish(ship("a", maneuverability=5))
    game.round(tack(-4))
    return game


def in_irons():
    game = Skirmish(ship("a", maneuverability=5))
    game.round(tack(-4), tack=5)
    return game


def luffed():
    game = Skirmish(ship("a", maneuverability=5))
    game.round(turn(-4))
    return game


def give_the_default(game):
    actor = game.actor("blue")
    return game.apply(actor, SKIRMISH.prompt(game.view(), actor).default)


@pytest.mark.parametrize(
    ("heading", "turns", "feet"),
    [(E, -8, 30), (W, 8, 30), (NE, -4, 20), (SE, -12, 40), (NE, -6, 20), (E, -6, 20), (SE, -9, 30)],
)
def test_a_tack_pays_only_for_the_heading_that_she_starts_on_and_the_one_she_sails_on(
    heading, turns, feet
):
    assert feet_made(very_maneuverable(heading), tack(turns), sail()) == near(feet)


def test_the_way_that_she_makes_before_a_tack_leaves_her_the_rest():
    assert feet_made(very_maneuverable(E), sail(12), tack(-8), sail()) == near(30)


def test_a_heading_that_she_sails_on_before_the_tack_counts():
    assert feet_made(very_maneuverable(E), turn(-2), sail(5), tack(-6), sail()) == near(20)


def test_a_heading_that_she_sails_on_after_the_tack_counts():
    assert feet_made(very_maneuverable(E), tack(-6), sail(5), turn(-2), sail()) == near(20)


def test_headings_swung_through_before_she_last_made_way_are_no_part_of_the_tack():
    assert feet_made(very_maneuverable(E), turn(-2), turn(2), sail(5), tack(-8), sail()) == near(20)


def test_headings_swung_through_once_she_has_made_way_again_are_no_part_of_it_either():
    """15 ft abeam leaves 20 of her Speed, which buys 10 ft."""
    assert feet_made(very_maneuverable(E), tack(-8), sail(15), turn(2), turn(-2), sail()) == near(
        25
    )


def test_pausing_at_every_heading_of_a_tack_costs_nothing():
    game = very_maneuverable(E)
    for _ in range(8):
        game.move(tack(-1), then="pause")

    assert feet_made(game, sail()) == near(30)


def test_a_tack_does_not_give_back_the_round_in_which_she_falls_off():
    assert feet_made(luffed(), turn(1), tack(-3), sail()) == 0


@pytest.mark.parametrize(
    ("start", "legs"),
    [(lambda: very_maneuverable(E), [tack(-4)]), (holding_a_tack, []), (in_irons, [tack(0)])],
)
def test_she_makes_no_way_while_head_to_wind(start, legs):
    game = start()
    with refused("tacking", "head to wind"):
        game.move(*legs, sail(1))

    assert game.plan(*legs).offers.feet == 0
    assert game.plan(*legs, then="sail_on").rest is None
    assert feet_made(game, *legs, sail()) == 0


@pytest.mark.parametrize(("turns", "feet"), [(-2, 20), (-3, 30), (-5, 30), (3, 30)])
def test_a_success_that_was_held_pays_only_for_the_heading_that_she_sails_on(turns, feet):
    assert feet_made(holding_a_tack(), turn(turns), sail()) == near(feet)


@pytest.mark.parametrize(("turns", "feet"), [(-2, 20), (-3, 30), (4, 30)])
def test_so_does_a_success_out_of_irons(turns, feet):
    assert feet_made(in_irons(), tack(turns), sail()) == near(feet)


def test_her_captain_is_told_that_a_success_will_hold_and_then_to_finish_it():
    plan = Skirmish(ship("a", maneuverability=5)).plan(tack(-4))
    game = holding_a_tack()

    assert (plan.holds_tack, plan.cautions) == (True, [])
    assert "has tacked" in SKIRMISH.prompt(game.view(), game.actor("blue")).text


def test_a_success_holds_when_a_touch_takes_away_her_turns():
    game = Skirmish(ship("a", heading=NNE), rocks=[box(-14, 18, -8, 24)])
    game.round(tack(-2))

    assert (game["a"].pose.heading, game["a"].aground, game["a"].carries_tack) == (N, True, True)


def test_a_ship_that_holds_course_after_a_tack_goes_on_at_the_speed_of_her_heading():
    game = Skirmish(ship("a", maneuverability=9), drift=0)
    game.round(tack(-8), then="sail_on", hold={"range": 0})
    game.wait()

    assert game.at("a") == near((-60, 0))


def test_holding_course_hands_her_back_to_finish_a_tack():
    game = Skirmish(ship("a", maneuverability=5), drift=0)
    game.round(tack(-4), then="sail_on", hold={"range": 0})

    assert (game["a"].holding, game["a"].carries_tack, game.at("a")) == (None, True, near((0, 0)))


def test_the_offers_give_the_feet_on_each_heading_beyond_the_wind():
    reach = Skirmish(ship("a", heading=ENE, maneuverability=7)).plan().offers.reach

    assert [reach[each] for each in (NE, NNE, N, NNW, NW, WNW)] == near([20, 20, 0, 20, 20, 30])


@pytest.mark.parametrize(("crew", "base", "to_port"), [("average", 8, 7), ("poor", 9, 4)])
def test_the_offers_say_how_far_she_can_turn_each_way(crew, base, to_port):
    offers = Skirmish(ship("a", maneuverability=base, crew=crew)).plan().offers

    assert (offers.port_turns, offers.starboard_turns, offers.reach[W]) == (to_port, 8, near(30))


@pytest.mark.parametrize(("heading", "east", "turns"), [(E, -30, 8), (W, 30, -8)])
def test_a_line_drawn_dead_astern_takes_her_round_by_the_stern(heading, east, turns):
    plan = Skirmish(ship("a", heading=heading, maneuverability=8)).plan(drawn=[(east, 0)])

    assert (plan.legs[0].turn, plan.legs[0].tack) == (turns, False)


def test_a_line_drawn_dead_astern_does_not_tack_though_neither_first_turn_is_into_the_wind():
    plan = Skirmish(ship("a", heading=5, maneuverability=9)).plan(drawn=[(-27.7, 11.5)])

    assert (plan.legs[0].turn, plan.legs[0].tack) == (8, False)


@pytest.mark.parametrize("start", [in_irons, luffed])
def test_at_maneuverability_zero_she_falls_off_by_one_heading_to_the_side_she_came_from(start):
    game = start()
    game.damage("a", rigging=["dying"])
    offers = game.plan().offers

    assert (game.figures().maneuverability, offers.turns, offers.reach) == (0, 1, {N: 0, NNE: 0})
    with refused("luffing", "only to starboard"):
        game.move(turn(-1))
    with refused("maneuverability"):
        game.move(turn(2))
    game.round(turn(1), sail())
    assert (game["a"].pose.heading, game["a"].in_irons) == (NNE, False)
    assert game.at("a") == near((0, -10))
    assert feet_made(game, sail()) == near(20)


def test_off_the_wind_maneuverability_zero_has_no_turn():
    game = Skirmish(ship("a", heading=NNE))
    game.damage("a", rigging=["dying"])

    with refused("maneuverability"):
        game.move(turn(1))


def test_the_tack_that_ruins_her_rigging_leaves_her_in_irons_only_until_next_round():
    """At +1 a die of 1 is short by 13. Her save of 1 + 11 is short of 21 by 9, for M -2."""
    game = Skirmish(ship("a", heading=NNE, maneuverability=2))
    game.move(tack(-1), then="pause", tack=1, save=1)
    with refused("in-irons"):
        game.move(turn(1))

    game.round()
    events = give_the_default(game)
    assert (game.figures().maneuverability, game["a"].pose.heading) == (0, NNE)
    assert not of_kind("tacked", events)


def test_a_held_success_can_be_finished_at_maneuverability_zero():
    game = holding_a_tack()
    game.damage("a", rigging=["dying"])
    give_the_default(game)

    assert game["a"].pose.heading == NNW


def test_a_success_does_not_hold_once_a_shift_has_taken_her_out_of_the_wind():
    game = Skirmish(ship("a", maneuverability=5))
    game.move(tack(-4), then="pause")
    game.overrule("wind", "wind", source=NNW)
    game.round()

    with refused("luffing"):
        game.move(turn(-4), sail())


@pytest.mark.parametrize(("die", "heading"), [(20, NW), (1, N)])
def test_the_default_finishes_a_held_tack_if_she_comes_off_the_ground(die, heading):
    game = Skirmish(ship("a", heading=NNE), rocks=[box(8, -30, 20, -22)], drift=0)
    game.round(tack(-2))
    assert (game["a"].aground, game["a"].carries_tack) == (True, True)

    actor = game.actor("blue")
    game.apply(actor, SKIRMISH.prompt(game.view(), actor).default, refloat=die)
    assert game["a"].pose.heading == heading
