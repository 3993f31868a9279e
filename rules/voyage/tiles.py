"""Maps and charts are kept in tiles, so that a change to one square sends and stores little."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache

from rules.voyage.squares import Square

SIDE = 16
BLANK = " "

Tiles = dict[str, str]
"""By `column,row`, a letter for each square, row by row. A tile that is all blank is left out.

A number before a letter repeats it: `4#` is `####`.
"""

_RUN, _COUNTED = re.compile(r"(.)\1{2,}"), re.compile(r"(\d{1,3})(.)")


def letter_at(tiles: Tiles, square: Square) -> str:
    key, index = _place(square)
    return _spelt_out(tiles[key])[index] if key in tiles else BLANK


def written(tiles: Tiles, letters: Mapping[Square, str]) -> Tiles:
    """A copy, with the given squares changed."""
    changes: dict[str, dict[int, str]] = defaultdict(dict)
    for square, letter in letters.items():
        key, index = _place(square)
        changes[key][index] = letter

    result = dict(tiles)
    for key, changed in changes.items():
        tile = list(_spelt_out(tiles[key]) if key in tiles else BLANK * SIDE**2)
        for index, letter in changed.items():
            tile[index] = letter
        result[key] = _RUN.sub(lambda run: f"{len(run[0])}{run[1]}", "".join(tile))
        if result[key] == f"{SIDE**2}{BLANK}":
            del result[key]
    return result


def letters_of(tiles: Tiles) -> Iterator[tuple[Square, str]]:
    """Every square that is not blank."""
    for key, tile in tiles.items():
        column, row = map(int, key.split(","))
        for index, letter in enumerate(_spelt_out(tile)):
            if letter != BLANK:
                yield (column * SIDE + index % SIDE, row * SIDE + index // SIDE), letter


@lru_cache(maxsize=1024)
def _spelt_out(tile: str) -> str:
    """One from a file may claim any length."""
    return _COUNTED.sub(lambda run: run[2] * int(run[1]), tile[: SIDE**2])[: SIDE**2]


@lru_cache(maxsize=4096)
def _place(square: Square) -> tuple[str, int]:
    x, y = square
    return f"{x // SIDE},{y // SIDE}", y % SIDE * SIDE + x % SIDE
