"""The map: a rectangle of hexes about the origin, and what is in each."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from rules.core.hexes import Hex, Region, hexes_in, region_of
from rules.core.structs import cache_by_identity
from rules.scalawag.terms import Terrain

SMALLEST, LARGEST = 10, 80
LETTERS = {".": Terrain.WATER, "^": Terrain.ROCKS, "#": Terrain.ISLAND, "S": Terrain.SUPPLY}

Extent = Annotated[int, Meta(ge=SMALLEST, le=LARGEST)]


class Board(Struct, frozen=True):
    width: int
    height: int
    rocks: Region = ()
    islands: Region = ()
    supply: Region = ()

    def hex_at(self, column: int, row: int) -> Hex:
        """Counted from the north-west corner."""
        q = column - self.width // 2
        return Hex(q, row - self.height // 2 - q // 2)

    def hexes(self) -> Iterator[Hex]:
        return (self.hex_at(x, y) for x in range(self.width) for y in range(self.height))

    @property
    def terrain(self) -> Mapping[Hex, Terrain]:
        """What is off the map is not in it."""
        return _terrain(self)

    def with_terrain(self, terrain: Mapping[Hex, Terrain]) -> "Board":
        rocks, islands, supply = (
            region_of(place for place, each in terrain.items() if each is kind)
            for kind in (Terrain.ROCKS, Terrain.ISLAND, Terrain.SUPPLY)
        )
        return Board(self.width, self.height, rocks, islands, supply)


@cache_by_identity(most=64)
def _terrain(board: Board) -> dict[Hex, Terrain]:
    return (
        dict.fromkeys(board.hexes(), Terrain.WATER)
        | dict.fromkeys(hexes_in(board.rocks), Terrain.ROCKS)
        | dict.fromkeys(hexes_in(board.islands), Terrain.ISLAND)
        | dict.fromkeys(hexes_in(board.supply), Terrain.SUPPLY)
    )


def drawn_board(width: int, height: int, rows: Sequence[str]) -> Board:
    """Raises what a struct's validation reports."""
    if len(rows) != height:
        raise ValueError(f"The map has {len(rows)} `rows`, and its `height` is {height}")

    board, terrain = Board(width, height), dict[Hex, Terrain]()
    for y, row in enumerate(rows):
        if len(row) != width:
            raise ValueError(f"Row {y + 1} has {len(row)} hexes, and the `width` is {width}")
        if strange := set(row) - set(LETTERS):
            raise ValueError(
                f"Row {y + 1} has {min(strange)!r}. The letters are {' '.join(LETTERS)}"
            )
        terrain |= {board.hex_at(x, y): LETTERS[letter] for x, letter in enumerate(row)}
    return board.with_terrain(terrain)


def rows_of(board: Board) -> tuple[str, ...]:
    letters = {terrain: letter for letter, terrain in LETTERS.items()}
    return tuple(
        "".join(letters[board.terrain[board.hex_at(x, y)]] for x in range(board.width))
        for y in range(board.height)
    )


def within(centre: Hex, hexes: int) -> list[Hex]:
    """Nearest first."""
    span = range(-hexes, hexes + 1)
    near = (centre.plus(Hex(q, r)) for q in span for r in span if abs(q + r) <= hexes)
    return sorted(near, key=centre.distance)
