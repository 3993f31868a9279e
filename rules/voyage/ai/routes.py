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
from rules.voyage.model.coasts import ways_from
from rules.voyage.model.enums import HAZARDS, LANDS, Sightable, Terrain
from rules.voyage.model.knowledge import SideKnowledge
from rules.voyage.model.orders import MOST_LEGS, Leg
from rules.voyage.model.ship import HORIZON, Ship
from rules.voyage.model.squares import Square, bearing, distance, neighbours, within
from rules.voyage.model.tables import DAY_SIGHT
from rules.voyage.model.tiles import BLANK, Tiles, letter_at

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


class _Letters(dict[Square, str]):
    """The letter of any square: what a ship sees there or, failing that, what her chart shows."""

    def __init__(self, in_sight: dict[Square, str], chart: Tiles) -> None:
        super().__init__(in_sight)
        self._chart = chart

    def __missing__(self, square: Square) -> str:
        self[square] = letter = letter_at(self._chart, square)
        return letter


class Waters:
    """The land, hazards and costs that one ship believes in. A `wary` one keeps off coasts.

    A square is read from the chart only when it is first asked about, so a search costs no more on
    a large chart than on a small one.
    """

    def __init__(self, knowledge: SideKnowledge, ship: Ship, wake: Wake, wary: bool) -> None:
        self.reach = DAY_SIGHT[ship.height][Sightable.SMALL_ISLAND]
        """How far she is sure to see any coast."""
        self.came_from = ship.came_from

        self._chart = knowledge.chart
        self._in_sight = self._visible_terrain(ship)
        self._visits = Counter(wake.squares)
        self._wary = wary
        self._by_night = ship.by_night
        self._letters = _Letters(self._in_sight, self._chart)
        self._costs: dict[Square, float] = {}

    def _visible_terrain(self, ship: Ship) -> dict[Square, str]:
        seen: dict[Square, str] = {}
        for square in within(ship.square, HORIZON):
            if terrain := ship.sees(square):
                seen[square] = terrain
            elif distance(square, ship.square) <= self.reach and not ship.in_the_dark:
                seen[square] = Terrain.LAND  # Water so near would show, so it is inland.
        return seen

    def is_blank(self, square: Square) -> bool:
        """Return whether a square is neither charted nor in sight."""
        return self._letters[square] == BLANK

    def is_land(self, square: Square) -> bool:
        """Return whether she takes a square for land, by sight or by the chart."""
        return self._letters[square] in LANDS

    def is_seen_land(self, square: Square) -> bool:
        """Return whether her lookout can tell that a square is land."""
        return self._in_sight.get(square) in LANDS

    def is_inshore(self, square: Square) -> bool:
        """Return whether a square is beside land, and is not land itself."""
        return not self.is_land(square) and self._has_land(neighbours(square))

    def is_hazard(self, square: Square) -> bool:
        """Return whether the chart shows a hazard in a square.

        No hazard shows from afar, so here her lookout cannot correct the chart.
        """
        return letter_at(self._chart, square) in HAZARDS

    def steps_from(self, origin: Square, came_from: Square | None) -> list[tuple[Square, float]]:
        """Return each neighbour that might be open, with its cost."""
        around = neighbours(origin)
        if not (self.is_land(origin) or self._has_land(around)):
            return [(each, self._cost(each)) for each in around]
        charted = self._charted_ways(origin, came_from)
        return [
            (each, self._cost(each) + _GHOST * (each not in charted))
            for each in ways_from(origin, self.is_seen_land, came_from)
        ]

    def _has_land(self, squares: list[Square]) -> bool:
        """Return whether she takes any of some squares for land."""
        return not LANDS.isdisjoint(map(self._letters.__getitem__, squares))

    def _charted_ways(self, origin: Square, came_from: Square | None) -> list[Square]:
        """Return the steps that the chart allows. None leads from land into the unknown."""
        ways = ways_from(origin, self.is_land, came_from)
        return [each for each in ways if not self.is_blank(each)] if self.is_land(origin) else ways

    def _cost(self, square: Square) -> float:
        """Return the cost of a step into a square."""
        if square not in self._costs:
            revisits = max(0, self._visits.get(square, 0) - 2)
            self._costs[square] = 1 + (self._danger(square) + _REVISIT * revisits)
        return self._costs[square]

    def _danger(self, square: Square) -> float:
        """Return what a hazard or a coast adds to the cost of a step into a square."""
        if self.is_hazard(square):
            return _HAZARD
        if self.is_land(square):
            return _COAST + _HAZARD * self._by_night
        if not self.is_inshore(square):
            return 0.0
        return _BEHIND_A_COAST if self.is_blank(square) else _LEE_SHORE * self._wary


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
