"""The true map. Beyond its edges the open sea goes on for ever."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from rules.voyage.model.enums import LANDS, Terrain
from rules.voyage.model.squares import Square, distance, key_of, within
from rules.voyage.model.tiles import BLANK, Tiles, letter_at, with_letters

SMALLEST, LARGEST = 20, 200
MOST_PLACES = 500
OFFING = 1000
"""The furthest from the map's corner that a ship is put, so that no voyage runs out of squares."""

HOME, GOAL = "home", "goal"
"""The ids of two ports that every generated sea has."""

PlaceName = Annotated[str, Meta(max_length=60)]

_TERRAINS = {terrain.value: terrain for terrain in Terrain} | {BLANK: Terrain.SEA}


class PlaceKind(StrEnum):
    """The kinds of place on the map."""

    PORT = "port"
    LANDMARK = "landmark"
    ISLAND = "island"
    """Only a name, which cannot be sighted."""


class Place(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A port, a landmark or an island's name, on the true map."""

    kind: PlaceKind
    square: Square
    name: PlaceName = ""
    known: bool = False
    """Whether it is on every side's chart, and gives a fix."""
    lit: bool = False

    @property
    def title(self) -> str:
        """Return its name or, if it has none, its kind and square."""
        return self.name or f"The {self.kind} at {key_of(self.square)}"


def marks_of(places: Mapping[str, Place]) -> list[str]:
    """Return the ids of the ports and landmarks, which can be sighted and called at."""
    return [key for key, place in places.items() if place.kind is not PlaceKind.ISLAND]


class Sea(Struct, frozen=True):
    """The true map: its terrain and its named places."""

    width: int
    height: int
    tiles: Tiles
    """The terrain. Open sea is blank."""
    places: dict[str, Place]

    @classmethod
    def from_rows(cls, rows: Sequence[str], places: Mapping[str, Place]) -> Self:
        """Return the sea that some rows of terrain letters draw."""
        terrain = {
            (x, y): _TERRAINS[letter]
            for y, row in enumerate(rows)
            for x, letter in enumerate(row)
            if letter != Terrain.SEA
        }
        return cls(max(map(len, rows)), len(rows), {}, dict(places)).painted(terrain)

    def at(self, square: Square) -> Terrain:
        """Return the terrain of a square, which is open sea beyond the map's edges."""
        return _TERRAINS[letter_at(self.tiles, square)]

    def is_inland(self, square: Square) -> bool:
        """Return whether a square and all its neighbours are land."""
        return all(self.at(each) in LANDS for each in within(square, 1))

    def can_float(self, square: Square) -> bool:
        """Return whether a ship may be put in a square."""
        return distance(square, (0, 0)) <= OFFING and not self.is_inland(square)

    def holds(self, square: Square) -> bool:
        """Return whether a square is on the map."""
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def painted(self, terrain: Mapping[Square, Terrain]) -> Self:
        """Return the sea with the terrain of some squares changed."""
        letters = {at: BLANK if kind is Terrain.SEA else kind.value for at, kind in terrain.items()}
        return replace(self, tiles=with_letters(self.tiles, letters))
