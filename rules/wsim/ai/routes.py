"""How long it takes to get somewhere, allowing for wind and land, and where to seek an enemy."""

from collections.abc import Callable
from functools import lru_cache
from heapq import heappop, heappush
from math import inf

from rules.core.hexes import HEADINGS, ORIGIN, Hex, turned
from rules.wsim.model.position import Position
from rules.wsim.model.ship import Ship
from rules.wsim.play.view import View

_MOST_HEXES_SEARCHED = 1000
_MOST_HEXES_TO_A_WAYPOINT = 12
_LEAST_SPEED = 0.25
"""The speed credited to a heading with no allowance, since the wind may change."""

_TURNS_TO_TRUST_A_SIGHTING = 6
_TURNS_ON_A_LEG = 4
_SEARCH_RADIUS = 8


def turns_to_reach(start: Position, goal: Hex, speeds: tuple[int, ...]) -> float:
    """Return the turns that she needs to reach a hex, with those speeds on each heading."""
    return _turns_to_reach(start.heading, goal.minus(start.bow), speeds)


@lru_cache(maxsize=8192)
def _turns_to_reach(heading: int, offset: Hex, speeds: tuple[int, ...]) -> float:
    """Return the turns taken by the quickest pair of legs, which to windward means a tack."""
    best = inf
    for first in HEADINGS:
        for second in (turned(first, 1), turned(first, 2)):
            one, other = _legs(offset, first, second)
            if one >= 0 and other >= 0:
                legs = [leg for leg in ((first, one), (second, other)) if leg[1]]
                for order in (legs, legs[::-1]):
                    best = min(best, _turns_to_sail(heading, order, speeds))
    return best


def _legs(offset: Hex, first: int, second: int) -> tuple[int, int]:
    """Return the hexes to sail on each of two headings, the second 60° or 120° to starboard."""
    one, other = ORIGIN.step(first), ORIGIN.step(second)
    return offset.q * other.r - offset.r * other.q, one.q * offset.r - one.r * offset.q


def _turns_to_sail(heading: int, legs: list[tuple[int, int]], speeds: tuple[int, ...]) -> float:
    turns = 0.0
    for course, hexes in legs:
        turns += _turns_to_come_round(heading, course, speeds) + hexes / (
            speeds[course] or _LEAST_SPEED
        )
        heading = course
    return turns


@lru_cache(maxsize=4096)
def _turns_to_come_round(heading: int, course: int, speeds: tuple[int, ...]) -> float:
    """Return the game turns spent in changing from one heading to another.

    Each 60° costs a point, or the whole move where she has no more.
    """
    return min(
        sum(
            1 / max(1, speeds[turned(heading, way * n)])
            for n in range(way * (course - heading) % 6)
        )
        for way in (1, -1)
    )


@lru_cache(maxsize=1024)
def waypoint(start: Position, goal: Hex, speeds: tuple[int, ...], land: frozenset[Hex]) -> Hex:
    """Return the goal itself, or a hex on the way round whatever land lies between."""
    if not land or _is_open_water(start.bow, goal, land):
        return goal
    route = _route(start, goal, speeds, land)[:_MOST_HEXES_TO_A_WAYPOINT]
    return next((spot for spot in reversed(route) if _is_open_water(start.bow, spot, land)), goal)


def _is_open_water(start: Hex, end: Hex, land: frozenset[Hex]) -> bool:
    """Return whether the straight line between two hexes, roughly drawn, is clear of land."""
    (q, r), hexes = end.minus(start), start.distance(end)
    line = (Hex(round(q * n / hexes), round(r * n / hexes)) for n in range(1, hexes))
    return not any(start.plus(spot) in land for spot in line)


def _route(start: Position, goal: Hex, speeds: tuple[int, ...], land: frozenset[Hex]) -> list[Hex]:
    """Return the hexes after her own on a quick way by water, or none if none is soon found."""
    paces = [1 / (speed or _LEAST_SPEED) for speed in speeds]
    came_from: dict[Hex, Hex] = {}
    frontier = [(0.0, 0.0, start.bow, start.heading, start.bow)]
    while frontier and goal not in came_from and len(came_from) < _MOST_HEXES_SEARCHED:
        _, turns, here, heading, last = heappop(frontier)
        if here in came_from:
            continue
        came_from[here] = last
        for course, pace in enumerate(paces):
            if (spot := here.step(course)) not in land and spot not in came_from:
                then = turns + _turns_to_come_round(heading, course, speeds) + pace
                at_best = then + spot.distance(goal) * min(paces)
                heappush(frontier, (at_best, then, spot, course, here))

    route = []
    while goal in came_from and goal != start.bow:
        route.append(goal)
        goal = came_from[goal]
    return route[::-1]


def search_merit(view: View, ship: Ship) -> Callable[[Position], float]:
    """Return a function that scores where she ends her move, with no enemy in sight.

    At anchor she keeps still, with her guns ready.
    """
    if ship.at_anchor:
        return lambda end: float(end == ship.position)
    goal, speeds = _search_goal(view, ship), view.particulars[ship.id].allowances
    return lambda end: speeds[end.heading] / 2 - end.bow.distance(goal)


def _search_goal(view: View, ship: Ship) -> Hex:
    """Return where an enemy was lately seen, or else a hex on a circuit of the chart's middle."""
    marks = (mark for mark in view.last_seen.values() if mark.side != ship.side)
    latest = max(marks, key=lambda mark: mark.turn, default=None)
    if latest and view.turn - latest.turn <= _TURNS_TO_TRUST_A_SIGHTING:
        return latest.position.bow
    return ORIGIN.step(view.turn // _TURNS_ON_A_LEG % 6, _SEARCH_RADIUS)
