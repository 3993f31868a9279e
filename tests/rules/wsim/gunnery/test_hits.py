"""The hit number, the hit tables and the four kinds of shot.

The plain frigate's four guns use the 4-6 row: 2, 2, 1, 0, -1, -2 by range, and +1 at first.
"""

import pytest

from rules.wsim.model.tables import Hits
from tests.support.games.wsim import SE, abeam, engaged, fire, of_kind, refused, ship


def number(battle, **order):
    return battle.odds(**{"aim": "rigging"} | order).number.total


def shot_fired(battle, dice=(), **order):
    (fired,) = of_kind("fired", battle.act({"a": fire(**order)}, dice=dice))
    return fired


def test_the_number_falls_with_range():
    assert [number(abeam(hexes)) for hexes in range(1, 11)] == [3, 3, 2, 1, 0, 0, -1, -1, -1, -1]


@pytest.mark.parametrize(
    ("quality", "expected"), [("elite", 7), ("crack", 7), ("average", 5), ("green", 4), ("poor", 3)]
)
def test_crew_quality_always_counts(quality, expected):
    assert number(abeam(2, guns=10, quality=quality)) == expected


@pytest.mark.parametrize(("hexes", "expected"), [(1, 3 + 2), (2, 2 + 2), (3, 0 + 1)])
def test_carronades_count_only_within_two_hexes(hexes, expected):
    assert number(abeam(hexes, guns=3, carronades=4)) == expected


def test_only_the_guns_left_on_the_firing_side_count():
    battle = engaged(ship("a"), ship("x", (2, 0)), ship("y", (-2, 0)))
    battle["a"].batteries["starboard"].guns = 3
    assert (number(battle), number(battle, target="y", side="port")) == (2, 3)


@pytest.mark.parametrize("carronades", [0, 4])
def test_a_side_with_nothing_that_reaches_cannot_fire(carronades):
    with refused("hit-number"):
        abeam(3, guns=0, carronades=carronades).odds()


@pytest.mark.parametrize(("crew", "expected"), [([1, 3, 3], 3), ([0, 3, 3], 2), ([0, 0, 1], 1)])
def test_each_crew_section_wiped_out_costs_one(crew, expected):
    battle = abeam(2)
    battle["a"].crew = crew
    assert number(battle) == expected


def test_each_side_has_its_own_initial_broadside_once():
    battle = engaged(ship("a"), ship("x", (2, 0)), ship("y", (-2, 0)))
    assert shot_fired(battle, [2]).number == 3
    battle.move()
    assert (number(battle), number(battle, target="y", side="port")) == (2, 3)


@pytest.mark.parametrize(("guns", "expected"), [(3, 1 + 1 + 1), (4, 2 + 1 + 2), (13, 4 + 2 + 5)])
def test_a_rake_adds_more_for_a_heavier_broadside(guns, expected):
    fired = shot_fired(engaged(ship("a", guns=guns), ship("x", (3, 0), SE)), [1])
    assert (fired.rake, fired.number) == (True, expected)


@pytest.mark.parametrize(
    ("velocity", "option", "by_class"),
    [
        (4, True, [3, 3, 3, 3, 3]),
        (5, True, [2, 3, 3, 3, 2]),
        (6, True, [1, 2, 2, 1, 1]),
        (6, None, [3, 3, 3, 3, 3]),
    ],
)
def test_heavy_weather_spoils_the_aim_only_as_an_option(velocity, option, by_class):
    options = {"heavy_weather": True} if option else {}
    battles = [
        engaged(ship("a", ship_class=n), ship("x", (2, 0)), velocity=velocity, **options)
        for n in range(1, 6)
    ]
    assert [number(battle) for battle in battles] == by_class


def test_a_number_below_zero_misses_without_a_die():
    fired = shot_fired(abeam(7), aim="rigging")
    assert (fired.number, fired.hits, fired.rolls) == (-1, Hits(), ())


def test_a_number_of_zero_still_rolls():
    assert shot_fired(abeam(5), [5]).hits == Hits(hull=1)


def test_a_number_above_eight_uses_table_eight():
    fired = shot_fired(abeam(1, guns=13, quality="elite"), [5])
    assert (fired.number, fired.hits) == (10, Hits(hull=6, guns=2, rigging=1))


def test_from_six_hexes_the_aim_must_be_rigging():
    assert number(abeam(5), aim="hull") == 0
    with refused("aim"):
        abeam(6).odds(aim="hull")


def test_fouled_ships_must_aim_at_each_others_hull_but_not_at_a_third_ships():
    battle = engaged(ship("a"), ship("x", (1, 0)), ship("y", (-2, 0)))
    battle.foul("a", "x")
    with refused("aim"):
        battle.odds(aim="rigging")

    # Two sections have left the guns for the usual defensive party.
    assert number(battle, aim="hull") == 1
    assert number(battle, target="y", side="port", aim="rigging") == 1


def test_the_odds_show_what_each_face_would_do():
    odds = abeam(4).odds()  # Table 1: 0, 0, G, H, H-C, H-R.
    assert odds.faces == (
        *(Hits(), Hits(), Hits(guns=1)),
        *(Hits(hull=1), Hits(hull=1, crew=1), Hits(hull=1, rigging=1)),
    )
    assert (odds.chance, odds.expected.hull) == (pytest.approx(4 / 6, abs=0.01), 0.5)
    assert tuple(shot_fired(abeam(4), [die]).hits for die in range(1, 7)) == odds.faces


def test_the_log_shows_the_working_and_the_die():
    fired = shot_fired(abeam(3, quality="crack"), [5])
    assert "4 guns at range 3 +1, crack crew +1, initial broadside +1 = 3" in fired.why[0]
    assert [roll.face for roll in fired.rolls] == [5]


@pytest.mark.parametrize(
    ("shot", "reach", "expected"), [("chain", 3, 3), ("double", 1, 4), ("grape", 1, 1)]
)
def test_special_shot_has_its_own_modifier_and_reach(shot, reach, expected):
    assert number(abeam(reach, shot)) == expected
    with refused("shot"):
        number(abeam(reach + 1, shot))


@pytest.mark.parametrize(
    ("die", "hits"),
    [(5, Hits(rigging=2)), (4, Hits(rigging=3, crew=1))],  # 2R-G-H and 3R-C
)
def test_chain_shot_ignores_hull_and_gun_hits(die, hits):
    assert shot_fired(abeam(2, "chain"), [die], aim="rigging").hits == hits


def test_double_shot_rolls_on_a_higher_table():
    assert shot_fired(abeam(1, "double"), [5]).hits == Hits(hull=4, crew=1)


@pytest.mark.parametrize(
    ("build", "left"),
    [
        ({}, [2, 3, 3]),
        ({"guns": 13, "quality": "elite"}, [0, 0, 3]),
        ({"quality": "poor"}, [3, 3, 3]),
        ({"guns": 10, "quality": "poor"}, [3, 3, 3]),
    ],
)
def test_grape_kills_its_number_in_crew_without_a_die(build, left):
    battle = abeam(1, "grape", **build)
    battle.act({"a": fire()})
    assert (battle["x"].crew, battle["x"].hull) == (left, 12)
