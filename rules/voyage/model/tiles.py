"""Maps and charts are kept in tiles, so that a change to one square sends and stores little."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache

from rules.voyage.model.squares import Square

SIDE = 16
BLANK = " "

Tiles = dict[str, str]
"""A letter for each square, row by row, in tiles that are keyed by `column,row`.

A tile that is all blank is left out. A number before a letter repeats it: `4#` is `####`.
"""

_RUN, _COUNTED = re.compile(r"(.)\1{2,}"), re.compile(r"(\d{1,3})(.)")


def letter_at(tiles: Tiles, square: Square) -> str:
    """Return the letter of a square, or `BLANK`."""
    key, index = _locate(square)
    return _expand(tiles[key])[index] if key in tiles else BLANK


def with_letters(tiles: Tiles, letters: Mapping[Square, str]) -> Tiles:
    """Return a copy of the tiles, with the given squares changed."""
    changes: dict[str, dict[int, str]] = defaultdict(dict)
    for square, letter in letters.items():
        key, index = _locate(square)
        changes[key][index] = letter

    result = dict(tiles)
    for key, changed in changes.items():
        tile = list(_expand(tiles[key]) if key in tiles else BLANK * SIDE**2)
        for index, letter in changed.items():
            tile[index] = letter
        result[key] = _RUN.sub(lambda run: f"{len(run[0])}{run[1]}", "".join(tile))
        if result[key] == f"{SIDE**2}{BLANK}":
            del result[key]
    return result


def letters_of(tiles: Tiles) -> Iterator[tuple[Square, str]]:
    """Yield every square that is not blank, with its letter."""
    for key, tile in tiles.items():
        column, row = map(int, key.split(","))
        for index, letter in enumerate(_expand(tile)):
            if letter != BLANK:
                yield (column * SIDE + index % SIDE, row * SIDE + index // SIDE), letter


@lru_cache(maxsize=1024)
def _expand(tile: str) -> str:
    """Return a tile with its repeats written out.

    The result is cut to size, because a tile from a file may claim any length.
    """
    return _COUNTED.sub(lambda run: run[2] * int(run[1]), tile[: SIDE**2])[: SIDE**2]


@lru_cache(maxsize=4096)
def _locate(square: Square) -> tuple[str, int]:
    """Return the key of a square's tile, and the square's index within it."""
    x, y = square
    return f"{x // SIDE},{y // SIDE}", y % SIDE * SIDE + x % SIDE
