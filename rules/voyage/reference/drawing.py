"""What the page's script draws on a grid of squares. Each `kind` is a class in its style sheet."""

from collections.abc import Sequence

from msgspec import Struct

from rules.voyage.model.squares import Square

Point = tuple[float, float]
"""A position in squares, from the middle of the first."""


class Shading(Struct, frozen=True):
    """A tinted rectangle of squares."""

    kind: str
    squares: Sequence[Square]


class Line(Struct, frozen=True):
    """An arrow from one point to another."""

    kind: str
    points: Sequence[Point]


class Marker(Struct, frozen=True):
    """A ship, a hill or another symbol."""

    kind: str
    at: Point


class Note(Struct, frozen=True):
    """A label."""

    text: str
    at: Point
    kind: str = "plain"


class Drawing(Struct, frozen=True, omit_defaults=True):
    """One panel's grid, and all that is drawn on it."""

    width: int
    height: int
    land: Sequence[Square] = ()
    washes: Sequence[Shading] = ()
    lines: Sequence[Line] = ()
    pieces: Sequence[Marker] = ()
    notes: Sequence[Note] = ()


def land_of(sketch: str) -> list[Square]:
    """Return the squares marked `#` in a sketch, whose rows are set apart by spaces."""
    rows = enumerate(sketch.split())
    return [(x, y) for y, row in rows for x, letter in enumerate(row) if letter == "#"]
