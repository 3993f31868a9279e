"""Where a ship could go over several rounds."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from heapq import heappop, heappush

from rules.core.hexes import HEADINGS, Hex
from rules.scalawag.board import Board
from rules.scalawag.movement import BACKWARD, FORWARD, Waters, after, entry_restriction
from rules.scalawag.ship import Ship
from rules.scalawag.tables import COSTS
from rules.scalawag.terms import ShipClass


def line_of(ship: Ship, waters: Waters) -> Iterator[Hex]:
    """Yield her own hex, and those ahead and astern of it as far as the way is clear."""
    yield ship.hex
    for step in (FORWARD, BACKWARD):
        pose = after(ship.pose, step)
        while not entry_restriction(ship, pose.hex, waters):
            yield pose.hex
            pose = after(pose, step)


@lru_cache(maxsize=64)
def ways_to(board: Board, ship_class: ShipClass, goal: Hex) -> Mapping[Hex, int]:
    """The points that it costs to reach a hex from each of the others, but for turning."""
    entering = COSTS[ship_class].entering
    unseen = {place: entering[kind] for place, kind in board.terrain.items() if kind in entering}
    way, frontier = {goal: 0}, [(unseen.pop(goal, 1), goal)]
    while frontier:
        cost, place = heappop(frontier)
        for near in map(place.step, HEADINGS):
            if near in unseen:
                way[near] = cost
                heappush(frontier, (cost + unseen.pop(near), near))
    return way
