"""The map: a rectangle of hexes around the origin, and the terrain in each."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from rules.core.hexes import Hex, Region, hexes_in, region_of
from rules.core.structs import cache_by_identity
from rules.scalawag.model.enums import Terrain

SMALLEST_EXTENT, LARGEST_EXTENT = 10, 80
TERRAIN_LETTERS = {".": Terrain.WATER, "^": Terrain.ROCKS, "#": Terrain.ISLAND, "S": Terrain.SUPPLY}

Extent = Annotated[int, Meta(ge=SMALLEST_EXTENT, le=LARGEST_EXTENT)]


class Board(Struct, frozen=True):
    """A map. Every hex that is not in one of its three regions is open water."""

    width: int
    height: int
    rocks: Region = ()
    islands: Region = ()
    supply: Region = ()

    def hex_at(self, column: int, row: int) -> Hex:
        """Return the hex in a column and row, counted from the north-west corner."""
        q = column - self.width // 2
        return Hex(q, row - self.height // 2 - q // 2)

    def hexes(self) -> Iterator[Hex]:
        """Yield every hex of the map, column by column."""
        return (self.hex_at(x, y) for x in range(self.width) for y in range(self.height))

    @property
    def terrain(self) -> Mapping[Hex, Terrain]:
        """Return the terrain of every hex. A hex that is off the map has no entry."""
        return _terrain_of(self)

    def with_terrain(self, terrain: Mapping[Hex, Terrain]) -> "Board":
        """Return a board of the same size, with the given terrain and water elsewhere."""
        rocks, islands, supply = (
            region_of(place for place, each in terrain.items() if each is kind)
            for kind in (Terrain.ROCKS, Terrain.ISLAND, Terrain.SUPPLY)
        )
        return Board(self.width, self.height, rocks, islands, supply)


@cache_by_identity(most=64)
def _terrain_of(board: Board) -> dict[Hex, Terrain]:
    """Return the terrain of every hex, which is worked out once for each board."""
    return (
        dict.fromkeys(board.hexes(), Terrain.WATER)
        | dict.fromkeys(hexes_in(board.rocks), Terrain.ROCKS)
        | dict.fromkeys(hexes_in(board.islands), Terrain.ISLAND)
        | dict.fromkeys(hexes_in(board.supply), Terrain.SUPPLY)
    )


def board_from_rows(width: int, height: int, rows: Sequence[str]) -> Board:
    """Return the board that rows of terrain letters describe.

    A fault in the rows raises `ValueError`, for a struct's validation to report.
    """
    if len(rows) != height:
        raise ValueError(f"The map has {len(rows)} `rows`, and its `height` is {height}")

    board, terrain = Board(width, height), dict[Hex, Terrain]()
    for y, row in enumerate(rows):
        if len(row) != width:
            raise ValueError(f"Row {y + 1} has {len(row)} hexes, and the `width` is {width}")
        if strange := set(row) - set(TERRAIN_LETTERS):
            raise ValueError(
                f"Row {y + 1} has {min(strange)!r}. The letters are {' '.join(TERRAIN_LETTERS)}"
            )
        terrain |= {board.hex_at(x, y): TERRAIN_LETTERS[letter] for x, letter in enumerate(row)}
    return board.with_terrain(terrain)


def rows_of(board: Board) -> tuple[str, ...]:
    """Return a board as rows of terrain letters, from north to south."""
    letters = {terrain: letter for letter, terrain in TERRAIN_LETTERS.items()}
    return tuple(
        "".join(letters[board.terrain[board.hex_at(x, y)]] for x in range(board.width))
        for y in range(board.height)
    )


def hexes_within(centre: Hex, hexes: int) -> list[Hex]:
    """Return every hex within some distance of a centre, nearest first."""
    span = range(-hexes, hexes + 1)
    near = (centre.plus(Hex(q, r)) for q in span for r in span if abs(q + r) <= hexes)
    return sorted(near, key=centre.distance)
