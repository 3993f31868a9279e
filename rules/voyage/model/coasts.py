"""Where the coast lets a ship go, and how she finds a way round it.

No ship crosses land, however narrow. A ship in a square of land lies on the side of it that she
came from. `came_from` is the neighbouring square that she left, or None if she was put where she
is.
"""

import heapq
import math
from collections.abc import Callable
from itertools import takewhile

from rules.voyage.model.squares import Direction, Square, bearing, distance, neighbours

IsLand = Callable[[Square], bool]
_TIE_BREAK = 0.01
"""The weight that breaks ties in favour of the straightest way."""


def can_pass(
    origin: Square, target: Square, is_land: IsLand, came_from: Square | None = None
) -> bool:
    """Return whether a ship can move to a neighbouring square."""
    if is_land(origin):
        return target in ways_off(origin, is_land, came_from)
    return not is_closed_diagonal(origin, target, is_land)


def ways_from(origin: Square, is_land: IsLand, came_from: Square | None) -> list[Square]:
    """Return every neighbouring square that a ship can move to, clockwise from north."""
    if is_land(origin):
        return ways_off(origin, is_land, came_from)
    return [each for each in neighbours(origin) if not is_closed_diagonal(origin, each, is_land)]


def is_closed_diagonal(origin: Square, target: Square, is_land: IsLand) -> bool:
    """Return whether a step would slip between two squares of land that meet at a corner."""
    diagonal = origin[0] != target[0] and origin[1] != target[1]
    return diagonal and is_land((origin[0], target[1])) and is_land((target[0], origin[1]))


def ways_off(coast: Square, is_land: IsLand, came_from: Square | None) -> list[Square]:
    """Return the water that a ship can leave a square of land for.

    It is the water that joins, round that square, the water that she came from. If she came from
    nowhere, or all of that water has since been painted over, it is any water.
    """
    ring = neighbours(coast)
    water = [s for s in ring if not is_land(s) and not is_closed_diagonal(coast, s, is_land)]
    if came_from is None:
        return water

    index = ring.index(came_from)
    clockwise = ring[index + 1 :] + ring[:index]
    joined = {came_from}
    for way_round in (clockwise, clockwise[::-1]):
        joined.update(takewhile(lambda square: not is_land(square), way_round))
    return [square for square in water if square in joined] or water


def side_of_neck(square: Square, is_land: IsLand, came_from: Square | None) -> Direction | None:
    """Return which way a ship's own water lies, if the land that she is on cuts her off from other.

    It is the middle of that water, so it does not tell which square of it she came from.
    """
    own = ways_off(square, is_land, came_from) if is_land(square) else []
    if not own or own == ways_off(square, is_land, None):
        return None

    def spread(middle: Square) -> int:
        return sum((middle[0] - x) ** 2 + (middle[1] - y) ** 2 for x, y in own)

    return bearing(square, min(own, key=spread))


def are_parted(one: Direction | None, other: Direction | None) -> bool:
    """Return whether a neck of land parts two ships in its square, given the side of each."""
    return one is not None and other is not None and one != other


def find_way(
    start: Square, came_from: Square | None, goal: Square, is_land: IsLand, search_limit: int
) -> list[Square]:
    """Return the squares of a way by water after `start`. Only the goal can be land.

    If the search passes `search_limit` squares, or has nowhere left to look, the way leads to the
    nearest square found.
    """

    def remaining(square: Square) -> float:
        return distance(square, goal) + _TIE_BREAK * math.dist(square, goal)

    previous = {start: start}
    frontier = [(remaining(start), 0, start)]
    while frontier and goal not in previous and len(previous) < search_limit:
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
