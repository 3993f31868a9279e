"""What each square costs to sail through, and the cheapest ways from one to another.

Costs come from what a ship can see, and from a chart that may be wrong. A ghost is land or a place
that the chart shows where it is not, because the reckoning was out when it was charted.
"""

import heapq
import math
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import groupby, pairwise

from rules.voyage.ai.wake import Wake
from rules.voyage.model.coasts import can_pass
from rules.voyage.model.enums import HAZARDS, LANDS, Sightable, Terrain
from rules.voyage.model.knowledge import SideKnowledge
from rules.voyage.model.orders import MOST_LEGS, Leg
from rules.voyage.model.ship import HORIZON, Ship
from rules.voyage.model.squares import Square, bearing, distance, neighbours, within
from rules.voyage.model.tables import DAY_SIGHT
from rules.voyage.model.tiles import letters_of

_SEARCH_LIMIT = 500
_STRAIGHTNESS = 0.2
"""A weight that keeps her near the straight line, and spares the search most of its work."""

# Each cost is in squares of open water.
_GHOST = 7.0
"""The cost of a step that only the chart forbids."""
_COAST = 2.0
_HAZARD = 4.0
_BEHIND_A_COAST = 0.8
_LEE_SHORE = 0.3
_REVISIT = 0.5
"""The cost of each visit after the second, so that she gives up a way that leads nowhere."""


class Waters:
    """The land, hazards and costs that one ship believes in. A `wary` one keeps off coasts."""

    def __init__(self, knowledge: SideKnowledge, ship: Ship, wake: Wake, wary: bool) -> None:
        self.reach = DAY_SIGHT[ship.height][Sightable.SMALL_ISLAND]
        """How far she is sure to see any coast."""

        charted, in_sight = dict(letters_of(knowledge.chart)), self._visible_terrain(ship)
        self.letters = charted | in_sight
        self.seen_land = {square for square, letter in in_sight.items() if letter in LANDS}
        self.land = {square for square, letter in self.letters.items() if letter in LANDS}
        self.inshore = {each for square in self.land for each in neighbours(square)} - self.land
        # No hazard shows from afar, so here her lookout cannot correct the chart.
        self.hazards = {square for square, letter in charted.items() if letter in HAZARDS}
        self._costs = self._extra_costs(wake, wary, ship.by_night)
        self.came_from = ship.came_from

    def _visible_terrain(self, ship: Ship) -> dict[Square, str]:
        seen: dict[Square, str] = {}
        for square in within(ship.square, HORIZON):
            if terrain := ship.sees(square):
                seen[square] = terrain
            elif distance(square, ship.square) <= self.reach and not ship.in_the_dark:
                seen[square] = Terrain.LAND  # Water so near would show, so it is inland.
        return seen

    def _extra_costs(self, wake: Wake, wary: bool, by_night: bool) -> dict[Square, float]:
        """Return what each square adds to the cost of a step into it."""
        costs = dict.fromkeys(self.inshore, _LEE_SHORE if wary else 0.0)
        costs |= dict.fromkeys(self.inshore.difference(self.letters), _BEHIND_A_COAST)
        costs |= dict.fromkeys(self.land, _COAST + _HAZARD * by_night)
        costs |= dict.fromkeys(self.hazards, _HAZARD)
        for square, times in Counter(wake.squares).items():
            costs[square] = costs.get(square, 0.0) + _REVISIT * max(0, times - 2)
        return costs

    def is_blank(self, square: Square) -> bool:
        """Return whether a square is neither charted nor in sight."""
        return square not in self.letters

    def steps_from(self, origin: Square, came_from: Square | None) -> list[tuple[Square, float]]:
        """Return each neighbour that might be open, with its cost."""
        costs = self._costs
        if origin not in self.inshore and origin not in self.land:
            return [(each, 1 + costs.get(each, 0.0)) for each in neighbours(origin)]
        return [
            (each, 1 + costs.get(each, 0.0) + _GHOST * self._seems_barred(origin, each, came_from))
            for each in neighbours(origin)
            if can_pass(origin, each, self.seen_land.__contains__, came_from)
        ]

    def _seems_barred(self, origin: Square, target: Square, came_from: Square | None) -> bool:
        """Return whether the chart forbids a step, or it leads from land into the unknown."""
        if origin in self.land and self.is_blank(target):
            return True
        return not can_pass(origin, target, self.land.__contains__, came_from)


class RouteSearch:
    """A search outward from one square."""

    def __init__(self, waters: Waters, start: Square) -> None:
        self.costs = {start: 0.0}
        self._waters = waters
        self._start = start
        self._came_from: dict[Square, Square] = {}

    def spread(self, search_limit: int, remaining: Callable[[Square], float]) -> Iterator[Square]:
        """Yield squares in order of their cost plus what is thought to remain from them."""
        costs = self.costs
        done: set[Square] = set()
        frontier = [(0.0, self._start)]
        while frontier and len(done) < search_limit:
            _, square = heapq.heappop(frontier)
            if square in done:
                continue
            done.add(square)
            yield square

            came_from = self._came_from.get(square, self._waters.came_from)
            for onward, extra in self._waters.steps_from(square, came_from):
                cost = costs[square] + extra
                if onward not in done and cost < costs.get(onward, math.inf):
                    costs[onward], self._came_from[onward] = cost, square
                    heapq.heappush(frontier, (cost + remaining(onward), onward))

    def way_to(self, square: Square) -> list[Square]:
        """Return the squares after the start on the cheapest way found to a square."""
        way = []
        while square != self._start:
            way.append(square)
            square = self._came_from[square]
        return way[::-1]


def find_route(waters: Waters, start: Square, goal: Square, short_by: int = 0) -> list[Square]:
    """Return the cheapest way to within `short_by` squares of the goal.

    If the search runs out, the way leads to the nearest square found.
    """

    def remaining(square: Square) -> float:
        return distance(square, goal) + _STRAIGHTNESS * math.dist(square, goal)

    routes, reached = RouteSearch(waters, start), []
    for square in routes.spread(_SEARCH_LIMIT, remaining):
        if distance(square, goal) <= short_by:
            return routes.way_to(square)
        reached.append(square)
    return routes.way_to(min(reached, key=remaining))


def legs_along(start: Square, way: list[Square]) -> list[Leg]:
    """Return the legs by compass that sail a way, up to as many as a course may have."""
    directions = [bearing(one, other) for one, other in pairwise([start, *way])]
    legs = [Leg(direction, squares=len(list(run))) for direction, run in groupby(directions)]
    return legs[:MOST_LEGS]
