"""Places and headings. x runs east and y north, in feet, and headings clockwise from north."""

import math
from typing import Annotated, Self

from msgspec import Meta, Struct

HEADINGS = 16
HALF_CIRCLE = HEADINGS // 2
PORT, STARBOARD = -1, 1
FURTHEST = 100_000
NEGLIGIBLE = 1e-6
"""Feet or degrees that are only the error of arithmetic."""

POINTS = (
    *("north", "north-north-east", "north-east", "east-north-east"),
    *("east", "east-south-east", "south-east", "south-south-east"),
    *("south", "south-south-west", "south-west", "west-south-west"),
    *("west", "west-north-west", "north-west", "north-north-west"),
)

Heading = Annotated[int, Meta(ge=0, lt=HEADINGS)]
Coordinate = Annotated[float, Meta(ge=-FURTHEST, le=FURTHEST)]
Place = tuple[Coordinate, Coordinate]


class Pose(Struct, frozen=True):
    """Where the middle of a ship is, and which way she points."""

    x: float
    y: float
    heading: int

    @property
    def place(self) -> Place:
        return self.x, self.y

    def turned(self, headings: int) -> Self:
        return type(self)(self.x, self.y, (self.heading + headings) % HEADINGS)

    def moved(self, way: Place, feet: float) -> Self:
        """`way` is one foot long."""
        return type(self)(self.x + way[0] * feet, self.y + way[1] * feet, self.heading)

    def ahead(self, feet: float) -> Self:
        return self.moved(along(self.heading), feet)

    def own(self, place: Place) -> Place:
        """A place as so many feet to starboard of her, and so many ahead."""
        east, north = along(self.heading)
        dx, dy = place[0] - self.x, place[1] - self.y
        return dx * north - dy * east, dx * east + dy * north


def along(heading: float) -> Place:
    """One foot on a heading."""
    angle = math.tau * heading / HEADINGS
    return math.sin(angle), math.cos(angle)


def bearing(start: Place, end: Place) -> float:
    """In headings, with its fraction."""
    return math.atan2(end[0] - start[0], end[1] - start[1]) * HEADINGS / math.tau % HEADINGS


def turn_between(start: int, end: int) -> int:
    """The shorter way round, clockwise being positive."""
    return (end - start + HALF_CIRCLE) % HEADINGS - HALF_CIRCLE


def apart(one: int, other: int) -> int:
    return abs(turn_between(one, other))


def hand_name(turn: int) -> str:
    return "starboard" if turn > 0 else "port"


def in_feet(distance: float) -> str:
    """Rounded for display only: to a tenth when short, and otherwise whole. Halves go up."""
    return f"{round(distance + NEGLIGIBLE, 1 if distance < 100 else 0):,g} ft"
