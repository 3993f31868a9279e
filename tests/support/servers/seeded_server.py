"""Seaboard's command line, with one dice key for every table that is given no seed.

The home page's form takes no seed, and a test that opens a table there must not hang on luck.
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[3]))

from rules.core import dice
from seaboard.cli import main

SEED = 1

secret_key = dice.new_key


def seeded_key(seed=None):
    return secret_key(SEED if seed is None else seed)


if __name__ == "__main__":
    dice.new_key = seeded_key
    main()
