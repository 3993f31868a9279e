"""Jhonny, Timmy and Jimmy, as the game's own rules tell of them."""

from rules.core.dice import ScriptedDice
from rules.core.structs import parse
from rules.scalawag.design import Design, faults_in
from rules.scalawag.initiative import roll_order
from tests.support.scalawag import AREAS, JHONNYS, SW, Seas, d8, refused, ship, shot, to_starboard

BUILT = parse(JHONNYS, Design)


def test_a_ship_of_45_tons_is_a_corvette_with_the_printed_health():
    assert BUILT.hull.ship_class == "corvette"
    assert [BUILT.hull.health[area] for area in AREAS] == [19, 21, 21, 25, 25, 16, 19, 3]


def test_one_iron_and_two_wood_on_every_area_leave_4_of_100_points():
    assert (BUILT.hull.armor_limit, BUILT.armor_spent) == (100, 96)
    assert [BUILT.health(area) for area in AREAS] == [46, 48, 48, 52, 52, 43, 46, 30]


def test_three_long_nines_a_side_use_her_points_and_bring_20_round_shot_and_10_grapeshot():
    assert BUILT.hull.points == {"bow": 0, "port": 9, "starboard": 9}
    assert [BUILT.points_spent(mount) for mount in BUILT.hull.points] == [0, 9, 9]
    assert BUILT.magazine == {"round": 20, "grape": 10, "chain": 0}
    assert faults_in(BUILT) == []


def test_after_8_7_7_and_then_5_9_the_one_who_rolled_8_is_still_last():
    dice = ScriptedDice([4, 4, 3, 4, 3, 4, 2, 3, 4, 5])
    order, throws = roll_order(["Jimmy", "Timmy", "Jhonny"], dice)

    assert order == ["Timmy", "Jhonny", "Jimmy"]
    assert [throw.total for throw in throws] == [8, 7, 7, 5, 9]


def test_five_ahead_two_turns_and_six_ahead_use_all_11_points_of_full_steam():
    game, steps = Seas(ship("a", **JHONNYS)), "FFFFFLLFFFFFF"

    assert game["a"].hull.speeds == {"cruising": 7, "full_steam": 11, "flanking": 15}
    assert game.preview("move", ship="a", mode="full_steam", steps=steps).passage.cost == 11
    with refused("costs", "costs 12 points"):
        game.move(steps + "F", "full_steam")
    game.move(steps, "full_steam")
    assert (game["a"].hex, game["a"].pose.heading, game.state.acting) == ((-6, 1), SW, "red")


def test_grapeshot_does_18_to_the_aft_and_of_two_round_shot_one_does_30_to_port():
    jimmy, timmy = ship("g", (0, -4)), ship("x", to_starboard(10), **JHONNYS)
    game = Seas(ship("a", (0, 1), **JHONNYS), timmy, jimmy)
    game.move("F", "full_steam")
    game.until("combat")
    with refused("arcs"):
        game.fire(shot(target="g"))

    volley = shot(0, "grape"), shot(1), shot(2)
    odds = game.preview("fire", shots=volley).odds
    game.fire(*volley, shot=[4, 4, 3, 3, 3, 4], area=d8("aft", "port"), grape=[3, 4])

    assert [(each.band, each.needed.total) for each in odds] == [("medium", 7)] * 3
    assert game["x"].taken == {"aft": 18, "port": 30}
    assert game["a"].magazine == {"round": 18, "grape": 9, "chain": 0}
