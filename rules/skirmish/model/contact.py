"""The geometry of hulls: the gaps between them, and where one first touches another or the land."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

import shapely
from shapely import LineString, Polygon
from shapely.affinity import affine_transform
from shapely.geometry.base import BaseGeometry

from rules.skirmish.model.compass import Place, Pose, along
from rules.skirmish.model.ship import Sighting
from rules.skirmish.model.shore import Shore, shapes_of

OUTLINE = (
    (0, 0.5),
    (0.5, 0.25),
    (0.5, -0.38),
    (0.3, -0.5),
    (-0.3, -0.5),
    (-0.5, -0.38),
    (-0.5, 0.25),
)
"""A hull's corners, clockwise from the stem, in shares of her beam and her length."""
CLEARANCE = 0.01
"""The feet by which she stops short of a touch, which leaves her free to move away."""
TOUCHING = 1.0
"""The feet within which she lies against something, and so fends off from it to turn."""
_SWING_STEPS = 8
_FENDING_STEP = 0.5


@dataclass(frozen=True)
class Touch:
    """Where a ship meets something."""

    place: Place
    ship: Sighting | None
    """The ship that she meets, or None for the land."""


@dataclass(frozen=True)
class Obstacle:
    """Another ship's hull or, with no `ship`, the land."""

    shape: BaseGeometry
    ship: Sighting | None = None

    @property
    def name(self) -> str:
        """Return what a message calls it."""
        return self.ship.name if self.ship else "the land"


def corners(ship: Sighting, pose: Pose) -> list[Place]:
    """Return the corners of her hull at a pose."""
    return _corners(ship.length, ship.beam, pose.place, pose.heading)


def _corners(length: int, beam: int, middle: Place, heading: float) -> list[Place]:
    east, north = along(heading)
    return [
        (
            middle[0] + across * beam * north + ahead * length * east,
            middle[1] - across * beam * east + ahead * length * north,
        )
        for across, ahead in OUTLINE
    ]


def hull_of(ship: Sighting) -> Polygon:
    """Return her hull as a polygon."""
    return _polygon(tuple(corners(ship, ship.pose)))


@lru_cache(maxsize=512)
def _polygon(points: tuple[Place, ...]) -> Polygon:
    return Polygon(points)


def gap(one: Sighting, other: Sighting) -> float:
    """Return the feet of water between two hulls, which is how every range is measured."""
    return hull_of(one).distance(hull_of(other))


def least_gap(ship: Sighting, track: Sequence[Pose], other: Sighting) -> float:
    """Return the least gap to another ship as she goes along a track.

    She turns at the end of each stretch.
    """
    stretches = [
        corners(ship, start) + corners(ship, Pose(end.x, end.y, start.heading))
        for start, end in zip(track, [*track[1:], track[-1]], strict=True)
    ]
    hull = hull_of(other)
    return min(shapely.multipoints(each).convex_hull.distance(hull) for each in stretches)


def radius(ship: Sighting) -> float:
    """Return a distance from her middle that no part of her is beyond."""
    return math.hypot(ship.length, ship.beam) / 2


def obstacles_near(
    ship: Sighting, feet: float, shore: Shore, others: Sequence[Sighting]
) -> list[Obstacle]:
    """Return all that she could touch by going no more than so many feet."""
    x, y, reach = ship.pose.x, ship.pose.y, feet + radius(ship) + TOUCHING
    near = [
        Obstacle(hull_of(other), other)
        for other in others
        if other.id != ship.id
        and other.is_afloat
        and math.dist((x, y), other.pose.place) <= reach + radius(other)
    ]
    land = shapes_of(shore).land
    if land.distance(shapely.Point(x, y)) <= reach:
        around = shapely.box(x - reach, y - reach, x + reach, y + reach)
        near.append(Obstacle(land.intersection(around)))
    return near


def lies_on(ship: Sighting, shore: Shore, others: Sequence[Sighting]) -> Obstacle | None:
    """Return an obstacle that her hull overlaps, or None if she is clear."""
    hull = hull_of(ship)
    near = obstacles_near(ship, 0, shore, others)
    return next((each for each in near if each.shape.intersects(hull)), None)


def clear_run(
    ship: Sighting, unit: Place, feet: float, obstacles: Sequence[Obstacle]
) -> tuple[float, Touch | None]:
    """Return how far she gets along a vector that is one foot long, and what stops her."""
    if not obstacles:
        return feet, None

    start, end = corners(ship, ship.pose), corners(ship, ship.pose.moved(unit, feet + CLEARANCE))
    swept = shapely.multipoints(start + end).convex_hull
    meetings = [
        (_run_to(place, start, unit), place, obstacle)
        for obstacle in obstacles
        if obstacle.shape.intersects(swept)
        for place in _first_places(obstacle.shape.intersection(swept), start, end)
    ]
    if not meetings:
        return feet, None

    run, _, obstacle = min(meetings, key=lambda meeting: meeting[0])
    places = [at for each, at, met in meetings if met is obstacle and each < run + CLEARANCE]
    return max(0, run - CLEARANCE), Touch(_middle(places), obstacle.ship)


def _first_places(met: BaseGeometry, start: list[Place], end: list[Place]) -> list[Place]:
    """Return the places at which her hull might first meet an obstacle.

    Either a corner of the obstacle meets her side, or a corner of hers meets its side.
    """
    tracks = shapely.multilinestrings([LineString(pair) for pair in zip(start, end, strict=True)])
    places: list[Place] = shapely.get_coordinates([met, met.intersection(tracks)]).tolist()
    return places


def _run_to(place: Place, hull: list[Place], unit: Place) -> float:
    """Return how far a convex hull goes before it covers a place that is in its path."""
    runs = [0.0]
    for (x, y), (next_x, next_y) in zip(hull, [*hull[1:], hull[0]], strict=True):
        outward = y - next_y, next_x - x
        closing = outward[0] * unit[0] + outward[1] * unit[1]
        if closing > CLEARANCE:
            runs.append((outward[0] * (place[0] - x) + outward[1] * (place[1] - y)) / closing)
    return max(runs)


def _middle(places: list[Place]) -> Place:
    """Return the point halfway between the outermost places, for when flat sides meet."""
    one = max(places, key=partial(math.dist, places[0]))
    other = max(places, key=partial(math.dist, one))
    return (one[0] + other[0]) / 2, (one[1] + other[1]) / 2


@dataclass(frozen=True)
class Swing:
    """Where she is as she turns or, with a `touch`, where she stops instead."""

    pose: Pose
    touch: Touch | None = None


def swing(ship: Sighting, hand: int, obstacles: Sequence[Obstacle]) -> Swing | None:
    """Return how a turn of one heading goes among obstacles, or None if she is wedged.

    She fends off from what she already touches.
    """
    if not obstacles:
        return Swing(ship.pose)

    hull, swept = hull_of(ship), _swept_by_turn(ship, ship.pose, hand)
    met = sorted(
        (each for each in obstacles if each.shape.intersects(swept)),
        key=lambda each: each.shape.distance(hull),
    )
    if not met:
        return Swing(ship.pose)
    if met[0].shape.distance(hull) <= TOUCHING:
        return _fend_off(ship, hand, met[0], obstacles)

    toward = _direction(hull, met[0].shape.intersection(swept))
    run, touch = clear_run(ship, toward, radius(ship), obstacles)
    return Swing(ship.pose.moved(toward, run), touch)


def _swept_by_turn(ship: Sighting, pose: Pose, hand: int) -> BaseGeometry:
    east, north = along(pose.heading)
    from_north = _swept_from_north(ship.length, ship.beam, hand)
    return affine_transform(from_north, [north, east, -east, north, pose.x, pose.y])


@lru_cache(maxsize=128)
def _swept_from_north(length: int, beam: int, hand: int) -> BaseGeometry:
    """Return the area that a hull at the origin sweeps as it turns one heading from north.

    That is her hull before and after, and the sector that each corner passes over.
    """
    shares = (hand * step / _SWING_STEPS for step in range(_SWING_STEPS + 1))
    hulls = [_corners(length, beam, (0, 0), share) for share in shares]
    sectors = [[(0, 0), *arc] for arc in zip(*hulls, strict=True)]
    return shapely.union_all([Polygon(each) for each in (hulls[0], hulls[-1], *sectors)])


def _fend_off(
    ship: Sighting, hand: int, touched: Obstacle, obstacles: Sequence[Obstacle]
) -> Swing | None:
    """Return her pose when pushed straight off far enough to swing, or None if none is."""
    away = _direction(touched.shape, hull_of(ship))
    room, _ = clear_run(ship, away, radius(ship) / 2, obstacles)
    for step in range(1, math.floor(room / _FENDING_STEP) + 1):
        pose = ship.pose.moved(away, step * _FENDING_STEP)
        if can_swing(ship, pose, hand, obstacles):
            return Swing(pose)
    return None


def can_swing(ship: Sighting, pose: Pose, hand: int, obstacles: Sequence[Obstacle]) -> bool:
    """Return whether she could turn one heading at a pose without touching anything."""
    swept = _swept_by_turn(ship, pose, hand)
    return not any(each.shape.intersects(swept) for each in obstacles)


def touch_of(ship: Sighting, obstacle: Obstacle) -> Touch:
    """Return a touch at the place on an obstacle that is nearest to her."""
    x, y = shapely.shortest_line(obstacle.shape, hull_of(ship)).coords[0]
    return Touch((x, y), obstacle.ship)


def _direction(start: BaseGeometry, end: BaseGeometry) -> Place:
    """Return the vector, one foot long, across the narrowest water between two shapes."""
    (x, y), (to_x, to_y) = shapely.get_coordinates(shapely.shortest_line(start, end)).tolist()
    length = math.hypot(to_x - x, to_y - y) or 1
    return (to_x - x) / length, (to_y - y) / length
