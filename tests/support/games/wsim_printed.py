"""The printed tables of Wooden Ships & Iron Men, read apart from the game's own data files."""

import re
from pathlib import Path

from rules.wsim.model.tables import Hits

TEXT = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8")


def printed(name):
    """Return the rows of one table, each as a list of its cells."""
    section = TEXT.split(f"[{name}]\n")[1].split("\n\n")[0]
    return [line.split() for line in section.splitlines()]


def numbers(cells):
    return [int(cell) for cell in cells]


def hits_in(cell):
    """Return the hits of a cell: `2H-G` is two hull hits and a gun."""
    found = {kind: int(count or 1) for count, kind in re.findall(r"(\d?)([HGCR])", cell)}
    return Hits(*(found.get(kind, 0) for kind in "HGCR"))
