"""Flat-topped hexes in axial coordinates. Headings 0-5 run clockwise from north."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated, NamedTuple

from msgspec import Meta

Heading = Annotated[int, Meta(ge=0, le=5)]

HEADINGS = range(6)
COMPASS = ("north", "north-east", "south-east", "south", "south-west", "north-west")
_STEPS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))


class Hex(NamedTuple):
    """A hex of the chart, or the offset from one hex to another."""

    q: int
    r: int

    def step(self, heading: int, hexes: int = 1) -> "Hex":
        """Return the hex that lies some hexes away along a heading."""
        dq, dr = _STEPS[heading]
        return Hex(self.q + dq * hexes, self.r + dr * hexes)

    def plus(self, other: "Hex") -> "Hex":
        """Return this hex moved by an offset."""
        return Hex(self.q + other.q, self.r + other.r)

    def minus(self, other: "Hex") -> "Hex":
        """Return the offset from another hex to this one."""
        return Hex(self.q - other.q, self.r - other.r)

    def distance(self, other: "Hex") -> int:
        """Return the number of steps from this hex to another."""
        dq, dr = self.q - other.q, self.r - other.r
        return max(abs(dq), abs(dr), abs(dq + dr))

    def rotated(self, turns: int) -> "Hex":
        """Return this hex carried clockwise round the origin, by 60° for each turn."""
        q, r = self
        for _ in range(turns % 6):
            q, r = -r, q + r
        return Hex(q, r)

    @property
    def label(self) -> str:
        """Return the hex's number on the chart: column, then row. Both wrap at 100."""
        return f"{(self.q + 50) % 100:02}{(self.r + self.q // 2 + 50) % 100:02}"


ORIGIN = Hex(0, 0)


class Column(NamedTuple):
    """A run of hexes from north to south. A region is far smaller as columns than as hexes."""

    q: int
    first_r: int
    last_r: int


Region = tuple[Column, ...]
LARGEST_REGION = 40_000


def region_of(hexes: Iterable[Hex]) -> Region:
    """Return a set of hexes packed into columns."""
    columns: list[Column] = []
    for q, r in sorted(set(hexes)):
        if columns and (columns[-1].q, columns[-1].last_r) == (q, r - 1):
            columns[-1] = columns[-1]._replace(last_r=r)
        else:
            columns.append(Column(q, r, r))
    return tuple(columns)


@lru_cache(maxsize=64)
def hexes_in(region: Region) -> frozenset[Hex]:
    """Return every hex of a region, or raise `ValueError` if it is too large.

    In an imported state, one column could otherwise fill all memory.
    """
    if sum(max(0, last - first + 1) for _, first, last in region) > LARGEST_REGION:
        raise ValueError(f"A region has more than {LARGEST_REGION:,} hexes")
    return frozenset(Hex(q, r) for q, first, last in region for r in range(first, last + 1))


def turned(heading: int, turns: int) -> int:
    """Return the heading after some 60° turns. A positive number turns clockwise."""
    return (heading + turns) % 6


def opposite(heading: int) -> int:
    """Return the heading that points the other way."""
    return turned(heading, 3)
