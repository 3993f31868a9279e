"""Places and headings.

x runs east and y north, in feet. Headings run clockwise from north.
"""

import math
from typing import Annotated, Self

from msgspec import Meta, Struct

HEADINGS = 16
HALF_CIRCLE = HEADINGS // 2
PORT, STARBOARD = -1, 1
FURTHEST = 100_000
NEGLIGIBLE = 1e-6
"""A difference in feet or degrees that is only a rounding error."""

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
        """Return where she is, without her heading."""
        return self.x, self.y

    def turned(self, headings: int) -> Self:
        """Return this pose turned by so many headings, clockwise being positive."""
        return type(self)(self.x, self.y, (self.heading + headings) % HEADINGS)

    def moved(self, unit: Place, feet: float) -> Self:
        """Return this pose moved so many feet along a vector that is one foot long."""
        return type(self)(self.x + unit[0] * feet, self.y + unit[1] * feet, self.heading)

    def ahead(self, feet: float) -> Self:
        """Return this pose moved straight ahead."""
        return self.moved(along(self.heading), feet)

    def relative(self, place: Place) -> Place:
        """Return a place as so many feet to starboard of her, and so many ahead."""
        east, north = along(self.heading)
        dx, dy = place[0] - self.x, place[1] - self.y
        return dx * north - dy * east, dx * east + dy * north


def along(heading: float) -> Place:
    """Return the vector, one foot long, that points along a heading."""
    angle = math.tau * heading / HEADINGS
    return math.sin(angle), math.cos(angle)


def bearing(start: Place, end: Place) -> float:
    """Return the bearing from one place to another, in headings with their fraction."""
    return math.atan2(end[0] - start[0], end[1] - start[1]) * HEADINGS / math.tau % HEADINGS


def turn_between(start: int, end: int) -> int:
    """Return the shorter turn from one heading to another, clockwise being positive."""
    return (end - start + HALF_CIRCLE) % HEADINGS - HALF_CIRCLE


def apart(one: int, other: int) -> int:
    """Return the number of headings between two headings, the shorter way round."""
    return abs(turn_between(one, other))


def hand_name(turn: int) -> str:
    """Return "starboard" for a clockwise turn, and otherwise "port"."""
    return "starboard" if turn > 0 else "port"


def in_feet(distance: float) -> str:
    """Format a distance for display: to a tenth under 100 ft, and otherwise whole.

    Halves are rounded up.
    """
    return f"{round(distance + NEGLIGIBLE, 1 if distance < 100 else 0):,g} ft"
