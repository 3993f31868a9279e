"""The game's tables, read from the files in data/."""

from pathlib import Path

from msgspec import Struct

from rules.core.parsing.spreadsheet import read_rows
from rules.voyage.terms import Craft, Harm, Height, Season, Situation, Thing, Weather

DATA = Path(__file__).parent / "data"


class Build(Struct, frozen=True):
    size: Thing
    seaworthiness: int
    die: int
    """The movement die's sides, or 0 if she cannot sail."""
    heavy_die: int
    rows: float
    """Squares in a day's shift at the oars, or 0 if she cannot be rowed."""


class NightRange(Struct, frozen=True):
    """The furthest that it is seen outright, and with a check. -1 is never."""

    seen: int
    check: int


class Damage(Struct, frozen=True):
    fails_by: int
    seaworthiness: int


CRAFTS = {
    Craft(row["craft"]): Build(
        size=Thing(row["size"]),
        seaworthiness=int(row["seaworthiness"]),
        die=int(row["die"]),
        heavy_die=int(row["heavy_die"]),
        rows=float(row["rows"]),
    )
    for row in read_rows(DATA / "crafts.csv")
}

DAY_SIGHT = {
    Height(row["height"]): {Thing(name): int(row[name]) for name in row if name != "height"}
    for row in read_rows(DATA / "day_sight.csv")
}

NIGHT_SIGHT = {
    Thing(row["object"]): NightRange(int(row["seen"] or -1), int(row["check"]))
    for row in read_rows(DATA / "night_sight.csv")
}

SEASONS = {
    (Season(row["season"]), score): Weather(row["weather"])
    for row in read_rows(DATA / "seasons.csv")
    for score in range(int(row["lowest"]), int(row["highest"]) + 1)
}

SITUATIONS = {
    Situation(row["situation"]): int(row["modifier"]) for row in read_rows(DATA / "situations.csv")
}
"""That for sailing on counts once for each square attempted in the storm."""

HARMS = {
    Harm(row["harm"]): Damage(int(row["fails_by"]), int(row["seaworthiness"]))
    for row in read_rows(DATA / "harms.csv")
}
