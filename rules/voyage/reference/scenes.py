"""What the page's script draws on a grid of squares. Each `kind` is a class in its style sheet."""

from collections.abc import Sequence

from msgspec import Struct

from rules.voyage.squares import Square

Point = tuple[float, float]
"""In squares, from the middle of the first."""


class Wash(Struct, frozen=True):
    kind: str
    squares: Sequence[Square]


class Line(Struct, frozen=True):
    kind: str
    points: Sequence[Point]


class Piece(Struct, frozen=True):
    kind: str
    at: Point


class Note(Struct, frozen=True):
    text: str
    at: Point
    kind: str = "plain"


class Scene(Struct, frozen=True, omit_defaults=True):
    width: int
    height: int
    land: Sequence[Square] = ()
    washes: Sequence[Wash] = ()
    lines: Sequence[Line] = ()
    pieces: Sequence[Piece] = ()
    notes: Sequence[Note] = ()


def land_of(sketch: str) -> list[Square]:
    """The squares marked `#`, in rows that are set apart by spaces."""
    rows = enumerate(sketch.split())
    return [(x, y) for y, row in rows for x, letter in enumerate(row) if letter == "#"]
