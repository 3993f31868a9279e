"""What both the novice and the skilled captain can be relied on to do."""

from random import Random

import pytest

from rules.core.contract import Level
from rules.core.dice import KeyedDice, new_key
from rules.core.simulation.selfplay import play_to_finish
from rules.wsim.game import WSIM
from tests.support.games.wsim import NE, Battle, S, abeam, engaged, grappled, of_kind, ship, shipped

novice_and_skilled = pytest.mark.parametrize("level", [Level.NOVICE, Level.SKILLED])


def orders(battle, level, seed=0):
    return WSIM.captain(battle.view(), battle.actor("blue"), level, Random(seed))


def play_a_step(battle, level):
    """The computer commands blue, and red does nothing."""
    order, dice = orders(battle, level), KeyedDice(new_key(0))
    idle = type(order)({})
    red_is_awaited = battle.awaits("red")
    events = battle.apply(battle.actor("blue"), order, dice)
    return events + battle.apply(battle.actor("red"), idle, dice) if red_is_awaited else events


@novice_and_skilled
@pytest.mark.parametrize("enemy", [(15, -8), (-15, 7), (0, -14)])
def test_the_captain_closes_with_a_distant_enemy_and_opens_fire(level, enemy):
    battle = Battle(ship("a"), ship("x", enemy, ship_class=2))
    events = []
    while battle.view().turn <= 8 and not battle.view().result:
        events += play_a_step(battle, level)
    assert battle["a"].position.range_to(battle["x"].position) <= 5
    assert of_kind("fired", events)


@novice_and_skilled
@pytest.mark.parametrize(("hexes", "side"), [(2, "starboard"), (-2, "port")])
def test_the_captain_fires_the_side_that_bears_and_reloads_it(level, hexes, side):
    battle = abeam(hexes)
    (fired,) = of_kind("fired", play_a_step(battle, level))
    assert (fired.side, fired.target, fired.aim) == (side, "x", "hull")
    assert battle.loaded("a", side)


@novice_and_skilled
def test_the_captain_holds_fire_that_is_blocked_or_cannot_hit(level):
    blocked = engaged(ship("a"), ship("x", (4, 0)), land=[(2, -1)])
    assert orders(blocked, level).orders["a"].fire == {}
    assert orders(abeam(9), level).orders["a"].fire == {}


@novice_and_skilled
def test_the_captain_steers_clear_of_a_friend(level):
    # The shortest way to the enemy, for `a`, is through a friend who lies head to wind.
    battle = Battle(ship("a", heading=NE), ship("b", (2, -2), S), ship("x", (15, -15)))
    events = play_a_step(battle, level)
    assert of_kind("collided", events) == []


@novice_and_skilled
def test_the_captain_beats_the_random_captain_from_either_side(level):
    match = shipped("even-match")
    wins = 0
    for seed in range(10):
        ours, theirs = match.side_ids[:: 1 if seed % 2 else -1]
        wins += (
            play_to_finish(WSIM, match, {ours: level, theirs: Level.RANDOM}, seed).winner == ours
        )
    assert wins >= 8


@novice_and_skilled
def test_the_captain_takes_a_hulk_with_a_single_section_and_no_grapple(level):
    battle = Battle(ship("a"), ship("x", (1, 0)), ship("z", (15, -7)), velocity=0)
    battle.give_up("x")
    events = [event for _ in range(3) for event in play_a_step(battle, level)]
    assert of_kind("grappled", events) == []
    assert (battle["x"].side, battle["x"].crew, battle["a"].crew) == ("blue", [3], [0, 3, 3])


@novice_and_skilled
@pytest.mark.parametrize(("crew", "duty"), [([1, 1, 1], "offensive"), ([6, 6, 6], "defensive")])
def test_the_captain_boards_a_much_weaker_crew_and_guards_against_a_stronger(level, crew, duty):
    battle = grappled(ship("x", (1, 0), crew=crew))
    assert [party.duty for party in orders(battle, level).orders["a"].parties] == [duty]
