"""The cheapest ways through a ship's waters, and the legs that sail them."""

import heapq
import math
from collections.abc import Callable, Iterator
from itertools import groupby, pairwise

from rules.voyage.captain.waters import Waters
from rules.voyage.course import MOST_LEGS, Leg
from rules.voyage.squares import Square, bearing, distance

_PATIENCE = 500
_STRAIGHTNESS = 0.2
"""Keeps her near the straight line, and spares the search most of its work."""


class Routes:
    """A search outward from one square."""

    def __init__(self, waters: Waters, start: Square) -> None:
        self.costs = {start: 0.0}
        self._waters = waters
        self._start = start
        self._came_from: dict[Square, Square] = {}

    def spread(self, patience: int, remaining: Callable[[Square], float]) -> Iterator[Square]:
        """Squares in order of their cost, and of what is thought to remain from them."""
        costs = self.costs
        done: set[Square] = set()
        frontier = [(0.0, self._start)]
        while frontier and len(done) < patience:
            _, square = heapq.heappop(frontier)
            if square in done:
                continue
            done.add(square)
            yield square

            came_from = self._came_from.get(square, self._waters.came_from)
            for onward, toll in self._waters.steps_from(square, came_from):
                cost = costs[square] + toll
                if onward not in done and cost < costs.get(onward, math.inf):
                    costs[onward], self._came_from[onward] = cost, square
                    heapq.heappush(frontier, (cost + remaining(onward), onward))

    def way_to(self, square: Square) -> list[Square]:
        """The squares after the start."""
        way = []
        while square != self._start:
            way.append(square)
            square = self._came_from[square]
        return way[::-1]


def route(waters: Waters, start: Square, goal: Square, short_by: int = 0) -> list[Square]:
    """To within `short_by` of the goal. If the search runs out, to the nearest square found."""

    def remaining(square: Square) -> float:
        return distance(square, goal) + _STRAIGHTNESS * math.dist(square, goal)

    routes, reached = Routes(waters, start), []
    for square in routes.spread(_PATIENCE, remaining):
        if distance(square, goal) <= short_by:
            return routes.way_to(square)
        reached.append(square)
    return routes.way_to(min(reached, key=remaining))


def legs_along(start: Square, way: list[Square]) -> list[Leg]:
    directions = [bearing(one, other) for one, other in pairwise([start, *way])]
    legs = [Leg(direction, squares=len(list(run))) for direction, run in groupby(directions)]
    return legs[:MOST_LEGS]
