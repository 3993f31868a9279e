"""Finding a way by water."""

import heapq
import math

from rules.voyage.coasts import IsLand, can_pass
from rules.voyage.squares import Square, distance, neighbours

_SLIGHTLY = 0.01
"""Breaks ties in favour of the straightest way."""


def find_way(
    start: Square, came_from: Square | None, goal: Square, is_land: IsLand, patience: int
) -> list[Square]:
    """Return the squares after `start`, of which only the goal can be land.

    If the search runs out, they lead to the nearest square found.
    """

    def remaining(square: Square) -> float:
        return distance(square, goal) + _SLIGHTLY * math.dist(square, goal)

    previous = {start: start}
    frontier = [(remaining(start), 0, start)]
    while frontier and goal not in previous and len(previous) < patience:
        _, steps, square = heapq.heappop(frontier)
        for onward in neighbours(square):
            is_open = onward not in previous and (onward == goal or not is_land(onward))
            # The start is the only square of land that is left, so `came_from` bears on no other.
            if is_open and can_pass(square, onward, is_land, came_from):
                previous[onward] = square
                heapq.heappush(frontier, (steps + 1 + remaining(onward), steps + 1, onward))

    way = [min(previous, key=remaining)]
    while way[-1] != start:
        way.append(previous[way[-1]])
    return way[-2::-1]
