"""Where a captain makes for, and her way there round the land and other hulls.

She goes after the enemy, away from her, or in search of her.
"""

import heapq
import math
from functools import lru_cache

import shapely
from msgspec.structs import replace
from shapely import LineString, Point

from rules.core.structs import cache_by_identity
from rules.skirmish.ai.handling import Handling, Turns
from rules.skirmish.ai.situation import Situation, predict_pose, vector_between
from rules.skirmish.model.compass import HEADINGS, Place, along, bearing
from rules.skirmish.model.contact import radius
from rules.skirmish.model.ship import Ship, Sighting
from rules.skirmish.model.shore import Shore, shapes_of

_GRID = 6
"""The feet between the places whose distance from the land is cached."""
_BERTH, _BERTH_TOLERANCE = 60, 18
"""The feet by which she rounds the land, and how far that may be out."""
_MOST_CORNERS = 24

_FAR = 900
_LONGEST_LEAD = 4
"""The most rounds by which she steers ahead of an enemy."""
_SHARE_OF_THE_LEAD = 0.4
_ROUNDS_OF_FLIGHT = 8, 20
"""She looks to the near future too, so as not to flee past the enemy's guns."""
_FEET_CHECKED_FOR_LAND = range(100, 500, 40)
_COST_OF_PASSING_CLOSE = 60
"""What passing close to the land costs, in feet of her lead."""
_GIVING_WAY = 150
"""The feet at which she begins to steer round another hull."""
_ROUNDS_TO_FOLLOW_A_SIGHTING = 8
_SEARCH_ROUNDS, _SEARCH_HEADINGS, _SEARCH_FEET = 8, 5, 350
"""In a search she makes for a place so many feet off, whose bearing shifts every few rounds."""


class Chart:
    """A shore as a captain uses it: how far off the land is, and the way round it."""

    def __init__(self, shore: Shore) -> None:
        shapes = shapes_of(shore)
        self._land, self._coasts = shapes.land, shapes.coasts
        self._is_open = self._land.is_empty
        self._cached_distance = lru_cache(maxsize=20_000)(self._distance_to_land)

        outline = self._land.buffer(_BERTH, quad_segs=2).simplify(_BERTH_TOLERANCE)
        self._corners = sorted({(x, y) for x, y in shapely.get_coordinates(outline).tolist()})

    def offing(self, x: float, y: float) -> float:
        """Return roughly the feet to the nearest land."""
        if self._is_open:
            return math.inf
        return self._cached_distance(round(x / _GRID), round(y / _GRID))

    def _distance_to_land(self, column: int, row: int) -> float:
        return self._land.distance(Point(column * _GRID, row * _GRID))

    def is_clear(self, start: Place, end: Place) -> bool:
        """Return whether a straight line meets neither a coast nor a rock."""
        return self._is_open or not self._land.intersects(LineString([start, end]))

    def coast_between(self, start: Place, end: Place) -> bool:
        """Return whether a coast, which stops shot, lies between two places."""
        return not self._is_open and self._coasts.intersects(LineString([start, end]))

    def next_mark(self, start: Place, end: Place) -> Place:
        """Return the first corner on the shortest way round the land, or else the end itself."""
        if self.is_clear(start, end):
            return end

        def detour(by: Place) -> float:
            return math.dist(start, by) + math.dist(by, end)

        ahead = (each for each in self._corners if math.dist(start, each) > _BERTH)
        return self._first_of_route(start, end, heapq.nsmallest(_MOST_CORNERS, ahead, key=detour))

    def _first_of_route(self, start: Place, end: Place, corners: list[Place]) -> Place:
        """Return the first corner on the shortest route, by an A* search.

        A leg is tested against the land only when its turn comes.
        """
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
    """Return the chart of a shore."""
    return Chart(shore)


def pursuit_mark(situation: Situation, handling: Handling, chart: Chart) -> Place:
    """Return where to steer to cut off the nearest enemy, or to look for one."""
    if not situation.enemies:
        return _search_mark(situation)

    enemy = situation.enemies[0]
    rounds = handling.rounds_for(vector_between(situation.ship.pose.place, enemy.pose.place))
    lead = min(rounds * _SHARE_OF_THE_LEAD, _LONGEST_LEAD)
    ahead = predict_pose(enemy, situation.sea, lead).place
    return ahead if chart.is_clear(enemy.pose.place, ahead) else enemy.pose.place


def _search_mark(situation: Situation) -> Place:
    """Return where to look for the enemy: along the last sighting, and then about it."""
    view, centre = situation.view, (0.0, 0.0)
    marks = [mark for mark in view.last_seen.values() if mark.side != situation.ship.side]
    if latest := max(marks, key=lambda mark: mark.round, default=None):
        centre, age = latest.pose.place, view.turn - latest.round
        is_there = math.dist(situation.ship.pose.place, centre) < situation.ship.length
        if age <= _ROUNDS_TO_FOLLOW_A_SIGHTING and not is_there:
            return latest.pose.ahead(age * situation.ship.design.speed / 2).place

    stretch = view.turn // _SEARCH_ROUNDS
    east, north = along(stretch * _SEARCH_HEADINGS)
    feet = _SEARCH_FEET if stretch else 0
    return centre[0] + east * feet, centre[1] + north * feet


def escape_mark(situation: Situation, handling: Handling, chart: Chart, turns: Turns) -> Place:
    """Return a place far off in the direction in which she would gain most.

    She prefers any direction that has no coast in the way.
    """
    pose, sea = situation.ship.pose, situation.sea_ahead
    pursuers = [(each.pose.place, Handling(each, sea)) for each in _pursuers(situation)]

    def far_off(direction: int) -> Place:
        return pose.moved(along(direction), _FAR).place

    def lead(direction: int, rounds: int) -> float:
        feet = max(0, rounds - turns[direction]) / handling.rounds_for(along(direction))
        place = pose.moved(along(direction), feet).place
        return min((_short_of(place, rounds, *pursuer) for pursuer in pursuers), default=feet)

    def is_narrow(direction: int) -> bool:
        places = (pose.moved(along(direction), feet).place for feet in _FEET_CHECKED_FOR_LAND)
        return any(chart.offing(*place) < situation.ship.length for place in places)

    def merit(direction: int) -> tuple[bool, float]:
        is_open = not chart.coast_between(pose.place, far_off(direction))
        leads = sum(lead(direction, rounds) for rounds in _ROUNDS_OF_FLIGHT)
        return is_open, leads - _COST_OF_PASSING_CLOSE * is_narrow(direction)

    return far_off(max(sorted(turns), key=merit))


def _short_of(place: Place, rounds: int, start: Place, pursuer: Handling) -> float:
    """Return the feet that a pursuer would still have to go to a place, after so many rounds."""
    needed = max(1, pursuer.rounds_for(vector_between(start, place)))
    return math.dist(start, place) * (1 - rounds / needed)


def _pursuers(situation: Situation) -> list[Ship]:
    """Return the enemies that she flees, each feared to be at least as fast as she is.

    If none is in sight, they are taken to be where they were last seen.
    """
    ship = situation.ship
    if not situation.enemies:
        marks = (mark for mark in situation.view.last_seen.values() if mark.side != ship.side)
        return [replace(ship, pose=mark.pose) for mark in marks]

    return [
        replace(each, design=replace(each.design, speed=max(each.design.speed, ship.design.speed)))
        for each in situation.enemies
    ]


def mark_clear_of(hulls: list[Sighting], ship: Ship, mark: Place) -> Place:
    """Return the mark, or one as far off that takes her past the nearest hull in the way."""
    place = ship.pose.place
    course, feet = bearing(place, mark), math.dist(place, mark)
    for hull in sorted(hulls, key=lambda each: math.dist(place, each.pose.place)):
        off, toward = math.dist(place, hull.pose.place), bearing(place, hull.pose.place)
        berth = math.asin(min(1, (radius(hull) + radius(ship)) / off)) * HEADINGS / math.tau
        if off < min(feet, _GIVING_WAY) and abs(math.remainder(course - toward, HEADINGS)) < berth:
            hand = math.remainder(ship.pose.heading - toward, HEADINGS)
            return ship.pose.moved(along(toward + math.copysign(berth, hand)), feet).place
    return mark
