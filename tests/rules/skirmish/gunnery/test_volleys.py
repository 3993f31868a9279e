"""Arcs, range, the roll to hit, and reloading."""

import pytest

from tests.support.games.skirmish import (
    N,
    Skirmish,
    abeam,
    box,
    fire,
    log_of,
    near,
    of_kind,
    refused,
    sail,
    ship,
    tack,
    turn,
)


def shot_of(game, *legs):
    return game.plan(*legs or [fire()]).stages[-1].shot


def damage_of(events):
    (saved,) = of_kind("saved", events)
    return int(saved.why[0].rpartition("= ")[2].rstrip("."))


@pytest.mark.parametrize(
    ("place", "arc"),
    [
        ((101, 100), "fore"),
        ((101, -100), "fore"),
        ((-101, 100), "aft"),
        ((100, 100), "port"),
        ((-100, 100), "port"),
        ((100, -100), "starboard"),
        ((-100, -100), "starboard"),
    ],
)
def test_each_arc_is_a_quarter_and_a_boundary_counts_as_broadside(place, arc):
    batteries = Skirmish(ship("a"), ship("x", place)).plan().offers.batteries

    assert [name for name, battery in batteries.items() if battery.shots] == [arc]


def test_she_fires_at_any_point_of_her_move():
    game = Skirmish(ship("a"), ship("x", (110, -100)))

    with refused("arcs", "Leg 1: Xebec is in her fore arc"):
        game.plan(fire())
    volleys = of_kind("fired", game.move(fire("fore"), sail(20), fire(), sail()))
    assert [volley.start.x for volley in volleys] == near([0, 20])


def test_the_bonus_is_half_the_guns_and_the_crew_and_the_commander():
    game = abeam(50, starboard_guns=7, crew="superior", commander=2)

    assert shot_of(game).bonus.total == 3 + 1 + 2


@pytest.mark.parametrize(
    ("kind", "feet", "penalty"),
    [
        ("small", 99, 0),
        ("small", 100, -2),
        ("medium", 299, -4),
        ("large", 1000, -20),
        ("swivel", 19, 0),
        ("swivel", 60, -6),
    ],
)
def test_each_full_increment_between_the_hulls_costs_two(kind, feet, penalty):
    assert shot_of(abeam(feet, starboard_kind=kind)).bonus.total == 3 + penalty


def test_ten_increments_are_the_most():
    with refused("arcs", "carry 200 ft"):
        abeam(201, starboard_kind="swivel").plan(fire())


@pytest.mark.parametrize(("face", "hit"), [(6, False), (7, True)])
def test_defense_is_five_and_the_crew_and_the_commander(face, hit):
    game = abeam(50, {"crew": "expert", "commander": 3})

    assert of_kind("fired", game.move(fire(), volley=face))[0].hit == hit


def test_a_natural_one_misses_and_a_twenty_hits_for_the_gun_s_own_damage():
    assert not of_kind("fired", abeam(50, starboard_guns=40).move(fire(), volley=1))[0].hit
    assert damage_of(abeam(1000).move(fire(), volley=20)) == 8


def test_the_chance_is_given_against_the_best_defense_and_the_worst():
    """Her bonus is +1, against the best Defense of 11 and the worst of 3."""
    assert shot_of(abeam(150)).chances == pytest.approx((0.55, 0.95))


@pytest.mark.parametrize(
    ("kind", "damage"), [("swivel", 6), ("small", 8 + 3), ("medium", 12 + 3), ("large", 16 + 3)]
)
def test_cannon_add_half_the_margin(kind, damage):
    """9 + 3 beats 5 by 7."""
    assert damage_of(abeam(10, starboard_kind=kind).move(fire(), volley=9)) == damage


@pytest.mark.parametrize(
    ("crew", "slow", "quick"),
    [("rabble", 15, 4), ("poor", 12, 3), ("average", 10, 3), ("superior", 8, 2), ("expert", 6, 2)],
)
def test_the_rounds_to_reload(crew, slow, quick):
    times = [
        Skirmish(ship("a", crew=crew), quick_reload=on).figures().reload for on in (False, True)
    ]

    assert times == [slow, quick]


def test_an_arc_fires_again_when_its_rounds_have_passed():
    game = abeam(50, crew="expert")
    game.move(fire())
    game.until_round(6)

    with refused("reloading", "1 round"):
        game.plan(fire())
    game.until_round(7)
    assert shot_of(game).target == "x"


def test_each_arc_has_its_own_reload():
    game = Skirmish(ship("a"), ship("x", (0, -100)), ship("y", (0, 100)))

    with refused("reloading", "Leg 2"):
        game.plan(fire(), fire())
    assert shot_of(game, fire(), fire("port", "y")).target == "y"


def test_land_and_hulls_mask_a_shot_and_rocks_do_not():
    pair, between = (ship("a"), ship("x", (0, -200))), box(-5, -105, 5, -95)

    assert shot_of(Skirmish(*pair, rocks=[between])).range == near(185)
    with refused("arcs", "The land lies between"):
        Skirmish(*pair, coasts=[between]).plan(fire())
    with refused("arcs", "Bellona lies between"):
        Skirmish(*pair, ship("b", (20, -100))).plan(fire())


def test_she_needs_guns_and_an_enemy_who_is_fighting():
    game = Skirmish(ship("a", aft_guns=0), ship("b", (0, 99)), ship("x", (-99, 0)))

    with refused("arcs", "no aft guns"):
        game.plan(fire("aft"))
    with refused("volley"):
        game.plan(fire("port", "b"))
    with refused("arcs", "No ship 'nobody' is in sight"):
        game.plan(fire("port", "nobody"))


def test_a_volley_that_a_failed_tack_leaves_off_its_mark_is_held_and_stays_loaded():
    game = Skirmish(ship("a", heading=1), ship("x", (60, 100), N))
    events = game.move(tack(-3), fire(), tack=6)

    assert "holds her starboard volley" in log_of("blue", events)
    assert "volley" not in log_of("red", events)
    assert game["a"].reloading == {}


def test_she_may_fire_after_a_touch():
    game = Skirmish(ship("a"), ship("x", (40, 0), N))

    assert len(of_kind("fired", game.move(sail(), turn(4), fire("fore")))) == 1
