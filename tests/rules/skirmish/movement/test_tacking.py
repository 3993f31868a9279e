"""Tacking, lying in irons, and coming head to wind without a tack."""

import pytest

from rules.skirmish.game import SKIRMISH
from tests.support.games.skirmish import (
    NE,
    NNE,
    NNW,
    NW,
    N,
    S,
    Skirmish,
    box,
    fire,
    near,
    of_kind,
    refused,
    sail,
    ship,
    tack,
    turn,
)


def close_hauled(*others, strength="moderate", **design):
    """The sample ship: her tack is d20 + 5, and she has four turns to make it in."""
    sample = {"crew": "superior", "commander": 1, "thickness": "thick"}
    return Skirmish(ship("a", heading=NE, **sample | design), *others, strength=strength)


def in_irons(*others):
    game = close_hauled(*others)
    game.round(tack(-4), tack=9)
    return game


def odds_of(game, *legs):
    return game.plan(*legs or [tack(-2)]).stages[0].tack


def test_the_odds_are_shown_first():
    shown = odds_of(close_hauled())

    assert (shown.odds.bonus.total, shown.odds.difficulty, shown.odds.chance) == (5, 15, 0.55)
    assert shown.damage == 0
    assert odds_of(close_hauled(strength="gale")).damage == pytest.approx(0.25)


def test_a_tack_from_off_the_bow_to_off_the_bow_is_at_half_speed():
    game = close_hauled()
    moved = of_kind("moved", game.move(tack(-4), sail(), tack=10))[-1]

    assert game["a"].pose.heading == NW
    assert "makes 20 ft" in moved.text


def test_the_tack_takes_its_turns_from_maneuverability_less_one():
    with refused("into-the-wind"):
        close_hauled().plan(tack(-5))


def test_a_failure_keeps_the_move_up_to_the_roll_and_sends_her_astern():
    game = close_hauled()
    events = game.move(sail(10), tack(-4), sail(5), tack=9)

    assert (game["a"].pose.heading, game["a"].in_irons) == (N, True)
    assert game.at("a") == near((50**0.5, 50**0.5 - 5))
    assert "goes astern 5 ft" in of_kind("moved", events)[-1].text
    assert game.view("red").ships["a"].in_irons


@pytest.mark.parametrize("crew", ["poor", "rabble"])
def test_it_takes_an_average_crew(crew):
    with refused("tacking", f"Leg 1: A {crew} crew cannot tack"):
        close_hauled(crew=crew, maneuverability=8).plan(tack(-3))


def test_casualties_can_leave_a_crew_too_poor_to_tack():
    game = close_hauled(crew="average", maneuverability=8)
    game.damage("a", hull=["disabled"])

    with refused("tacking"):
        game.plan(tack(-3))


@pytest.mark.parametrize("leg", [sail(1), turn(1), turn(-1)])
def test_in_irons_she_is_helpless(leg):
    with refused("in-irons"):
        in_irons().plan(leg)


def test_each_attempt_from_irons_is_at_one_more():
    game, bonuses = in_irons(), []
    for _ in range(3):
        bonuses.append(odds_of(game).odds.bonus.total)
        game.round(tack(-2), tack=5)

    assert bonuses == [6, 7, 8]
    assert game.at("a") == near((0, -20))


def test_out_of_irons_she_sails_at_half_speed_and_the_bonus_is_spent():
    game = in_irons()

    assert game.sailed(tack(-2), sail()) == near(20)
    game.round(tack(-2), tack=9)
    assert (game["a"].pose.heading, game["a"].in_irons) == (NW, False)
    assert odds_of(game, tack(2)).odds.bonus.total == 5


def test_there_is_one_attempt_a_round():
    game = close_hauled(maneuverability=8)
    with refused("tacking", "Leg 2: A tack can be tried only once"):
        game.plan(tack(-3), tack(2))

    game.move(tack(-3), then="pause", tack=2)
    with refused("tacking", "only once"):
        game.plan(tack(-1))


@pytest.mark.parametrize(("face", "saves"), [(6, 0), (5, 1)])
def test_failing_by_ten_damages_the_rigging(face, saves):
    events = close_hauled(strength="gale").move(tack(-3), tack=face)

    assert len(of_kind("saved", events)) == saves


@pytest.mark.parametrize(("save", "boxes"), [(8, []), (7, ["hurt"]), (3, ["wounded"])])
def test_that_damage_is_her_base_toughness_against_her_whole_toughness(save, boxes):
    """Her rigging's save is 13 + d20, against 10 + 11."""
    game = close_hauled(strength="gale")
    game.move(tack(-3), tack=1, save=save)

    assert (game["a"].damage.rigging, game["a"].damage.hull) == (boxes, [])


@pytest.mark.parametrize(("strength", "difficulty"), [("strong", 15), ("gale", 20)])
def test_a_gale_is_extreme_weather(strength, difficulty):
    assert odds_of(close_hauled(strength=strength)).odds.difficulty == difficulty


def test_being_shot_at_since_her_last_turn_adds_two_even_for_a_miss():
    game = close_hauled(ship("x", (0, 200)))
    game.move()
    game.move(fire(target="a"), volley=1)

    assert odds_of(game).odds.difficulty == 17
    game.round()
    assert odds_of(game).odds.difficulty == 15


def test_with_too_few_turns_to_finish_the_success_holds_until_next_round():
    game = close_hauled(maneuverability=2)
    game.round(tack(-2))
    plan = game.plan(turn(-2), sail())

    assert (plan.end.heading, plan.stages[1].feet) == (NW, near(20))
    assert "wasted" in " ".join(game.plan().cautions)
    game.round()
    with refused("luffing"):
        game.plan(turn(-1))


def test_a_success_is_wasted_if_she_stays_head_to_wind_with_turns_to_spare():
    game = close_hauled()

    assert "wasted" in " ".join(game.plan(tack(-2)).cautions)
    game.round(tack(-2))
    with refused("luffing"):
        game.plan(turn(-1))


def test_swinging_into_a_rock_after_a_tack_is_not_a_second_attempt():
    game = Skirmish(ship("a", heading=NNE), rocks=[box(-14, 18, -8, 24)])
    plan = game.plan(tack(-2))

    assert plan.stages[0].tack is not None
    assert (plan.end.heading, len(plan.contacts)) == (N, 1)


def test_any_crew_may_luff_and_halts_there():
    game = close_hauled(crew="rabble", maneuverability=8)

    assert game.sailed(turn(-2), sail()) == 0
    for hand in (-1, 1):
        with refused("luffing", "Leg 2"):
            game.plan(turn(-2), turn(hand))


def test_next_round_she_falls_off_the_way_she_came_and_makes_no_headway():
    game = close_hauled()
    game.round(turn(-2))

    assert game.plan(turn(2)).end.heading == NE
    assert game.sailed(turn(4), sail()) == 0
    with refused("luffing", "only to starboard"):
        game.plan(turn(-1))


def test_a_ship_in_irons_that_can_no_longer_tack_falls_off_likewise():
    game = in_irons()
    game.damage("a", rigging=["disabled"])

    with refused("luffing"):
        game.plan(turn(-1))
    game.move(turn(1), sail())
    assert (game["a"].pose.heading, game["a"].in_irons) == (NNE, False)
    assert game.at("a") == near((0, -10))


def test_a_ship_that_a_shift_takes_aback_falls_off_either_way():
    game = close_hauled()
    game.overrule("wind", source=NE)

    assert [game.plan(turn(hand)).end.heading for hand in (-1, 1)] == [1, 3]


def test_a_shift_of_wind_frees_her_from_irons():
    game = in_irons()
    game.overrule("wind", source=NNW)

    assert not game["a"].in_irons
    assert game.sailed(sail()) == near(20)


def test_her_guns_may_fire_in_irons():
    game = in_irons(ship("x", (200, 0), S))

    assert len(of_kind("fired", game.move(fire()))) == 1


def test_the_default_order_in_irons_tries_again_and_goes_through():
    game = in_irons()
    game.apply(game.actor("blue"), SKIRMISH.prompt(game.view(), game.actor("blue")).default)

    assert (game["a"].pose.heading, game["a"].in_irons) == (NW, False)
