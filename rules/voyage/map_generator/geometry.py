"""Lines, rings, spacing and smooth noise on the grid."""

import math
from collections.abc import Container, Iterable, Iterator
from itertools import product
from random import Random

from rules.voyage.model.squares import Square, distance

Point = tuple[float, float]

_UNBROKEN = frozenset(
    ring
    for ring in product((False, True), repeat=8)
    if sum(ring[index] != ring[index - 1] for index in range(8)) <= 2
)
"""The rings of eight neighbours in which the water is all in one piece."""

Field = list[list[float]]
"""A value for every square, as `field[y][x]`."""


def parts_water(square: Square, solid: Container[Square]) -> bool:
    """Return whether filling a square would cut the water on one side of it from the other.

    As long as no such square is filled, there are no lakes and no two islands join.
    """
    x, y = square
    ring = (
        (x, y - 1) in solid,
        (x + 1, y - 1) in solid,
        (x + 1, y) in solid,
        (x + 1, y + 1) in solid,
        (x, y + 1) in solid,
        (x - 1, y + 1) in solid,
        (x - 1, y) in solid,
        (x - 1, y - 1) in solid,
    )
    return ring not in _UNBROKEN


def sides(square: Square) -> tuple[Square, ...]:
    """Return the four squares that share a side with a square."""
    x, y = square
    return (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)


def beside(squares: Iterable[Square]) -> set[Square]:
    """Return every square that shares a side with one of these."""
    return {side for square in squares for side in sides(square)}


def ahead(point: Point, heading: float, length: float) -> Point:
    """Return the point at some length along a heading, which is in radians."""
    return point[0] + length * math.cos(heading), point[1] + length * math.sin(heading)


def square_at(point: Point) -> Square:
    """Return the square that holds a point."""
    return round(point[0]), round(point[1])


def random_heading(rng: Random) -> float:
    """Return any heading, in radians."""
    return rng.uniform(0, math.tau)


def middle_of(squares: list[Square]) -> Point:
    """Return the mean position of some squares."""
    return sum(x for x, _ in squares) / len(squares), sum(y for _, y in squares) / len(squares)


def sample_up_to(rng: Random, squares: list[Square], most: int) -> list[Square]:
    """Return `most` of the squares at random, or all of them shuffled if there are fewer."""
    return rng.sample(squares, min(most, len(squares)))


def spaced(squares: Iterable[Square], gap: int, taken: Iterable[Square]) -> Iterator[Square]:
    """Yield the squares that are at least `gap` from what is taken, and from each other."""
    chosen = list(taken)
    for square in squares:
        if all(distance(square, other) >= gap for other in chosen):
            chosen.append(square)
            yield square


def noise(rng: Random, width: int, height: int, waves: dict[int, float]) -> Field:
    """Return a sum of random waves, in which squares that are close have values that are alike.

    Each wave is given as its length in squares and its greatest height.
    """
    field = [[0.0] * width] * height
    for length, strength in waves.items():
        knots = [
            [strength * (2 * rng.random() - 1) for _ in range(width // length + 3)]
            for _ in range(height // length + 3)
        ]
        across, down = _blends(rng, width, length), _blends(rng, height, length)
        rows = [[row[i] + (row[i + 1] - row[i]) * part for i, part in across] for row in knots]
        field = [
            [
                value + above + (below - above) * part
                for value, above, below in zip(line, rows[i], rows[i + 1], strict=True)
            ]
            for line, (i, part) in zip(field, down, strict=True)
        ]
    return field


def _blends(rng: Random, count: int, length: int) -> list[tuple[int, float]]:
    """Return for each square of a line the knot before it, and how much the next one counts."""
    shift = rng.random()  # Keeps the knots of different waves out of line.
    positions = (divmod(index / length + shift, 1) for index in range(count))
    return [(int(knot), part * part * (3 - 2 * part)) for knot, part in positions]
