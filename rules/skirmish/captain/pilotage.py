"""The captain's chart: how far off the land is, and the way round it."""

import heapq
import math
from functools import lru_cache

import shapely
from shapely import LineString, Point

from rules.core.structs import cache_by_identity
from rules.skirmish.compass import Place
from rules.skirmish.shore import Shore, shapes_of

_SOUNDING = 6
"""Feet between the places whose distance from the land is remembered."""
_BERTH, _ROUGHLY = 60, 18
"""The feet by which she rounds the land, and how far that may be out."""
_MOST_CORNERS = 24


class Chart:
    def __init__(self, shore: Shore) -> None:
        shapes = shapes_of(shore)
        self._land, self._coasts = shapes.land, shapes.coasts
        self._is_open = self._land.is_empty
        self._sounding = lru_cache(maxsize=20_000)(self._sound)

        outline = self._land.buffer(_BERTH, quad_segs=2).simplify(_ROUGHLY)
        self._corners = sorted({(x, y) for x, y in shapely.get_coordinates(outline).tolist()})

    def offing(self, x: float, y: float) -> float:
        """The feet to the nearest land, roughly."""
        if self._is_open:
            return math.inf
        return self._sounding(round(x / _SOUNDING), round(y / _SOUNDING))

    def _sound(self, column: int, row: int) -> float:
        return self._land.distance(Point(column * _SOUNDING, row * _SOUNDING))

    def is_clear(self, start: Place, end: Place) -> bool:
        return self._is_open or not self._land.intersects(LineString([start, end]))

    def coast_between(self, start: Place, end: Place) -> bool:
        return not self._is_open and self._coasts.intersects(LineString([start, end]))

    def next_mark(self, start: Place, end: Place) -> Place:
        """The first corner on the shortest way round the land, or else the end itself."""
        if self.is_clear(start, end):
            return end

        def detour(by: Place) -> float:
            return math.dist(start, by) + math.dist(by, end)

        ahead = (each for each in self._corners if math.dist(start, each) > _BERTH)
        return self._first_of_route(start, end, heapq.nsmallest(_MOST_CORNERS, ahead, key=detour))

    def _first_of_route(self, start: Place, end: Place, corners: list[Place]) -> Place:
        """An A* search, which tests a leg against the land only when its turn comes."""
        left = {*corners, end}
        legs = [(math.dist(start, to) + math.dist(to, end), 0.0, start, to, to) for to in left]
        heapq.heapify(legs)
        while legs:
            _, sailed, last, here, first = heapq.heappop(legs)
            if here not in left or not self.is_clear(last, here):
                continue
            if here == end:
                return first

            left.remove(here)
            sailed += math.dist(last, here)
            for to in left:
                whole = sailed + math.dist(here, to) + math.dist(to, end)
                heapq.heappush(legs, (whole, sailed, here, to, first))
        return end


@cache_by_identity(most=8)
def chart_of(shore: Shore) -> Chart:
    return Chart(shore)
