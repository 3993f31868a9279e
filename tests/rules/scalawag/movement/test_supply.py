"""What a ship takes on at a supply island."""

from tests.support.games.scalawag import Fight, log_of, ship

AHEAD = (0, -1)


def test_ending_a_move_on_a_supply_island_gives_two_of_each_kind_once_a_round():
    game = Fight(ship("a"), ship("b", (3, 0)), terrain={AHEAD: "S"})
    assert game.preview("move", ship="a", steps="F").resupplies

    assert "takes on 2 rounds" in log_of("red", game.move("FBF"))
    game.next_round()
    assert game["a"].magazine == {"round": 22, "grape": 12, "chain": 2}

    game.skip()
    assert game["a"].magazine == {"round": 24, "grape": 14, "chain": 4}


def test_passing_over_a_supply_island_gives_nothing():
    game = Fight(ship("a"), terrain={AHEAD: "S"})
    game.move("FF")

    assert game["a"].magazine == {"round": 20, "grape": 10, "chain": 0}


def test_a_moves_preview_counts_the_supplies_that_she_would_take_on():
    game = Fight(ship("a", (0, 1)), ship("x", (2, -1)), terrain={(0, 0): "S"})
    game.overrule("damage", "a", round=0, grape=0)

    course = game.preview("move", ship="a", steps="F")

    assert [list(battery.shots) for battery in course.batteries] == [["x"], []]
