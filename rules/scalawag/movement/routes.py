"""Where a ship could go over several rounds."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from heapq import heappop, heappush

from rules.core.hexes import HEADINGS, Hex
from rules.scalawag.model.enums import ShipClass
from rules.scalawag.model.sea import Board
from rules.scalawag.model.ship import Ship
from rules.scalawag.model.tables import COSTS
from rules.scalawag.movement.steps import BACKWARD, FORWARD, Waters, entry_restriction, pose_after


def hexes_on_her_line(ship: Ship, waters: Waters) -> Iterator[Hex]:
    """Yield a ship's own hex, and those ahead and astern of it as far as the way is clear."""
    yield ship.hex
    for step in (FORWARD, BACKWARD):
        pose = pose_after(ship.pose, step)
        while not entry_restriction(ship, pose.hex, waters):
            yield pose.hex
            pose = pose_after(pose, step)


@lru_cache(maxsize=64)
def costs_to(board: Board, ship_class: ShipClass, goal: Hex) -> Mapping[Hex, int]:
    """Return the movement points that it costs to reach a goal from each hex, ignoring turns."""
    entering = COSTS[ship_class].entering
    unseen = {place: entering[kind] for place, kind in board.terrain.items() if kind in entering}
    costs, frontier = {goal: 0}, [(unseen.pop(goal, 1), goal)]
    while frontier:
        cost, place = heappop(frontier)
        for near in map(place.step, HEADINGS):
            if near in unseen:
                costs[near] = cost
                heappush(frontier, (cost + unseen.pop(near), near))
    return costs
