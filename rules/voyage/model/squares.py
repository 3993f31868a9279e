"""The grid: x runs east and y south. A diagonal counts as one square."""

import math
from enum import StrEnum
from typing import Annotated

from msgspec import Meta

MILES = 12
FURTHEST = 100_000

Coordinate = Annotated[int, Meta(ge=-FURTHEST, le=FURTHEST)]
Square = tuple[Coordinate, Coordinate]
Squares = Annotated[list[Square], Meta(min_length=1, max_length=2500)]


class Direction(StrEnum):
    """The eight points of the compass, in the order of a d8's faces."""

    NORTH = "north"
    NORTH_EAST = "north-east"
    EAST = "east"
    SOUTH_EAST = "south-east"
    SOUTH = "south"
    SOUTH_WEST = "south-west"
    WEST = "west"
    NORTH_WEST = "north-west"


DIRECTIONS = tuple(Direction)
STEPS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
_STEP_OF = dict(zip(DIRECTIONS, STEPS, strict=True))


def plus(square: Square, offset: Square) -> Square:
    """Return a square, shifted by an offset."""
    return square[0] + offset[0], square[1] + offset[1]


def minus(square: Square, other: Square) -> Square:
    """Return the offset of a square from another."""
    return square[0] - other[0], square[1] - other[1]


def step(square: Square, direction: Direction) -> Square:
    """Return the neighbouring square in a direction."""
    return plus(square, _STEP_OF[direction])


def distance(one: Square, other: Square) -> int:
    """Return the number of steps between two squares."""
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def neighbours(square: Square) -> list[Square]:
    """Return the eight squares round a square, clockwise from north."""
    x, y = square
    return [(x + dx, y + dy) for dx, dy in STEPS]


def within(centre: Square, reach: int) -> list[Square]:
    """Return every square within some steps of the centre, row by row."""
    x, y = centre
    columns = range(x - reach, x + reach + 1)
    return [(column, row) for row in range(y - reach, y + reach + 1) for column in columns]


def bearing(origin: Square, target: Square) -> Direction:
    """Return the nearest of the eight directions from one square to another."""
    dx, dy = minus(target, origin)
    return DIRECTIONS[round(math.atan2(dx, -dy) / (math.pi / 4)) % 8]


def key_of(square: Square) -> str:
    """Return a square as `x,y`, for use as a key or in a message to the GM."""
    return f"{square[0]},{square[1]}"


def format_reckoning(square: Square) -> str:
    """Return a square of a side's chart as it lies from the start, such as `12E 3N`."""
    x, y = square
    return f"{abs(x)}{'W' if x < 0 else 'E'} {abs(y)}{'S' if y > 0 else 'N'}"
