"""What must hold in any scene. The geometry here owes nothing to the engine's but her outline."""

import cmath
import math
from itertools import pairwise
from random import Random

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from shapely import Point, Polygon, affinity

from rules.core.refusals import Illegal
from rules.skirmish.ai.random import choose_order
from rules.skirmish.game import SKIRMISH
from rules.skirmish.model.contact import OUTLINE
from tests.support.games.skirmish import Skirmish, fire, near, of_kind, sail, ship, tack, turn

quickly = settings(derandomize=True, database=None, deadline=None, max_examples=20)
fewer = settings(quickly, max_examples=6)  # For tests that play some rounds.
seeds = st.integers(0, 10**9)

DEGREES = 22.5
GRAZE = 0.05
"""The feet by which two outlines may seem to overlap, where an arc is taken as chords."""
SIZES = [(50, 15), (50, 15), (26, 8), (90, 26), (62, 5), (12, 12)]


def hull_at(size, place, heading):
    """Return a hull, placed with complex numbers, in which a clockwise turn is a product."""
    (length, beam), turning = size, cmath.rect(1, -math.radians(DEGREES * heading))
    corners = (complex(across * beam, ahead * length) for across, ahead in OUTLINE)
    placed = [complex(*place) + corner * turning for corner in corners]
    return shapely.polygons([(corner.real, corner.imag) for corner in placed])


def crowded_scene(rng):
    """Return ships and jagged land, all close together, as the arguments of a `Skirmish`."""
    taken, ships, rocks = [], [], []

    def spot(reach):
        return rng.uniform(-reach, reach), rng.uniform(-reach, reach)

    def is_free(shape):
        free = all(shape.distance(other) > 0.1 for other in taken)
        taken.extend([shape] * free)
        return free

    for ship_id in "axby":
        size, heading, reach = rng.choice(SIZES), rng.randrange(16), 40
        while not is_free(hull_at(size, place := spot(reach), heading)):
            reach += 5
        design = {"speed": 60, "maneuverability": rng.randint(2, 9), "oared": rng.random() < 0.3}
        ships.append(ship(ship_id, place, heading, length=size[0], beam=size[1], **design))

    for _ in range(rng.choice([0, 6, 20])):
        (x, y), reach = spot(90), rng.choice([0.5, 4, 30])
        rock = [(x + east, y + north) for east, north in (spot(reach) for _ in range(3))]
        rocks += [rock] * is_free(Polygon(rock))
    strength = rng.choice(["light", "strong", "gale"])
    return ships, {"wind_from": rng.randrange(16), "strength": strength, "rocks": rocks}


def game_of(ships, conditions):
    return Skirmish(*ships, **conditions)


def random_legs(game, rng):
    """Return a legal path with a shot or two, if any bear."""
    legs = []
    for _ in range(8):
        offers = game.plan(*legs).offers
        shots = [shot for battery in offers.batteries.values() for shot in battery.shots]
        leg = rng.choice(
            [
                sail(offers.feet * rng.random()),
                sail(),
                rng.choice([turn, tack])(rng.choice([-3, -2, -1, 1, 2, 3])),
                tack(rng.choice([-2, 2])),
                *(fire(shot.arc, shot.target) for shot in shots[:1]),
            ]
        )
        legs += [leg] * (not isinstance(outcome_of(game, [*legs, leg]), str))
    return legs


def outcome_of(game, legs):
    try:
        return game.plan(*legs)
    except Illegal as illegal:
        return illegal.rule.id


def is_at(ship, pose):
    return (ship.pose.place, ship.pose.heading) == (near(pose.place), pose.heading)


def swept(size, start, end):
    """Between two poses of a track she is carried straight there, and then swings."""
    ends = [hull_at(size, pose.place, start.heading) for pose in (start, end)]
    hand = (end.heading - start.heading + 8) % 16 - 8
    swings = [hull_at(size, end.place, start.heading + hand * n / 20) for n in range(21) if hand]
    return [shapely.union_all(ends).convex_hull, *swings]


@pytest.mark.slow
@fewer
@given(seeds)
def test_no_path_passes_through_land_or_a_hull(seed):
    rng = Random(seed)
    game = game_of(*crowded_scene(rng))
    land = [Polygon(rock) for rock in game.state.shore.rocks]
    while game.state.round < 3 and not game.state.result:
        mover = game[game.acting]
        mover.aground = False
        others = [
            hull_at((each.length, each.beam), each.pose.place, each.pose.heading)
            for each in game.state.ships.values()
            if each is not mover and each.is_afloat
        ]
        events = game.move(*random_legs(game, rng), tack=rng.choice([10, 20]))

        track = [pose for each in of_kind("moved", events) for pose in each.tracks[mover.id]]
        assert (track or [mover.pose])[-1] == game[mover.id].pose
        size = mover.length - 2 * GRAZE, mover.beam - 2 * GRAZE
        solid = shapely.union_all([*land, *others])
        for start, end in pairwise([mover.pose, *track]):
            assert not shapely.intersects(swept(size, start, end), solid).any()


@quickly
@given(seeds)
def test_she_is_stopped_only_by_what_she_touches(seed):
    ships, conditions = crowded_scene(Random(seed))
    game = game_of(ships, conditions)
    for leg in (sail(), turn(1), turn(-1)):
        plan = outcome_of(game, [leg])
        if isinstance(plan, str) or not (contact := plan.stages[0].contact):
            continue

        pose, other = plan.stages[0].pose, game.state.ships.get(contact.ship)
        hull = hull_at((game["a"].length, game["a"].beam), pose.place, pose.heading)
        touched = shapely.union_all([Polygon(rock) for rock in conditions["rocks"]])
        if other:
            touched = hull_at((other.length, other.beam), other.pose.place, other.pose.heading)
        assert 0 < hull.distance(touched) < GRAZE
        assert hull.distance(Point(contact.place)) < GRAZE


def split_in_two(leg, stage, rng):
    if leg.get("sail") is not None:
        first = stage.feet * rng.random()
        return [sail(first), sail("max" if leg["sail"] == "max" else leg["sail"] - first)]
    if leg.get("turn") is not None:
        first = leg["turn"] // 2
        return [leg | {"turn": first}, leg | {"turn": leg["turn"] - first}]
    return [leg]


def summary_of(plan):
    """Return where she ends, what she has left, and what happened to her on the way."""
    offers = plan.offers
    befell = [(each.ship, each.blow) for each in plan.contacts]
    befell += [stage.tack for stage in plan.stages if stage.tack]
    befell += [(s.shot.target, s.shot.chances, s.shot.rakes) for s in plan.stages if s.shot]
    return [offers.turns, offers.penalty, befell, plan.cautions], [offers.feet, plan.drift]


@quickly
@given(seeds)
def test_splitting_legs_in_two_changes_nothing(seed):
    rng = Random(seed)
    game = game_of(*crowded_scene(rng))
    legs = random_legs(game, rng)
    whole = game.plan(*legs)
    pairs = zip(legs, whole.stages, strict=True)
    split = game.plan(*(half for leg, stage in pairs for half in split_in_two(leg, stage, rng)))

    assert (split.end.place, split.end.heading) == (near(whole.end.place), whole.end.heading)
    assert summary_of(split) == (summary_of(whole)[0], near(summary_of(whole)[1]))


def rotated(place, headings):
    return affinity.rotate(Point(place), -DEGREES * headings, (0, 0)).coords[0]


def turned_scene(ships, conditions, by):
    ships = [
        each | {"place": rotated(each["place"], by), "heading": (each["heading"] + by) % 16}
        for each in ships
    ]
    rocks = [[rotated(corner, by) for corner in rock] for rock in conditions["rocks"]]
    return ships, conditions | {"rocks": rocks, "wind_from": (conditions["wind_from"] + by) % 16}


@quickly
@given(seeds, st.integers(1, 15))
def test_turning_the_whole_scene_turns_the_result_with_it(seed, by):
    rng = Random(seed)
    scene = crowded_scene(rng)
    game, other = game_of(*scene), game_of(*turned_scene(*scene, by))
    legs = random_legs(game, rng)
    plan, other_plan = game.plan(*legs), other.plan(*legs)
    assert summary_of(other_plan) == (summary_of(plan)[0], near(summary_of(plan)[1]))

    dice = {"tack": rng.choice([5, 20]), "volley": 15, "save": 6}
    game.move(*legs, **dice)
    other.move(*legs, **dice)
    for key, each in game.state.ships.items():
        assert other.at(key) == near(rotated(game.at(key), by))
        assert other[key].pose.heading == (each.pose.heading + by) % 16
        assert (other[key].damage, other[key].guns_lost) == (each.damage, each.guns_lost)
        assert (other[key].aground, other[key].in_irons) == (each.aground, each.in_irons)


@quickly
@given(seeds, st.integers(1, 15))
def test_a_drawn_line_turns_with_the_scene_and_gives_legs_that_do_the_same(seed, by):
    rng = Random(seed)
    scene = crowded_scene(rng)
    game, other = game_of(*scene), game_of(*turned_scene(*scene, by))
    line = [(rng.uniform(-80, 80), rng.uniform(-80, 80)) for _ in range(3)]
    plan = game.plan(drawn=line)

    assert other.plan(drawn=[rotated(place, by) for place in line]).legs == plan.legs
    game.move(drawn=line)
    assert is_at(game["a"], plan.end)


@fewer
@given(seeds)
def test_a_preview_agrees_with_what_then_happens_when_the_dice_go_well(seed):
    """No save fails, for a ship that is hurt in the middle of a move may do less."""
    rng = Random(seed)
    game = game_of(*crowded_scene(rng))
    for _ in range(10):
        if game.state.matters:
            game.decide(stands=False)
            continue

        actor = game.actor(game[game.acting].side)
        order = choose_order(game.view(actor.side), actor, rng)
        order.hold, order.then = None, order.then.replace("pause", "stop")
        plan = SKIRMISH.preview(game.view(actor.side), actor, order)
        events = game.apply(actor, order, tack=40, save=40)

        assert is_at(game[order.ship], plan.end)
        assert len(of_kind("tacked", events)) == sum(bool(s.tack) for s in plan.stages)
        assert [(each.arc, each.target) for each in of_kind("fired", events)] == [
            (stage.shot.arc, stage.shot.target) for stage in plan.stages if stage.shot
        ]
        blows = [(each.other, each.blow) for each in of_kind("touched", events) if each.blow]
        assert blows == [(each.ship, each.blow) for each in plan.contacts if each.blow]
