"""Lines, rings and spacing on the grid."""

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
