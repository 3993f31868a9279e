"""Which squares make an island, and whether it counts as small or large."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from msgspec import Struct

from rules.core.structs import cache_by_identity
from rules.voyage.model.enums import LANDS, Sightable
from rules.voyage.model.sea import Sea, marks_of
from rules.voyage.model.squares import Square, neighbours
from rules.voyage.model.tiles import letters_of

THICKEST_SMALL_ISLAND = 3

_SPAN, _EDGES = range(THICKEST_SMALL_ISLAND + 1), (0, THICKEST_SMALL_ISLAND)
_CORE = [(x, y) for y in _SPAN for x in _SPAN if not (x in _EDGES and y in _EDGES)]
"""A block that is too thick for a small island, without its corners, which may be sea."""


class Island(Struct, frozen=True):
    """Which island a square belongs to, and how large it counts as for sighting."""

    number: int
    size: Sightable


@dataclass(frozen=True)
class LandIndex:
    """An index of a sea's land, for quick look-ups by square."""

    islands: dict[Square, Island]
    """The island to which each square of land belongs."""
    coast: frozenset[Square]
    """The squares of land that have water next to them."""
    marks: dict[Square, str]
    """The id of each port and landmark, by its square."""

    def is_land(self, square: Square) -> bool:
        """Return whether a square is land."""
        return square in self.islands


@cache_by_identity(most=16)
def index_land(sea: Sea) -> LandIndex:
    """Return the index of a sea's islands, coasts, ports and landmarks."""
    land = {square for square, letter in letters_of(sea.tiles) if letter in LANDS}
    islands: dict[Square, Island] = {}
    for number, squares in enumerate(connected_groups(land)):
        islands |= dict.fromkeys(squares, Island(number, size_of(squares)))
    coast = frozenset(square for square in land if not land.issuperset(neighbours(square)))
    return LandIndex(islands, coast, {sea.places[key].square: key for key in marks_of(sea.places)})


def connected_groups(squares: Collection[Square]) -> Iterator[list[Square]]:
    """Yield the groups of squares that touch, if only at a corner."""
    left = set(squares)
    for first in sorted(squares):
        if first not in left:
            continue
        left.remove(first)
        group = [first]
        for square in group:
            touching = [each for each in neighbours(square) if each in left]
            left.difference_update(touching)
            group += touching
        yield group


def size_of(island: Collection[Square]) -> Sightable:
    """Return whether an island counts as small or as large for sighting."""
    return Sightable.LARGE_ISLAND if core_of(island) else Sightable.SMALL_ISLAND


def core_of(island: Collection[Square]) -> list[Square]:
    """Return the land of a block that makes the island large, or nothing if none fits in it."""
    land = set(island)
    for x, y in sorted(land):
        if all((x + dx - 1, y + dy) in land for dx, dy in _CORE):
            return [(x + dx - 1, y + dy) for dx, dy in _CORE]
    return []
