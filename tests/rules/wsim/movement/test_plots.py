"""Allowances, notation, the limits on a plot, and land."""

import pytest

from rules.wsim.model.enums import Sail
from tests.support.games.wsim import NE, NW, SE, SW, Battle, N, S, refused, ship


def allowances(battle):
    """Return her allowance on each heading, clockwise from north."""
    return battle.view().particulars["a"].allowances


@pytest.mark.parametrize("wind", range(6))
def test_the_attitude_follows_from_the_heading_and_the_wind(wind):
    views = [Battle(ship("a", heading=(wind + d) % 6), wind=wind).view() for d in range(6)]
    assert "".join(view.particulars["a"].attitude for view in views) == "BACDCA"


@pytest.mark.parametrize(
    ("build", "velocity", "rigging", "expected"),
    [
        ({}, 3, [5, 5, 5, 5], (3, 4, 1, 0, 1, 4)),
        ({"battle_speed": 3}, 3, [5, 5, 5, 5], (2, 3, 1, 0, 1, 3)),
        ({}, 1, [5, 5, 5, 5], (1, 1, 0, 0, 0, 1)),
        ({}, 5, [5, 5, 5, 5], (2, 3, 0, 0, 0, 3)),
        ({"ship_class": 1}, 5, [5, 5, 5, 5], (3, 3, 1, 0, 1, 3)),
        ({}, 3, [1, 5, 5, 5], (3, 4, 1, 0, 1, 4)),
        ({}, 3, [0, 1, 5, 5], (2, 3, 0, 0, 0, 3)),
        ({}, 5, [0, 0, 5, 5], (0, 1, 0, 0, 0, 1)),
    ],
)
def test_an_allowance_is_speed_and_wind_less_sections_lost(build, velocity, rigging, expected):
    battle = Battle(ship("a", **build), velocity=velocity)
    battle["a"].rigging = rigging
    assert allowances(battle) == expected


@pytest.mark.parametrize(
    ("heading", "plot", "bow", "ends_heading"),
    [
        (N, "", (0, 0), N),
        (N, "0", (0, 0), N),
        (N, "1", (0, -1), N),
        (N, "3", (0, -3), N),
        (N, "12", (0, -3), N),
        (N, "10", (0, -1), N),
        (N, "L", (0, 0), NW),
        (N, "R2", (2, -2), NE),
        (N, " r 1 l ", (1, -1), N),
        (N, "b2", (0, -2), N),
        (NE, "4", (4, -4), NE),
        (NE, "L1R1", (1, -2), NE),
        (NE, "L3", (0, -3), N),
        (NE, "R1R", (1, 0), S),
        (SE, "1", (1, 0), SE),
        (S, "L", (0, 0), SE),
        (S, "R", (0, 0), SW),
    ],
)
def test_a_legal_plot_is_sailed_as_written(heading, plot, bow, ends_heading):
    battle = Battle(ship("a", heading=heading))
    battle.turn({"a": plot})
    assert battle.at("a") == (bow, ends_heading)


def test_in_a_turn_the_bow_keeps_its_hex_and_the_stern_swings():
    before, after = Battle(ship("a")).course("R").track
    assert before.hexes == ((0, 0), (0, 1))
    assert after.hexes == ((0, 0), (-1, 1))


@pytest.mark.parametrize(
    ("heading", "plot", "rule", "beginning"),
    [
        (N, "4", "allowance", "3"),
        (N, "3L", "allowance", "3"),
        (N, "BB2", "allowance", "BB1"),
        (N, "R3", "allowance", "R2"),
        (SE, "L1", "allowance", "L"),
        (N, "LL", "turning", "L"),
        (N, "1LR", "turning", "1L"),
        (N, "LBL", "turning", "LB"),
        (NE, "R2", "attitude", "R1"),
        (NE, "R1R1", "head-to-wind", "R1R"),
        (NE, "R1RB", "head-to-wind", "R1R"),
        (S, "L1", "free-turn", "L"),
        (S, "LL", "free-turn", "L"),
    ],
)
def test_an_illegal_plot_is_refused_with_its_legal_beginning(heading, plot, rule, beginning):
    with refused(rule, f"legal as far as {beginning}\\."):
        Battle(ship("a", heading=heading)).move({"a": plot})


def test_a_ship_head_to_wind_cannot_go_ahead():
    with refused("free-turn", "None of it is legal"):
        Battle(ship("a", heading=S)).course("1")


@pytest.mark.parametrize("plot", ["2X", "-1", "1.5", "²", "0" * 1000])
def test_a_plot_holds_only_a_few_digits_and_the_three_letters(plot):
    with refused("notation"):
        Battle(ship("a")).course(plot)


def under_full_sail(heading, **build):
    battle = Battle(ship("a", heading=heading, full_speed=7, **build))
    battle["a"].sail = Sail.FULL
    return battle


@pytest.mark.parametrize(("turning", "plot"), [(1, "L1"), (2, "L1R1"), (3, "L1R1L1")])
def test_a_ship_makes_no_more_turns_than_her_turning_ability(turning, plot):
    with refused("turning", f"legal as far as {plot}\\."):
        under_full_sail(NE, turning=turning).course(plot + "R")


def test_an_attitudes_allowance_is_not_renewed_by_leaving_it_and_coming_back():
    with refused("attitude", "legal as far as R2L1R\\."):
        under_full_sail(NE).course("R2L1R1")


def test_a_preview_tells_what_is_spent_and_what_cannot_come_next():
    course = Battle(ship("a", heading=NE)).course("r1")
    assert (course.plot, course.budget, course.spent) == ("R1", 4, 2)
    barred = {step: why.rule.id for step, why in course.barred.items()}
    assert barred == {"1": "attitude", "S": "springs"}


@pytest.mark.parametrize(
    ("land", "plot", "beginning"), [((0, -3), "3", "2"), ((0, -2), "3", "1"), ((-1, 0), "1R", "1")]
)
def test_a_plot_that_puts_bow_or_stern_on_land_is_refused(land, plot, beginning):
    with refused("land", f"legal as far as {beginning}\\."):
        Battle(ship("a"), land=[land]).move({"a": plot})


def test_a_ship_may_sail_close_along_the_shore():
    battle = Battle(ship("a"), land=[(1, -1), (1, -2), (-1, -1), (0, -4)])
    battle.turn({"a": "3"})
    assert battle.at("a") == ((0, -3), N)


def test_the_sea_has_no_edge():
    battle = Battle(ship("a", (0, -999)))
    battle.turn({"a": "3"})
    assert battle.at("a") == ((0, -1002), N)


def test_a_plot_with_a_stray_character_is_refused_with_its_legal_beginning():
    with refused("notation", "legal as far as 2"):
        Battle(ship("a")).course("2X")
