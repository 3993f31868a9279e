"""Jhonny, Timmy and Jimmy, as the game's own rules tell of them, each played through `apply`.

Jhonny is blue, Timmy is red and Jimmy is green.
"""

import pytest

from tests.support.games.scalawag import (
    AREAS,
    JHONNYS,
    LONG_NINES,
    SW,
    Fight,
    d8,
    refused,
    ship,
    shot,
    to_starboard,
    weapon,
)

HIS_SHIP = "blue-1"


def launched(design):
    """Return the fight once Jhonny has brought a design."""
    game = Fight(phase="fleets")
    game.bring("blue", design)
    game.bring("red", "marten")
    return game


def with_more_wood(layers):
    return JHONNYS | {"armor": JHONNYS["armor"] | {"bilge": {"iron": 1, "wood": 2 + layers}}}


def health(game):
    return [game.view().health[HIS_SHIP][area] for area in AREAS]


def test_a_ship_of_45_tons_is_a_corvette_with_the_printed_health():
    game = launched({"tons": 45})

    assert game.view().classes[HIS_SHIP] == "corvette"
    assert health(game) == [19, 21, 21, 25, 25, 16, 19, 3]


def test_one_iron_and_two_wood_on_every_area_leave_4_of_100_points():
    assert health(launched(JHONNYS)) == [46, 48, 48, 52, 52, 43, 46, 30]
    assert health(launched(with_more_wood(4))) == [46, 48, 48, 52, 52, 47, 46, 30]
    with refused("armor", "costs 101, and her limit is 100"):
        launched(with_more_wood(5))


def test_four_long_nines_with_round_shot_and_two_with_grapeshot_bring_20_and_10():
    assert launched(JHONNYS)[HIS_SHIP].magazine == {"round": 20, "grape": 10, "chain": 0}


@pytest.mark.parametrize(("mount", "points"), [("bow", 0), ("port", 9), ("starboard", 9)])
def test_three_long_nines_a_side_leave_no_point_for_another_weapon(mount, points):
    with refused("weapons", f"she has {points} there"):
        launched(JHONNYS | {"weapons": [*LONG_NINES, weapon(mount, "cannon", 6)]})


def test_after_8_7_7_and_then_5_9_it_is_timmy_then_jhonny_then_jimmy_in_both_phases():
    game, turns = Fight(ship("a"), ship("x", (4, -2)), ship("g", (0, -4)), phase="fleets"), []
    game.bring("blue")
    game.bring("red")
    jhonny, timmy, jimmy, jhonny_again, timmy_again = [3, 4], [3, 4], [4, 4], [4, 5], [2, 3]
    game.bring("green", initiative=jhonny + timmy + jimmy + jhonny_again + timmy_again)
    while game.state.round == 1:
        turns.append(game.state.acting)
        game.skip()

    assert turns == ["red", "blue", "green"] * 2


def test_five_ahead_two_turns_and_six_ahead_use_all_11_points_of_full_steam():
    game, steps = Fight(ship("a", **JHONNYS)), "FFFFFLLFFFFFF"
    points = {mode: choice.points for mode, choice in game.view().choices["a"].items()}

    assert points == {"cruising": 7, "full_steam": 11, "flanking": 15}
    assert game.preview("move", ship="a", mode="full_steam", steps=steps).passage.cost == 11
    with refused("costs", "costs 12 points"):
        game.move(steps + "F", "full_steam")
    game.move(steps, "full_steam")
    assert (game["a"].hex, game["a"].pose.heading, game.state.acting) == ((-6, 1), SW, "red")


def test_grapeshot_does_18_to_the_aft_and_of_two_round_shot_one_does_30_to_port():
    jimmy, timmy = ship("g", (0, -4)), ship("x", to_starboard(10), **JHONNYS)
    game = Fight(ship("a", (0, 1), **JHONNYS), timmy, jimmy)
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
