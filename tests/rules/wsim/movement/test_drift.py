"""Drift, and ships without masts."""

import pytest

from tests.support.games.wsim import NE, NW, SE, SW, Battle, N, of_kind, refused, ship

STAY_FOULED = {"a": False, "b": False}


def hexes_north(battle, plots, **fields):
    """Return how far north ship `a` lies after each plot."""
    made = []
    for plot in plots:
        battle.turn({"a": plot}, **fields)
        made.append(-battle["a"].position.bow.r)
    return made


@pytest.mark.parametrize(
    ("ship_class", "expected"),
    [
        (1, [0, 1, 1, 2, 2]),
        (2, [0, 1, 1, 2, 2]),
        (3, [0, 1, 2, 3, 4]),
        (4, [0, 1, 2, 3, 4]),
        (5, [0, 1, 2, 3, 4]),
    ],
)
def test_an_idle_ship_drifts_from_her_second_move_at_her_classs_rate(ship_class, expected):
    assert hexes_north(Battle(ship("a", ship_class=ship_class)), "00000") == expected


def test_a_ship_drifts_downwind_and_keeps_her_heading():
    battle = Battle(ship("a", heading=NE), wind=SW)
    battle.turn()
    battle.turn()
    assert battle.at("a") == ((-1, 1), NE)


def test_turning_or_backing_sails_in_place_does_not_stop_a_drift():
    assert hexes_north(Battle(ship("a")), "LRB") == [0, 1, 2]


def test_making_way_starts_the_count_again():
    assert hexes_north(Battle(ship("a")), "00100") == [0, 1, 2, 2, 3]


def test_nothing_drifts_in_a_calm():
    assert hexes_north(Battle(ship("a"), velocity=0), "000") == [0, 0, 0]


def test_land_stops_a_drift():
    assert hexes_north(Battle(ship("a"), land=[(0, -2)]), "0000") == [0, 1, 1, 1]


def test_land_under_the_stern_stops_a_drift_too():
    assert hexes_north(Battle(ship("a", heading=SE), land=[(-1, -1)]), "000") == [0, 0, 0]


def test_a_preview_warns_of_a_drift():
    battle = Battle(ship("a"))
    assert not battle.course("0").drifts
    battle.turn()
    assert [battle.course(plot).drifts for plot in "0L1"] == [True, True, False]


def test_fouled_ships_drift_as_one_at_the_slowest_rate():
    battle = Battle(ship("a"), ship("b", (1, 0), ship_class=2))
    battle.foul("a", "b")
    assert hexes_north(battle, "0000", unfoul=STAY_FOULED) == [0, 1, 1, 2]
    assert battle.at("b") == ((1, -2), N)


def test_land_that_stops_one_fouled_ship_stops_both():
    battle = Battle(ship("a"), ship("b", (1, 0)), land=[(1, -1)])
    battle.foul("a", "b")
    assert hexes_north(battle, "000", unfoul=STAY_FOULED) == [0, 0, 0]


def test_ships_drifting_in_line_do_not_collide():
    battle = Battle(ship("a"), ship("b", (0, -2)))
    assert hexes_north(battle, "000") == [0, 1, 2]


@pytest.mark.parametrize(("die", "fouled"), [(3, ["b"]), (4, [])])
def test_a_drift_into_a_ship_is_a_collision(die, fouled):
    battle = Battle(ship("a"), ship("b", (0, -2), ship_class=2))
    battle.turn()
    battle.turn()
    events = battle.turn(dice=[die], unfoul=STAY_FOULED)
    assert len(of_kind("collided", events)) == 1
    assert (battle.at("a"), battle.at("b")) == (((0, -1), N), ((0, -3), N))
    assert battle["a"].fouled == fouled


def dismasted(**build):
    battle = Battle(ship("a", heading=NE, **build))
    battle["a"].rigging = [0] * len(battle["a"].rigging)
    return battle


def test_a_dismasted_ship_only_drifts_though_her_speed_exceeds_her_sections():
    battle = dismasted(rigging=[7, 7])
    for _ in range(3):
        with refused("dismasted"):
            battle.course("1")
        battle.turn()
    assert battle.at("a") == ((0, -2), NE)


@pytest.mark.parametrize(("turning", "wait"), [(1, 3), (2, 2), (3, 1)])
def test_a_dismasted_ship_turns_once_after_each_spell_adrift(turning, wait):
    battle = dismasted(turning=turning)
    for heading in (N, NW):
        for _ in range(wait):
            with refused("dismasted"):
                battle.course("L")
            battle.turn()
        with refused("dismasted"):
            battle.course("LL")
        battle.turn({"a": "L"})
        assert battle["a"].position.heading == heading
