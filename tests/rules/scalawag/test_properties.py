"""Seeded checks against slower and plainer ways of getting the same answers."""

import heapq
import math
from random import Random

import pytest

from rules.core.hexes import HEADINGS, ORIGIN, Hex
from rules.core.refusals import Illegal
from rules.scalawag.gunnery.hits import arc_of
from rules.scalawag.map_generator import generate_board
from rules.scalawag.model.sea import hexes_within
from rules.scalawag.model.ship import Pose
from rules.scalawag.movement.reach import poses_in, reach_of
from rules.scalawag.movement.steps import trace_move
from tests.support.games.scalawag import STATIONS, Fight, ship


def cheapest_ways(mover, mode, waters):
    """Return what each pose costs, found by trying every next step with `trace_move`."""
    costs, frontier = {}, [(0, "")]
    while frontier:
        cost, steps = heapq.heappop(frontier)
        try:
            passage = trace_move(mover, mode, steps, waters)
        except Illegal:
            continue
        if passage.cost > cost:
            heapq.heappush(frontier, (passage.cost, steps))
        elif passage.end not in costs:
            costs[passage.end] = cost
            for step in "FBLR":
                heapq.heappush(frontier, (cost, steps + step))
    return costs


def cluttered(tons, rng):
    """Put a ship in a corner of the map, among rocks, islands and ships."""
    start = ORIGIN.step(2, 10)
    near = [place for place in hexes_within(start, 6)[1:] if place.q <= 12 and place.r < 6]
    near.remove(Hex(*STATIONS["red"]))
    friend, enemy, *land = rng.sample(near, len(near) // 3)
    ships = ship("a", start, rng.randrange(6), tons=tons), ship("b", friend), ship("x", enemy)
    return Fight(*ships, terrain={place: rng.choice("^^##S") for place in land})


@pytest.mark.parametrize("loss", ["none", "rudder", "mast"])
@pytest.mark.parametrize("tons", [45, 50, 60, 80, 155])
def test_the_reach_on_offer_is_all_that_can_be_walked_and_each_path_is_cheapest(tons, loss):
    game = cluttered(tons, Random(f"{tons} {loss}"))
    game.overrule("damage", "a", **{} if loss == "none" else {loss: 0})
    view, mover = game.view(), game["a"]
    waters = view.waters_for(mover)

    for mode, choice in view.choices["a"].items():
        costs, reach = cheapest_ways(mover, mode, waters), reach_of(mover, mode, waters)
        offered = poses_in(choice.reach)
        assert (set(offered), len(offered)) == (set(costs), len(costs))

        for pose, cost in costs.items():
            found = trace_move(mover, mode, reach.steps_to(pose.hex, pose.heading), waters)
            assert (found.end, found.cost) == (pose, cost)
        for place in {pose.hex for pose in costs}:
            least = min(costs.get(Pose(place, heading), math.inf) for heading in HEADINGS)
            assert trace_move(mover, mode, reach.steps_to(place), waters).cost == least


def arc_by_bearing(offset, heading):
    """Return the arc by trigonometry. Rounding puts a bearing on a boundary exactly on it."""
    east, north = 1.5 * offset.q, -math.sqrt(3) * (offset.r + offset.q / 2)
    bearing = round((math.degrees(math.atan2(east, north)) - 60 * heading + 180) % 360 - 180, 6)
    if 60 <= abs(bearing) <= 120:
        return "starboard" if bearing > 0 else "port"
    return "bow" if abs(bearing) < 30 else None


@pytest.mark.parametrize("heading", HEADINGS)
def test_arcs_agree_with_bearings_and_turn_with_the_ship(heading):
    pose = Pose(ORIGIN.step(heading, 7), heading)
    for offset in hexes_within(ORIGIN, 20)[1:]:
        arc = arc_of(pose, pose.hex.plus(offset))
        assert arc == arc_by_bearing(offset, heading)
        assert arc == arc_of(Pose(ORIGIN, 0), offset.rotated(-heading))


@pytest.mark.parametrize("seed", range(1, 16))
def test_a_dreadnought_can_get_from_any_station_to_all_the_open_water_of_a_generated_map(seed):
    rng = Random(seed)
    width, height = rng.randint(10, 45), rng.randint(10, 35)
    stations = [ORIGIN.step(heading, 4) for heading in rng.sample(HEADINGS, 2)]
    board = generate_board(width, height, seed, stations)
    water = {place for place, kind in board.terrain.items() if kind == "water"}

    reached, fringe = set(), {stations[0]}
    while fringe:
        reached |= fringe
        fringe = {place.step(way) for place in fringe for way in HEADINGS} & water - reached

    assert reached == water >= set(stations)
