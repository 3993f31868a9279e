"""Lines, rings and spacing on the grid."""

import math
from collections.abc import Container, Iterable, Iterator
from itertools import product
from random import Random

from rules.voyage.squares import Square, distance

Point = tuple[float, float]

_UNBROKEN = frozenset(
    ring
    for ring in product((False, True), repeat=8)
    if sum(ring[index] != ring[index - 1] for index in range(8)) <= 2
)


def parts_water(square: Square, solid: Container[Square]) -> bool:
    """
    Whether filling a square would separate the water on one side of it from that on another.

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
    x, y = square
    return (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)


def beside(squares: Iterable[Square]) -> set[Square]:
    """Every square that shares a side with one of these."""
    return {side for square in squares for side in sides(square)}


def ahead(point: Point, heading: float, length: float) -> Point:
    return point[0] + length * math.cos(heading), point[1] + length * math.sin(heading)


def square_at(point: Point) -> Square:
    return round(point[0]), round(point[1])


def any_heading(chance: Random) -> float:
    return chance.uniform(0, math.tau)


def middle_of(squares: list[Square]) -> Point:
    return sum(x for x, _ in squares) / len(squares), sum(y for _, y in squares) / len(squares)


def some_of(chance: Random, squares: list[Square], most: int) -> list[Square]:
    return chance.sample(squares, min(most, len(squares)))


def spaced(squares: Iterable[Square], gap: int, taken: Iterable[Square]) -> Iterator[Square]:
    """Those that are at least `gap` from what is taken, and from each other."""
    chosen = list(taken)
    for square in squares:
        if all(distance(square, other) >= gap for other in chosen):
            chosen.append(square)
            yield square
