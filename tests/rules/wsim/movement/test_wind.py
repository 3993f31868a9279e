"""How the wind changes."""

import pytest

from tests.support.games.wsim import NE, NW, SE, SW, Battle, N, S, of_kind, refused, ship


def wind_rolled(dice, battle=None, **conditions):
    """Return the battle at the start of turn 3."""
    battle = battle or Battle(ship("a"), changing_wind=True, **conditions)
    battle.turn()
    battle.turn(dice=dice)
    return battle


def test_the_wind_is_rolled_at_the_start_of_every_third_turn():
    battle = Battle(ship("a"), changing_wind=True, velocity=0)
    events = []
    for dice in ([], [1], [], [], [1], [], [], [1]):
        events += battle.turn(dice=dice)
    assert [event.turn for event in of_kind("wind", events)] == [3, 6, 9]


def test_the_wind_holds_on_a_die_below_the_change_number():
    wind = wind_rolled([3], change_number=4).state.sea.wind
    assert (wind.toward, wind.velocity) == (N, 3)


@pytest.mark.parametrize(("die", "toward"), [(2, N), (3, NE), (4, NW), (5, SE), (6, SW)])
def test_at_the_change_number_a_second_die_shifts_the_wind(die, toward):
    assert wind_rolled([4, die, 3], change_number=4).state.sea.wind.toward == toward


@pytest.mark.parametrize(("die", "toward"), [(1, NE), (2, S), (3, SW)])
def test_a_one_brings_the_wind_back_and_other_shifts_start_from_where_it_is(die, toward):
    battle = wind_rolled([6, 5, 3], wind=NE)
    battle.turn()
    assert wind_rolled([6, die, 3], battle).state.sea.wind.toward == toward


@pytest.mark.parametrize(("die", "velocity"), [(1, 2), (2, 2), (3, 3), (4, 3), (5, 4), (6, 4)])
def test_a_third_die_changes_the_velocity(die, velocity):
    assert wind_rolled([6, 2, die]).state.sea.wind.velocity == velocity


def test_the_velocity_never_falls_below_a_calm():
    assert wind_rolled([6, 2, 1], velocity=0).state.sea.wind.velocity == 0


def test_a_hurricane_ends_the_scenario_and_points_decide():
    battle = Battle(ship("a"), changing_wind=True, velocity=6)
    battle["a"].hull = 11
    wind_rolled([6, 2, 5], battle)
    assert battle.view().result.winner == "red"
    assert battle.view().awaited == []


def test_a_steady_wind_is_never_rolled():
    battle = Battle(ship("a"), changing_wind=False)
    assert of_kind("wind", battle.turn() + battle.turn() + battle.turn()) == []


def test_in_a_calm_a_ship_may_turn_but_not_move():
    battle = Battle(ship("a"), velocity=0)
    with refused("calm"):
        battle.course("1")
    battle.turn({"a": "R"})
    assert battle.at("a") == ((0, 0), NE)


def test_the_wind_is_told_by_where_it_comes_from():
    assert Battle(ship("a"), wind=SE, velocity=5).view().weather.text == "Gale from the north-west"
