"""Maps and charts are kept in tiles, so that a change to one square sends and stores little."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from rules.voyage.squares import Square

SIDE = 16
BLANK = " "

Tiles = dict[str, str]
"""By `column,row`, a letter for each square, row by row. A tile that is all blank is left out."""


def letter_at(tiles: Tiles, square: Square) -> str:
    key, index = _place(square)
    return tiles[key][index] if key in tiles else BLANK


def written(tiles: Tiles, letters: Mapping[Square, str]) -> Tiles:
    """A copy, with the given squares changed."""
    changes: dict[str, dict[int, str]] = defaultdict(dict)
    for square, letter in letters.items():
        key, index = _place(square)
        changes[key][index] = letter

    result = dict(tiles)
    for key, changed in changes.items():
        tile = list(tiles.get(key, BLANK * SIDE**2))
        for index, letter in changed.items():
            tile[index] = letter
        result[key] = "".join(tile)
        if result[key].isspace():
            del result[key]
    return result


def letters_of(tiles: Tiles) -> Iterator[tuple[Square, str]]:
    """Every square that is not blank."""
    for key, tile in tiles.items():
        column, row = map(int, key.split(","))
        for index, letter in enumerate(tile):
            if letter != BLANK:
                yield (column * SIDE + index % SIDE, row * SIDE + index // SIDE), letter


def _place(square: Square) -> tuple[str, int]:
    x, y = square
    return f"{x // SIDE},{y // SIDE}", y % SIDE * SIDE + x % SIDE
