"""How the computer captains sail, fight, flee and search."""

import math
from random import Random

import pytest

from rules.core.audience import THE_GM, THE_TABLE, Actor
from rules.core.contract import Level
from rules.skirmish.game import SKIRMISH
from rules.skirmish.model.orders import CarryOn, Decide, Move
from tests.support.games.skirmish import (
    NE,
    NNE,
    SE,
    E,
    N,
    S,
    Skirmish,
    W,
    abeam,
    box,
    deed,
    hand,
    of_kind,
    ship,
    tack,
)

thinking = pytest.mark.parametrize("level", [Level.NOVICE, Level.SKILLED])

UNARMED_ENDS = {"fore_guns": 0, "aft_guns": 0}


def order(game, level, seed=0):
    return SKIRMISH.captain(game.view(), game.actor("blue"), level, Random(seed))


def play(game, level, rounds=1, until=lambda: False, **faces):
    """The computer commands blue, and red only drifts. Volleys miss, and all else succeeds."""
    events, last = [], game.state.round + rounds
    while game.state.round < last and not (game.state.result or until()):
        if game.state.matters:
            events += game.decide(**faces)
        elif game[game.acting].side == "blue":
            events += game.apply(game.actor("blue"), order(game, level), **faces)
        else:
            events += game.wait(**faces)
    return events


def anchored_enemy(place, heading=E):
    """Return an enemy that stays where she is."""
    return ship("x", place, heading, anchored=True)


def feet_apart(game):
    return math.dist(game.at("a"), game.at("x"))


def close_with(game, level, rounds):
    events = play(game, level, rounds, until=lambda: feet_apart(game) < 200)
    assert feet_apart(game) < 200
    return events


def volleys(move):
    return [leg.fire for leg in move.legs if leg.fire]


@thinking
def test_she_beats_dead_to_windward_by_tacking(level):
    # Close-hauled she gains 20 cos 22.5° - 5 = 13.5 ft a round, so 300 ft takes 23 rounds.
    game = Skirmish(ship("a", (60, 0), NE, commander=4), anchored_enemy((0, 500)))
    events = close_with(game, level, rounds=28)
    assert of_kind("tacked", events)


@thinking
def test_a_poor_crew_beats_to_windward_by_hauling(level):
    game = Skirmish(
        ship("a", (150, 0), NE, crew="poor", maneuverability=5), anchored_enemy((0, 400))
    )
    events = close_with(game, level, rounds=28)
    tracks = [each.tracks.get("a", []) for each in of_kind("moved", events)]
    assert any(pose.heading == W + 1 for track in tracks for pose in track)
    assert not of_kind("tacked", events)


@pytest.mark.slow
@thinking
def test_she_works_up_a_narrow_channel_without_touching(level):
    banks = [box(-400, -200, -90, 900), box(90, -200, 400, 900)]
    game = Skirmish(ship("a", heading=NE, commander=4), anchored_enemy((0, 520)), coasts=banks)
    assert not of_kind("touched", close_with(game, level, rounds=36))


@pytest.mark.slow
@thinking
@pytest.mark.parametrize("land", ["rocks", "coasts"])
def test_she_goes_round_what_lies_in_her_way(level, land):
    game = Skirmish(ship("a"), anchored_enemy((650, 0)), **{land: [box(200, -130, 260, 130)]})
    assert not of_kind("touched", close_with(game, level, rounds=28))


@thinking
def test_she_keeps_off_a_lee_shore_though_the_enemy_lies_close_under_it(level):
    beach = box(-2000, -600, 2000, -200)
    game = Skirmish(
        ship("a", heading=SE),
        anchored_enemy((250, -180)),
        coasts=[beach],
        strength="strong",
        anchoring=False,
    )
    events = play(game, level, rounds=20)
    assert of_kind("fired", events)
    assert not of_kind("touched", events)


@thinking
def test_she_anchors_when_nothing_else_will_keep_her_off(level):
    game = Skirmish(ship("a"), coasts=[box(-500, -300, 500, -30)])
    game.damage("a", rigging=["dead"])
    assert not of_kind("touched", play(game, level, rounds=8))
    assert game["a"].anchored


@thinking
def test_she_keeps_trying_until_she_is_out_of_irons(level):
    game = Skirmish(ship("a", heading=NE))
    game.round(tack(-2), tack=8)

    failures = of_kind("tacked", play(game, level, rounds=2, tack=8))
    assert [each.success for each in failures] == [False, False]
    play(game, level)
    assert not game["a"].in_irons
    assert game["a"].pose.heading != N


@thinking
def test_in_irons_and_no_longer_able_to_tack_she_falls_off(level):
    # Her casualties make the crew poor, which leaves Maneuverability 9 - 1 - 6.
    game = Skirmish(ship("a", heading=NE, maneuverability=9))
    game.round(tack(-2), tack=3)
    game.damage("a", rigging=["dying"])

    assert not of_kind("tacked", play(game, level))
    assert game["a"].pose.heading in (NNE, NE)


def test_the_skilled_captain_tacks_when_the_odds_are_good_and_hauls_when_they_are_bad():
    def tacks(commander, strength):
        game = Skirmish(
            ship("a", heading=NE, commander=commander, speed=60),
            anchored_enemy((-800, 0)),
            strength=strength,
        )
        return bool(of_kind("tacked", play(game, Level.SKILLED, rounds=3)))

    assert tacks(4, "moderate")  # She needs 8.
    assert not tacks(0, "gale")  # She needs 17, and 7 or less damages her rigging.


@thinking
def test_with_no_room_to_haul_she_tacks_against_the_odds(level):
    # Hauling takes three rounds' drift, 60 ft, and she has 50 under her lee.
    bay = [box(-900, -400, 900, -70), box(110, -100, 900, 600)]
    game = Skirmish(
        ship("a", heading=NE, speed=50, commander=3),
        anchored_enemy((-700, 100)),
        coasts=bay,
        strength="gale",
        anchoring=False,
    )
    events = play(game, level, rounds=10)
    assert of_kind("tacked", events)
    assert not of_kind("touched", events)


@thinking
def test_she_refloats_and_sails_clear(level):
    game = Skirmish(ship("a"), anchored_enemy((-500, 0)), rocks=[box(40, -10, 60, 10)])
    game.round({"sail": "max"})
    play(game, level, refloat=1)
    assert game["a"].aground

    assert not of_kind("touched", close_with(game, level, rounds=20))


@pytest.mark.parametrize(("commander", "cuts"), [(0, True), (4, False)])
def test_a_novice_cuts_a_grapple_unless_her_boarders_are_the_better(commander, cuts):
    game = abeam(5, commander=commander)
    game.move(deed("grapple", "x"), then="pause")
    play(game, Level.NOVICE)
    assert game["a"].grappled == ([] if cuts else ["x"])


@thinking
def test_she_fires_the_broadside_that_bears_and_not_again_until_it_is_loaded(level):
    game = abeam(60, port_guns=0, **UNARMED_ENDS)
    (fired,) = of_kind("fired", play(game, level))
    assert (fired.arc, fired.target) == ("starboard", "x")
    assert not of_kind("fired", play(game, level, rounds=3))


@thinking
def test_she_turns_to_bring_a_broadside_to_bear_within_her_move(level):
    game = Skirmish(ship("a", **UNARMED_ENDS), anchored_enemy((150, 0), N))
    move = order(game, level)
    assert move.legs[0].fire is None
    assert volleys(move)


@thinking
def test_she_keeps_a_slow_reload_for_close_range(level):
    game = Skirmish(ship("a"), anchored_enemy((0, -800)))
    assert game.plan().offers.batteries["starboard"].shots
    assert volleys(order(game, level)) == []


def test_the_skilled_captain_waits_for_the_part_of_her_move_that_rakes():
    # She begins 53° off the enemy's stern, and is within 45° after 20 ft.
    game = Skirmish(ship("a", (-80, 0), **UNARMED_ENDS), anchored_enemy((0, -60), S))
    (fired,) = of_kind("fired", play(game, Level.SKILLED))
    assert abs(fired.start.x) < fired.start.y + 60


@thinking
def test_in_a_calm_she_still_fires(level):
    game = Skirmish(ship("a"), ship("x", (0, -80)), strength="calm")
    assert volleys(order(game, level)) == ["starboard"]


@thinking
@pytest.mark.parametrize("strength", ["calm", "moderate"])
def test_an_oared_craft_rows_straight_to_windward(level, strength):
    # At 40 ft, less 5 of drift, 300 ft takes nine rounds.
    game = Skirmish(ship("a", oared=True), anchored_enemy((0, 500)), strength=strength)
    close_with(game, level, rounds=10)


@thinking
def test_at_maneuverability_1_she_hauls_to_reach_an_enemy_astern(level):
    game = Skirmish(ship("a", maneuverability=1), anchored_enemy((-500, -400)))
    close_with(game, level, rounds=20)


@thinking
def test_the_escaping_side_runs_and_gets_away(level):
    game = Skirmish(
        ship("a", heading=W), anchored_enemy((-300, 0)), escaping="blue", escape_range=600
    )
    play(game, level, rounds=16)
    assert game.state.result.winner == "blue"


@thinking
def test_in_fog_she_makes_for_where_the_enemy_was_last_seen(level):
    game = Skirmish(ship("a", (600, 0), W), anchored_enemy((900, 0), N))
    game.state.fog = 150
    game.round()
    assert game.sees("blue") == "a"

    play(game, level, rounds=14, until=lambda: game.sees("blue") == "ax")
    assert game.sees("blue") == "ax"


@thinking
def test_having_seen_nobody_she_searches(level):
    game = Skirmish(ship("a", (-400, 0), S), anchored_enemy((0, 0)), fog=150)
    play(game, level, rounds=14, until=lambda: game.sees("blue") == "ax")
    assert game.sees("blue") == "ax"


@thinking
def test_she_steers_clear_of_a_friend(level):
    game = Skirmish(ship("a"), ship("b", (70, 0), N), anchored_enemy((600, 0)))
    game.damage("b", rigging=["dead"])
    assert not of_kind("touched", close_with(game, level, rounds=18))


def test_the_skilled_captain_sets_only_her_own_idle_hands_to_work():
    game = Skirmish(ship("a", party=[hand("mate", speech=10)]))
    alone = Actor("blue", frozenset({"a"}))
    assert isinstance(SKIRMISH.captain(game.view(), alone, Level.SKILLED, Random(0)), Move)

    play(game, Level.SKILLED, job=15)
    assert game["a"].inspired


@pytest.mark.parametrize("level", Level)
def test_the_captain_answers_for_the_table_and_the_gm_too(level):
    holding = Skirmish(ship("a"))
    holding.round(hold={"rounds": 5})
    assert SKIRMISH.captain(holding.view("gm"), THE_TABLE, level, Random(0)) == CarryOn()

    boarding = abeam(5)
    boarding.round(deed("grapple", "x"))
    assert SKIRMISH.captain(boarding.view("gm"), THE_GM, level, Random(0)) == Decide()
