"""Collisions, fouling and unfouling."""

import pytest

from tests.support.games.wsim import NE, NW, SE, SW, Battle, N, S, of_kind, refused, ship

CLEAR, FOUL = 6, 1


@pytest.mark.parametrize("other", ["x", "b"])
def test_a_ship_already_in_a_hex_keeps_it_from_friend_or_enemy(other):
    battle = Battle(ship("a"), ship(other, (0, -2), SE))
    (collision,) = of_kind("collided", battle.move({"a": "3"}, dice=[CLEAR]))
    assert collision.spot == (0, -2)
    assert (battle.at("a"), battle.at(other)) == (((0, -1), N), ((0, -2), SE))


def test_following_into_a_hex_just_left_is_no_collision():
    battle = Battle(ship("a"), ship("x", (0, -2)))
    battle.move({"a": "3", "x": "3"})
    assert (battle.at("a"), battle.at("x")) == (((0, -3), N), ((0, -5), N))


def test_backing_sails_lets_another_ship_cross_ahead():
    battle = Battle(ship("a"), ship("x", (0, -1), NE))
    battle.move({"a": "B2", "x": "3"})
    assert (battle.at("a"), battle.at("x")) == (((0, -2), N), ((3, -4), NE))


def test_the_ship_that_is_run_into_stops_too():
    battle = Battle(ship("a"), ship("x", (0, -1), NE))
    battle.move({"a": "2", "x": "3"}, dice=[CLEAR])
    assert (battle.at("a"), battle.at("x")) == (((0, 0), N), ((1, -2), NE))


def test_a_ship_that_is_not_involved_sails_on():
    battle = Battle(ship("a"), ship("b", (4, 0)), ship("x", (0, -1), SE))
    battle.move({"a": "3", "b": "3"}, dice=[CLEAR])
    assert battle.at("b") == ((4, -3), N)


@pytest.mark.parametrize(("bow", "stern"), [("a", "x"), ("x", "a")])
def test_a_bow_entering_beats_a_stern_swinging_in(bow, stern):
    battle = Battle(ship(bow), ship(stern, (1, -1), S))
    battle.move({bow: "3", stern: "L"}, dice=[CLEAR])
    assert (battle.at(bow), battle.at(stern)) == (((0, -1), N), ((1, -1), S))


@pytest.mark.parametrize(
    ("dice", "bows"),
    [
        ([5, 2], [(0, 0), (1, 0)]),
        ([2, 5], [(-1, 1), (0, 0)]),
        ([3, 3, 6, 6, 1, 2], [(-1, 1), (0, 0)]),
    ],
)
def test_two_bows_roll_for_a_hex_and_ties_roll_again(dice, bows):
    battle = Battle(ship("a", (-1, 1), NE), ship("x", (1, 0), NW))
    battle.move({"a": "3", "x": "3"}, dice=[*dice, CLEAR])
    assert [battle[each].position.bow for each in "ax"] == bows


def test_two_sterns_roll_for_a_hex():
    battle = Battle(ship("a"), ship("x", (2, -1)))
    battle.move({"a": "L", "x": "R"}, dice=[2, 4, CLEAR])
    assert (battle.at("a"), battle.at("x")) == (((0, 0), N), ((2, -1), NE))


def test_three_bows_in_one_hex_are_one_collision():
    battle = Battle(ship("a", (-1, 1), NE), ship("b", (0, 1)), ship("x", (1, 0), NW))
    battle.move({"a": "2", "b": "2", "x": "2"}, dice=[2, 6, 4, CLEAR])
    assert [battle[each].position.bow for each in "abx"] == [(-1, 1), (0, 0), (1, 0)]


def test_two_bows_driving_into_each_other_both_stay_and_roll_one_die():
    battle = Battle(ship("a", heading=NE), ship("x", (1, -1), SW))
    battle.move({"a": "1", "x": "1"}, dice=[FOUL])
    assert (battle.at("a"), battle.at("x")) == (((0, 0), NE), ((1, -1), SW))
    assert battle["a"].fouled == ["x"]


def test_a_ship_put_back_is_run_into_by_the_next_astern():
    battle = Battle(ship("a"), ship("b", (0, 2)), ship("x", (0, -1), SE))
    battle.move({"a": "3", "b": "3"}, dice=[CLEAR, FOUL])
    assert (battle.at("a"), battle.at("b")) == (((0, 0), N), ((0, 2), N))
    assert [battle[each].fouled for each in "abx"] == [["b"], ["a"], []]


def collided(die=FOUL, **fields):
    battle = Battle(ship("a"), ship("x", (0, -2), SE))
    battle.move({"a": "3"}, dice=[die], **fields)
    return battle


@pytest.mark.parametrize("die", range(1, 7))
def test_ships_that_collide_foul_on_one_to_three(die):
    battle = collided(die)
    assert (battle["a"].fouled, battle["x"].fouled) == ((["x"], ["a"]) if die <= 3 else ([], []))


@pytest.mark.parametrize("plot", ["1", "L", "R"])
def test_a_fouled_ship_neither_moves_nor_turns(plot):
    battle = collided()
    battle.act(dice=[6, 6])
    with refused("fouling"):
        battle.course(plot)
    assert [course.plot for course in battle.view().choices["a"].courses] == ["0"]


@pytest.mark.parametrize(
    ("dice", "freed"), [([1, 6], True), ([2, 3], True), ([6, 2], True), ([3, 3], False)]
)
def test_next_turn_each_ship_rolls_and_a_one_or_two_frees_both(dice, freed):
    battle = collided()
    (attempt,) = of_kind("unfouling", battle.act(dice=dice))
    assert attempt.turn == 2
    assert (battle["a"].fouled, battle["x"].fouled) == (([], []) if freed else (["x"], ["a"]))


def test_a_freed_ship_moves_in_the_same_turn():
    battle = collided()
    battle.act(dice=[1, 1])
    battle.move({"x": "1"})
    assert battle.at("x") == ((1, -2), SE)


def test_an_order_not_to_unfoul_stands_until_it_is_changed():
    battle = collided(unfoul={"a": False})
    battle.act(dice=[6])
    battle.turn(dice=[6])
    battle.turn(dice=[6, 1], unfoul={"a": True})
    assert battle["a"].fouled == []


def test_each_foul_is_rolled_for_separately():
    battle = Battle(ship("a"), ship("x", (1, 0)), ship("y", (-1, 0)))
    battle.foul("a", "x")
    battle.foul("a", "y")
    battle.turn(dice=[1, 6], unfoul={"x": False, "y": False})
    assert [battle[each].fouled for each in "axy"] == [["y"], [], ["a"]]
