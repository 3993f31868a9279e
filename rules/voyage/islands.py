"""What follows from the lie of the land: which squares make an island, and how large it is."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from msgspec import Struct

from rules.core.structs import cache_by_identity
from rules.voyage.sea import PlaceKind, Sea
from rules.voyage.squares import Square, neighbours
from rules.voyage.terms import LANDS, Thing
from rules.voyage.tiles import letters_of

THICKEST_SMALL_ISLAND = 3

_SPAN, _EDGES = range(THICKEST_SMALL_ISLAND + 1), (0, THICKEST_SMALL_ISLAND)
_CORE = [(x, y) for y in _SPAN for x in _SPAN if not (x in _EDGES and y in _EDGES)]
"""A block that is too thick for a small island, without its corners, which may be sea."""


class Island(Struct, frozen=True):
    number: int
    size: Thing


@dataclass(frozen=True)
class Survey:
    islands: dict[Square, Island]
    """For every square of land."""
    coast: frozenset[Square]
    marks: dict[Square, str]
    """The id of each port and landmark."""

    def is_land(self, square: Square) -> bool:
        return square in self.islands


@cache_by_identity(most=16)
def survey(sea: Sea) -> Survey:
    land = {square for square, letter in letters_of(sea.tiles) if letter in LANDS}
    islands: dict[Square, Island] = {}
    for number, squares in enumerate(joined(land)):
        islands |= dict.fromkeys(squares, Island(number, size_of(squares)))
    coast = frozenset(square for square in land if not land.issuperset(neighbours(square)))
    marks = {
        place.square: key for key, place in sea.places.items() if place.kind is not PlaceKind.ISLAND
    }
    return Survey(islands, coast, marks)


def joined(squares: Collection[Square]) -> Iterator[list[Square]]:
    """The groups that touch, if only at a corner."""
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


def size_of(island: Collection[Square]) -> Thing:
    return Thing.LARGE_ISLAND if core_of(island) else Thing.SMALL_ISLAND


def core_of(island: Collection[Square]) -> list[Square]:
    """Return the land of a block that makes the island large, or nothing if none fits in it."""
    land = set(island)
    for x, y in sorted(land):
        if all((x + dx - 1, y + dy) in land for dx, dy in _CORE):
            return [(x + dx - 1, y + dy) for dx, dy in _CORE]
    return []
