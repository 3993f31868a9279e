"""The game's tables, read from the files in data/."""

from pathlib import Path

from msgspec import Struct

from rules.core.parsing.spreadsheet import read_rows
from rules.voyage.model.enums import Craft, Harm, Height, Season, Sightable, Situation, Weather

DATA = Path(__file__).parents[1] / "data"


class CraftStats(Struct, frozen=True):
    """One line of the table of crafts."""

    size: Sightable
    seaworthiness: int
    die: int
    """The movement die's sides, or 0 if she cannot sail."""
    heavy_die: int
    rows: float
    """The squares in a day's shift at the oars, or 0 if she cannot be rowed."""


class NightRange(Struct, frozen=True):
    """The furthest that a thing is seen by night, outright and with a check. -1 is never."""

    seen: int
    check: int


class Damage(Struct, frozen=True):
    """The least margin of failure that causes a harm, and its change to seaworthiness."""

    fails_by: int
    seaworthiness: int


CRAFTS = {
    Craft(row["craft"]): CraftStats(
        size=Sightable(row["size"]),
        seaworthiness=int(row["seaworthiness"]),
        die=int(row["die"]),
        heavy_die=int(row["heavy_die"]),
        rows=float(row["rows"]),
    )
    for row in read_rows(DATA / "crafts.csv")
}

DAY_SIGHT = {
    Height(row["height"]): {Sightable(name): int(row[name]) for name in row if name != "height"}
    for row in read_rows(DATA / "day_sight.csv")
}

NIGHT_SIGHT = {
    Sightable(row["object"]): NightRange(int(row["seen"] or -1), int(row["check"]))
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
"""What each situation adds to a check. Sailing on counts once for each square attempted."""

HARMS = {
    Harm(row["harm"]): Damage(int(row["fails_by"]), int(row["seaworthiness"]))
    for row in read_rows(DATA / "harms.csv")
}


def harm_of(fails_by: int) -> Harm:
    """Return the harm that comes of failing a seaworthiness check by some margin."""
    suffered = [harm for harm, damage in HARMS.items() if fails_by >= damage.fails_by]
    return suffered[-1] if suffered else Harm.UNHARMED
