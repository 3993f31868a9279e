"""The moves, shots and fleets that the computer's captains choose."""

from random import Random

import pytest

from rules.core.contract import Level
from rules.core.hexes import ORIGIN, Hex
from rules.scalawag.game import SCALAWAG
from rules.scalawag.gunnery.hits import arc_of
from rules.scalawag.model.enums import Ammo, Area, Mode
from tests.support.games.scalawag import (
    DESTROYER,
    DREADNOUGHT,
    Fight,
    N,
    S,
    abeam,
    ship,
    to_starboard,
    weapon,
)

thinking = pytest.mark.parametrize("level", [Level.NOVICE, Level.SKILLED])

SKILLED = Level.SKILLED
CARRONADES = [weapon(mount, "carronade", 24) for mount in ("port", "starboard")]
EMPTY = dict.fromkeys(Ammo, 0)


def order(game, level, seed=0):
    actor = game.actor()
    return SCALAWAG.captain(game.view(actor.side), actor, level, Random(seed))


def obey(game, level, seed=0):
    game.apply(order(game, level, seed))


def red_moves(game, level, seed=0):
    """Have the computer move red, after blue has lain still."""
    game.skip()
    obey(game, level, seed)


def sail(game, level, rounds, until):
    """Have the computer move blue for some rounds. Red lies still, and nobody fires."""
    while game.state.round <= rounds and not until():
        while (game.state.phase, game.state.acting) == ("movement", "blue"):
            obey(game, level)
        game.next_round()
    return until()


def bands_open_to(game, key):
    """Return the bands in which a ship can fire in this round, once the rest have moved."""
    game.until("combat")
    while game.state.acting != game[key].side:
        game.skip()
    batteries = game.view(game[key].side).batteries[key]
    return {odds.band for each in batteries for at in each.shots.values() for odds in at.values()}


def wreck(target, *areas):
    target.set_taken({area: target.design.health(area) for area in areas})


@thinking
@pytest.mark.parametrize(("figures", "off"), [({}, 11), ({"weapons": CARRONADES}, 9)])
def test_she_brings_a_side_to_bear_at_the_short_range_of_her_own_weapons(level, figures, off):
    game = Fight(ship("a", weapons=[]), ship("x", (0, -off), S, **figures))
    red_moves(game, level)
    assert bands_open_to(game, "x") == {"short"}


@thinking
@pytest.mark.parametrize("tons", [45, 50, 60, 80, 100, 155])
def test_every_class_comes_round_to_an_enemy_astern(level, tons):
    game = Fight(ship("a", (0, 6), weapons=[]), ship("x", tons=tons))
    red_moves(game, level)
    assert bands_open_to(game, "x")


@thinking
def test_without_a_rudder_or_a_mast_she_backs_until_a_side_bears(level):
    game = Fight(ship("a", weapons=[]), ship("x", (-4, -3)))
    wreck(game["x"], Area.RUDDER, Area.MAST)
    red_moves(game, level)
    assert bands_open_to(game, "x")


@thinking
def test_she_turns_her_sound_side_to_the_enemy(level):
    game = Fight(ship("a", to_starboard(4), weapons=[]), ship("x"))
    wreck(game["x"], Area.STARBOARD)
    red_moves(game, level)
    assert bands_open_to(game, "x")


@pytest.mark.parametrize("seed", range(3))
def test_moving_last_the_skilled_captain_fires_from_where_she_cannot_be_answered(seed):
    game = Fight(ship("a"), ship("x", to_starboard(5)))
    red_moves(game, SKILLED, seed)
    assert not bands_open_to(game, "a")
    assert bands_open_to(game, "x")


def test_moving_first_the_skilled_captain_runs_far_enough_to_be_hard_to_hit():
    game = abeam(5, phase="movement")
    obey(game, SKILLED)
    assert game["a"].hex.distance(ORIGIN) >= 9


@pytest.mark.parametrize("island", [Hex(0, -3), Hex(0, 3)])
def test_too_slow_to_dodge_the_skilled_captain_takes_cover(island):
    """An island 3 hexes off adds 3 to the enemy's roll, and 7 hexes of water only 2."""
    game = Fight(ship("a"), ship("x", to_starboard(3)), terrain={island: "#"})
    wreck(game["a"], Area.MAST)
    obey(game, SKILLED)
    assert game["a"].hex == island


def test_the_skilled_captain_lies_in_an_arc_once_she_knows_that_its_gun_falls_short():
    """A 42 lb Paixhans carries 3 hexes. A long nine, which she fears till then, carries 21."""

    def move(has_seen):
        enemy = ship("a", to_starboard(6), tons=50, weapons=[weapon("port", "paixhans", 42)])
        game = Fight(enemy, ship("x"))
        if has_seen:
            game["a"].mark_fired(0)
        red_moves(game, SKILLED)
        return game["x"].mode

    assert move(has_seen=True) is None
    assert move(has_seen=False) is Mode.CRUISING


@thinking
def test_with_an_empty_magazine_she_makes_for_a_supply_island_and_fills_up(level):
    supply = Hex(-11, 9)
    game = Fight(ship("a", (6, -3)), ship("x", (9, -3), weapons=[]), terrain={supply: "S"})
    game["a"].magazine = dict(EMPTY)
    assert sail(game, level, 5, until=lambda: game["a"].magazine[Ammo.ROUND] >= 4)


@thinking
@pytest.mark.parametrize(("tons", "rounds"), [(45, 20), (DESTROYER, 0)])
def test_she_leaves_a_supply_island_that_she_does_not_need_or_cannot_enter(level, tons, rounds):
    supply = Hex(-6, 3)
    game = Fight(ship("a", (11, -5), weapons=[]), ship("x", tons=tons), terrain={supply: "S"})
    game["x"].magazine = dict.fromkeys(Ammo, rounds)
    red_moves(game, level)
    assert game["x"].hex.distance(supply) >= 6


@thinking
def test_a_long_shot_is_taken_only_when_rounds_are_unlimited(level):
    """3 for skill, 2 for range, 3 for flanking and 3 for the target's move: 11, or 1 in 12."""

    def shots(**conditions):
        game = abeam(10, conditions=conditions)
        game["a"].mode, game["x"].start = Mode.FLANKING, Hex(1, -1)
        return order(game, level).shots

    assert not shots()
    assert len(shots(unlimited_ammunition=True)) == 3


def test_the_last_round_shot_goes_to_the_heaviest_gun():
    game = abeam(weapons=[weapon(pounds=6), weapon(pounds=9)])
    game["a"].magazine = EMPTY | {Ammo.ROUND: 1, Ammo.GRAPE: 5}
    shots = order(game, SKILLED).shots
    assert {shot.weapon: shot.ammo for shot in shots} == {0: Ammo.GRAPE, 1: Ammo.ROUND}


def test_the_skilled_captain_fires_on_the_ship_that_is_nearest_to_sinking():
    armor = {"bilge": {"compound": 1}}
    enemies = ship("x", to_starboard(2)), ship("y", to_starboard(6), armor=armor)
    game = Fight(ship("a"), *enemies, phase="combat")
    game["y"].set_taken({Area.BILGE: 90})
    assert {shot.target for shot in order(game, SKILLED).shots} == {"y"}


def test_a_second_ship_does_not_aim_at_one_that_the_first_has_left_sinking():
    ours = ship("a"), ship("b", (0, -1))
    game = Fight(*ours, ship("x", to_starboard(4)), ship("y", to_starboard(6)), phase="combat")
    game.apply(order(game, SKILLED), area=[1])
    (afloat,) = (key for key in "xy" if not game[key].is_sinking)
    shots = order(game, SKILLED).shots
    assert {shot.target for shot in shots} == {afloat}
    assert sum(shot.ship == "b" for shot in shots) == 3


@thinking
def test_a_hidden_ship_moves_before_her_consorts(level):
    game = Fight(ship("a"), ship("b", (3, 3), hidden=True))
    assert order(game, level).ship == "b"


@thinking
def test_in_fog_a_heavy_ship_finds_her_way_round_an_island_to_the_enemy(level):
    wall = {(-5, r): "#" for r in range(-2, 8)}
    ships = ship("a", (-8, 4), N, tons=DREADNOUGHT), ship("x", (2, -1))
    game = Fight(*ships, terrain=wall, fog=3)
    assert sail(game, level, 12, until=lambda: "x" in game.sees("blue"))


def test_the_novice_brings_the_usual_fleet_and_the_skilled_captain_a_stronger():
    game = Fight(phase="fleets", start={"fleet": ["gnat", "gnat"]}, tonnage_limit=45)
    view, actor = game.view(), game.actor("blue")
    assert SCALAWAG.captain(view, actor, Level.NOVICE, Random(0)).ships == ("gnat", "gnat")
    assert SCALAWAG.captain(view, actor, SKILLED, Random(0)).ships == ("marten",)


@thinking
def test_a_seed_decides_between_moves_that_are_as_good(level):
    game = abeam(5, phase="movement")
    first, again = ([order(game, level, seed) for seed in range(4)] for _ in range(2))
    assert first == again
    assert any(move != first[0] for move in first)


def test_without_a_rudder_the_skilled_captain_backs_for_rounds_until_her_bow_bears():
    """The enemy is 5 hexes off her beam. To bear, she must back further than her 5 points."""
    ships = ship("a", tons=DREADNOUGHT, weapons=[weapon("bow")]), ship("x", (5, -2), weapons=[])
    game = Fight(*ships)
    wreck(game["a"], Area.RUDDER)
    assert sail(game, SKILLED, 4, until=lambda: arc_of(game["a"].pose, game["x"].hex) == "bow")


@thinking
def test_an_empty_ship_without_a_rudder_backs_to_a_supply_island_on_her_line(level):
    game = Fight(ship("a"), ship("x", (9, -9), weapons=[]), terrain={(0, 10): "S", (1, 0): "S"})
    game.overrule("damage", "a", rudder=0, round=0, grape=0)
    assert sail(game, level, 3, until=lambda: game["a"].hex == (0, 10))


@thinking
def test_an_empty_cruiser_passes_over_a_nearer_supply_island_that_she_cannot_reach(level):
    landlocked = {Hex(3, 0).step(heading): "#" for heading in range(6)} | {(3, 0): "S"}
    ships = ship("a", tons=50), ship("x", (9, -9), weapons=[])
    game = Fight(*ships, terrain=landlocked | {(-9, 9): "S"})
    game.overrule("damage", "a", round=0, grape=0)
    assert sail(game, level, 4, until=lambda: game["a"].hex == (-9, 9))
