"""Arcs, ranges, the roll to hit, and the damage that a shot does."""

import pytest

from rules.core.hexes import ORIGIN, Hex
from rules.scalawag.game import SCALAWAG
from rules.scalawag.gunnery.hits import arc_of, band_of, evasion_of
from rules.scalawag.model.ship import Pose
from rules.scalawag.model.tables import ORDNANCE
from tests.support.games.scalawag import (
    AREAS,
    JHONNYS,
    Fight,
    N,
    abeam,
    d8,
    log_of,
    refused,
    ship,
    shot,
    weapon,
)

CHAIN_GUN = [weapon(kind="cannon", pounds=9, ammo="chain")]
"""It does 15."""


def needed(game, **fields):
    return game.preview("fire", shots=[shot(**fields)]).odds[0].needed.total


@pytest.mark.parametrize(
    ("place", "arc"),
    [
        pytest.param((0, -1), "bow", id="0"),
        pytest.param((10, -21), "bow", id="just under 30"),
        pytest.param((1, -2), None, id="30"),
        pytest.param((20, -21), None, id="just under 60"),
        pytest.param((20, -20), "starboard", id="60"),
        pytest.param((2, -1), "starboard", id="90"),
        pytest.param((20, 0), "starboard", id="120"),
        pytest.param((20, 1), None, id="just over 120"),
        pytest.param((0, 1), None, id="180"),
    ],
)
def test_arcs_at_their_boundaries_and_in_the_mirror(place, arc):
    q, r = place

    assert arc_of(Pose(ORIGIN, N), Hex(q, r)) == arc
    assert arc_of(Pose(ORIGIN, N), Hex(-q, q + r)) == {"starboard": "port"}.get(arc, arc)


@pytest.mark.parametrize(
    ("ammo", "lasts"), [("round", (7, 14, 21)), ("grape", (7, 14, 28)), ("chain", (7, 9, 11))]
)
def test_the_table_gives_the_last_hex_of_each_band(ammo, lasts):
    ranges = [last + beyond for last in lasts for beyond in (0, 1)]
    bands = [band_of(ORDNANCE["cannon", 9], ammo, hexes) for hexes in ranges]

    assert bands == ["short", "medium", "medium", "long", "long", None]


@pytest.mark.parametrize(("hexes", "number"), [(7, 3), (9, 5), (11, 7)])
def test_range_adds_to_the_captain_s_skill(hexes, number):
    assert needed(abeam(hexes, weapons=CHAIN_GUN), number=0, ammo="chain") == number


def test_nothing_is_fired_beyond_long_range():
    game = abeam(12, weapons=CHAIN_GUN)

    assert game.view().batteries["a"][0].shots == {}
    with refused("range", "carries 11 hexes"):
        game.fire(shot(0, "chain"))


@pytest.mark.parametrize(
    ("steps", "mode", "number"),
    [("", "flanking", 3), ("F", "cruising", 4), ("F", "full_steam", 5), ("F", "flanking", 6)],
)
def test_the_firer_s_move_counts_for_that_round_alone(steps, mode, number):
    game = abeam(4, phase="movement")
    game.move(steps, mode)
    game.until("combat")
    assert needed(game) == number

    game.until("combat", 2)
    assert needed(game) == 3


def test_each_three_hexes_of_the_target_s_move_add_one_up_to_six():
    added = [evasion_of(hexes, "water").total for hexes in range(23)]

    assert added == [0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 6, 6]


@pytest.mark.parametrize(("steps", "number"), [("FFF", 4), ("FFFB", 3)])
def test_the_target_s_move_is_measured_from_where_she_began_the_round(steps, number):
    game = abeam(6, phase="movement")
    game.skip()
    game.move(steps, by="x")

    assert needed(game) == number


@pytest.mark.parametrize(("letter", "number"), [("^", 4), ("#", 5), ("S", 3)])
def test_only_the_target_s_own_hex_is_cover_and_nothing_blocks_a_shot(letter, number):
    terrain = {(0, 0): "#", (1, 0): "#", (3, 0): letter}
    game = Fight(ship("a"), ship("b", (2, 0)), ship("x", (3, 0)), terrain=terrain, phase="combat")

    assert needed(game) == number


def test_a_shot_hits_on_the_number_needed_and_its_round_is_spent_either_way():
    game = abeam(8, JHONNYS)
    assert game.preview("fire", shots=[shot()]).odds[0].chance == 30 / 36

    game.fire(shot(1), shot(2), shot=[2, 2, 2, 3])
    assert (game["x"].taken, game["a"].magazine["round"]) == ({"bow": 30}, 18)


@pytest.mark.parametrize(("face", "area"), list(enumerate(AREAS, 1)))
def test_a_d8_picks_the_area(face, area):
    game = abeam(target=JHONNYS)
    game.fire(shot(), area=[face])

    assert game["x"].taken == {area: 30}


@pytest.mark.parametrize(("dice", "damage"), [([1, 1], 6), ([2, 4], 17), ([6, 6], 30)])
def test_grapeshot_goes_by_another_2d6_all_to_one_area(dice, damage):
    game = abeam(target=JHONNYS)
    game.fire(shot(ammo="grape"), grape=dice)

    assert game["x"].taken == {"bow": damage}


@pytest.mark.parametrize(
    ("areas", "taken"),
    [
        (("bow", "aft"), {"bow": 8, "aft": 7}),
        (("mast", "aft"), {"mast": 16, "aft": 7}),
        (("bow", "mast"), {"bow": 8, "mast": 14}),
        (("mast", "mast"), {"mast": 19, "bridge": 11}),
    ],
)
def test_chain_shot_strikes_as_two_halves_which_count_double_in_the_mast(areas, taken):
    game = abeam(weapons=CHAIN_GUN)
    game.fire(shot(0, "chain"), area=d8(*areas))

    assert game["x"].taken == taken


@pytest.mark.parametrize(
    ("areas", "taken"),
    [
        (["bow"], {"bow": 21, "port": 9}),
        (["bow", "bow"], {"bow": 21, "port": 25, "bilge": 14}),
        (["rudder"], {"rudder": 3, "aft": 21, "starboard": 6}),
        (["rudder", "rudder"], {"rudder": 3, "aft": 21, "starboard": 25, "bilge": 11}),
        (["mast"], {"mast": 19, "bridge": 11}),
    ],
)
def test_damage_flows_on(areas, taken):
    game = abeam()
    game.fire(*map(shot, range(len(areas))), area=d8(*areas))

    assert (game["x"].taken, game["x"].is_afloat) == (taken, True)


@pytest.mark.parametrize("area", ["bridge", "bilge"])
def test_she_sinks_when_her_bridge_or_bilge_comes_to_0_and_later_shots_are_spent(area):
    base = {"bridge": 19, "bilge": 16}[area]
    stout, frail = (abeam(target={"armor": {area: {"wood": n - base}}}) for n in (31, 30))
    stout.fire(shot(), area=d8(area))
    stout.next_round()
    events = frail.fire(shot(1), shot(2), area=d8(area)) + frail.next_round()

    assert (stout["x"].is_afloat, frail["x"].is_afloat) == (True, False)
    assert "Xebec sinks." in log_of("spectators", events)
    assert frail["a"].magazine["round"] == 18


def test_a_weapon_fires_once_a_round_and_a_captain_may_see_how_each_falls():
    game = abeam(target=JHONNYS)
    with refused("combat", "once a round"):
        game.fire(shot(), shot())
    game.fire(shot(), more=True)
    with refused("combat", "once a round"):
        game.fire(shot())

    game.fire(shot(2))
    game.until("combat", 2)
    assert needed(game) == 3


@pytest.mark.parametrize(
    ("fields", "rule"),
    [
        ({"number": 4}, "arcs"),
        ({"number": 6}, "combat"),
        ({"ammo": "chain"}, "ammunition"),
        ({"target": "b"}, "combat"),
        ({"target": "a"}, "combat"),
        ({"target": "nobody"}, "combat"),
        ({"by": "x"}, "command"),
    ],
)
def test_a_volley_with_one_bad_shot_is_refused_whole(fields, rule):
    game = Fight(ship("a"), ship("b", (1, 0)), ship("x", (2, 0)), phase="combat")
    with refused(rule):
        game.fire(shot(0), shot(**fields))

    assert (game["x"].taken, game["a"].fired) == ({}, [])


def test_the_magazine_is_common_and_runs_out_within_a_volley():
    game = abeam(target=JHONNYS)
    game.overrule("damage", "a", round=0, grape=2)
    with refused("ammunition", "no round shot"):
        game.fire(shot())
    with refused("ammunition"):
        game.fire(*(shot(number, "grape") for number in range(3)))

    game.apply(SCALAWAG.prompt(game.view(), game.actor()).default)
    assert game["a"].magazine == {"round": 0, "grape": 0, "chain": 0}


def test_unlimited_ammunition_is_any_kind_that_the_weapon_can_fire():
    game = abeam(weapons=[weapon()], conditions={"unlimited_ammunition": True})
    with refused("ammunition"):
        game.fire(shot(0, "chain"))
    game.fire(shot(0, "grape"))

    assert game["x"].taken == {"bow": 6}
    assert game["a"].magazine == {"round": 5, "grape": 0, "chain": 0}


def test_the_log_names_a_wrecked_area_that_is_hit_again():
    game = abeam()
    game.overrule("damage", "x", rudder=0, aft=0)

    events = game.fire(shot(), area=d8("rudder"))

    assert "finds the wrecked rudder" in str(log_of("red", events))
