"""Which moves are legal, and what they cost."""

import pytest

from rules.core.refusals import Malformed
from tests.support.games.scalawag import (
    CORVETTE,
    CRUISER,
    DESTROYER,
    DREADNOUGHT,
    NE,
    NW,
    SUPER_DREADNOUGHT,
    Fight,
    N,
    S,
    command,
    refused,
    ship,
)

AHEAD = (0, -1)


def cost(game, steps, mode="cruising"):
    return game.preview("move", ship="a", mode=mode, steps=steps).passage.cost


@pytest.mark.parametrize(
    ("steps", "place", "heading"),
    [("F", (0, -1), N), ("B", (0, 1), N), ("RF", (1, -1), NE), ("LB", (1, 0), NW)],
)
def test_a_cruising_ship_goes_forward_and_backward_and_turns(steps, place, heading):
    game = Fight(ship("a"))
    game.move(steps)

    assert (game["a"].hex, game["a"].pose.heading) == (place, heading)


@pytest.mark.parametrize(
    ("mode", "step"), [("full_steam", "B"), ("flanking", "B"), ("flanking", "L"), ("flanking", "R")]
)
def test_the_faster_modes_bar_some_steps(mode, step):
    with refused("modes", "Step 2"):
        Fight(ship("a")).move("F" + step, mode)


@pytest.mark.parametrize(
    ("mode", "points"), [("cruising", 7), ("full_steam", 11), ("flanking", 15)]
)
def test_each_mode_has_its_points(mode, points):
    game = Fight(ship("a", (0, 8)))

    assert cost(game, "F" * points, mode) == points
    with refused("costs"):
        game.move("F" * (points + 1), mode)


@pytest.mark.parametrize(
    ("tons", "turn", "entering"),
    [
        (CORVETTE, 0, {"^": 2, "#": 3, "S": 1}),
        (CRUISER, 1, {"^": 2, "S": 1}),
        (DESTROYER, 2, {}),
        (DREADNOUGHT, 3, {}),
        (SUPER_DREADNOUGHT, 3, {}),
    ],
)
def test_costs_go_by_class(tons, turn, entering):
    for letter in "^#S":
        game = Fight(ship("a", tons=tons), terrain={AHEAD: letter})
        assert [cost(game, step) for step in "LRB"] == [turn, turn, 1]
        if letter in entering:
            assert cost(game, "F") == entering[letter]
        else:
            with refused("costs", "cannot enter"):
                game.move("F")


def test_without_a_rudder_she_cannot_turn_and_without_a_mast_she_can_only_cruise():
    game = Fight(ship("a"))
    game.overrule("damage", "a", rudder=0)
    with refused("modes", "rudder"):
        game.move("L")
    assert cost(game, "FF", "flanking") == 2

    game.overrule("damage", "a", rudder=1, mast=0)
    for mode in ("full_steam", "flanking"):
        assert game.view().choices["a"][mode].reach == []
        with refused("modes", "mast"):
            game.move("F", mode)
    assert cost(game, "LFB") == 2


@pytest.mark.parametrize("other", ["b", "x"])
def test_no_ship_passes_through_another_until_she_has_sunk(other):
    game = Fight(ship("a"), ship(other, AHEAD), ship("z", (9, 0)))
    with refused("costs", "is in hex"):
        game.move("FF")

    game.overrule("damage", other, bilge=0)
    assert cost(game, "FF") == 2


@pytest.mark.parametrize("order", [{"steps": "FB"}, {"to": [0, -13]}, {"to": [10**30, 0]}])
def test_no_ship_leaves_the_map(order):
    with refused("costs", "leaves the map"):
        Fight(ship("a", (0, -12))).move(**order)


def test_a_hex_and_a_heading_are_enough_and_the_path_goes_round_what_is_dearer():
    game = Fight(ship("a"), terrain={AHEAD: "#"})

    assert game.preview("move", ship="a", to=[0, -2]).passage.cost == 3
    with refused("costs", "cannot reach"):
        game.move(to=[0, -7])
    game.move(to=[0, -6], heading=S)
    assert (game["a"].hex, game["a"].pose.heading) == ((0, -6), S)


def test_a_corvette_s_path_does_not_zigzag_though_her_turns_are_free():
    found = Fight(ship("a")).preview("move", ship="a", mode="full_steam", to=[4, -9])

    assert found.passage.steps == "FFFFFRFFFF"


@pytest.mark.parametrize(
    "fields",
    [
        {"steps": "FX"},
        {"steps": "L" * 101},
        {"steps": "F", "to": [0, 0]},
        {"heading": 0},
        {"to": [0, 0], "heading": 6},
        {"to": [0.5, 0]},
        {"mode": "ramming"},
    ],
)
def test_an_absurd_move_is_not_understood(fields):
    with pytest.raises(Malformed):
        command("move", ship="a", **fields)


def test_a_captain_moves_each_of_his_own_ships_once_in_his_own_turn():
    game = Fight(ship("a"), ship("b", (3, 0)))
    with refused("initiative", "turn of Blue"):
        game.apply(command("move", ship="z"), "red")
    with refused("command"):
        game.move("F", by="z")
    with refused("initiative", "Ships are moving"):
        game.fire()

    game.move("F", by="b")
    with refused("modes", "has moved"):
        game.move("F", by="b")
    game.move("F")
    assert game.state.acting == "red"
