"""Finding a way by water."""

import heapq
import math
from collections.abc import Callable

from rules.voyage.movement import IsLand, can_pass
from rules.voyage.squares import Square, distance, neighbours

_SLIGHTLY = 0.01
"""Breaks ties in favour of the straightest way."""


def find_way(
    start: Square, goal: Square, is_land: IsLand, shuns: Callable[[Square], bool], patience: int
) -> list[Square]:
    """The squares after `start`. If the search runs out, they lead to the nearest one found."""

    def remaining(square: Square) -> float:
        return distance(square, goal) + _SLIGHTLY * math.dist(square, goal)

    came_from = {start: start}
    frontier = [(remaining(start), 0, start)]
    while frontier and goal not in came_from and len(came_from) < patience:
        _, steps, square = heapq.heappop(frontier)
        for onward in neighbours(square):
            is_open = onward not in came_from and (onward == goal or not shuns(onward))
            if is_open and can_pass(square, onward, is_land):
                came_from[onward] = square
                heapq.heappush(frontier, (steps + 1 + remaining(onward), steps + 1, onward))

    way = [min(came_from, key=remaining)]
    while way[-1] != start:
        way.append(came_from[way[-1]])
    return way[-2::-1]
