"""The game's printed tables, read from the files in data/."""

from enum import StrEnum
from pathlib import Path

from msgspec import Struct

from rules.core.parsing.spreadsheet import read_rows
from rules.wsim.model.enums import Aim, Ammo, Attitude, Quality

DATA = Path(__file__).parents[1] / "data"
HIGHEST_TABLE = 8
FACES = range(1, 7)


def rows(name: str) -> list[dict[str, str]]:
    """Return the rows of the CSV file of that name in data/."""
    return read_rows(DATA / f"{name}.csv")


def _lowest(band: str) -> int:
    """Return the number at which a band such as `4-6` or `13+` begins."""
    return int(band.rstrip("+").split("-")[0])


class Hits(Struct, frozen=True):
    """The squares that a broadside takes from each part of a ship."""

    hull: int = 0
    guns: int = 0
    crew: int = 0
    rigging: int = 0

    def __bool__(self) -> bool:
        return any((self.hull, self.guns, self.crew, self.rigging))


class HitRow(Struct, frozen=True):
    """One row of the hit determination table."""

    guns: str
    fewest_guns: int
    by_range: dict[int, int]
    by_crew: dict[Quality, int]
    by_ammo: dict[Ammo, int]
    section_lost: int
    initial: int
    rake: int
    captured: int
    anchored: int


def _hit_row(row: dict[str, str]) -> HitRow:
    columns = {column: column.split("_")[1:] for column in row if column.startswith("range_")}
    return HitRow(
        guns=row["guns"],
        fewest_guns=_lowest(row["guns"]),
        by_range={
            hexes: int(row[column])
            for column, band in columns.items()
            for hexes in range(int(band[0]), int(band[-1]) + 1)
        },
        by_crew={quality: int(row[quality]) for quality in Quality},
        by_ammo={ammo: int(row[ammo]) for ammo in Ammo},
        section_lost=int(row["section_lost"]),
        initial=int(row["initial"]),
        rake=int(row["rake"]),
        captured=int(row["captured"]),
        anchored=int(row["anchored"]),
    )


HIT_DETERMINATION = [_hit_row(row) for row in rows("hit_determination")]

HIT_TABLES = {
    (int(row["table"]), Aim(row["aim"]), int(row["die"])): Hits(
        int(row["hull"]), int(row["guns"]), int(row["crew"]), int(row["rigging"])
    )
    for row in rows("hit_tables")
}

WIND_EFFECTS = {
    (int(row["velocity"]), int(row["ship_class"]), attitude): int(row[attitude])
    for row in rows("wind_effects")
    for attitude in Attitude
}

WIND_NAMES = {
    0: "calm",
    **{int(row["velocity"]): row["name"] for row in rows("wind_effects")},
    7: "hurricane",
}

SPEEDS = {
    (int(row["speed"]), attitude): int(row[attitude])
    for row in rows("speeds")
    for attitude in Attitude
}

HEAVY_WEATHER = {
    (int(row["velocity"]), int(row["ship_class"])): int(row["modifier"])
    for row in rows("heavy_weather")
}

AMMO_RANGE = {Ammo(row["ammo"]): int(row["range"]) for row in rows("ammunition")}
TURNS_TO_LOAD = {Ammo(row["ammo"]): int(row["turns_to_load"]) for row in rows("ammunition")}

SUCCEEDS_UP_TO = {row["action"]: int(row["succeeds_up_to"]) for row in rows("attempts")}

MELEE_STRENGTH = {Quality(row["quality"]): int(row["strength"]) for row in rows("melee_strength")}

MELEE = {
    die: {_lowest(column): int(cell) for column, cell in row.items() if column != "die"}
    for row in rows("melee")
    for die in map(int, row["die"].split("-"))
}
"""For each face of the die, the squares killed, by the strength at which each column begins."""


def hit_row(guns: int) -> HitRow:
    """Return the hit determination row for a broadside of one gun square or more."""
    return next(row for row in reversed(HIT_DETERMINATION) if guns >= row.fewest_guns)


class Attempt(StrEnum):
    """Something that is decided by one die, on which low numbers succeed."""

    FOUL = "foul"
    UNFOUL = "unfoul"
    GRAPPLE = "grapple"
    UNGRAPPLE = "ungrapple"

    @property
    def needs(self) -> str:
        """Return the faces that succeed, as text such as `1-2`."""
        return f"1-{SUCCEEDS_UP_TO[self]}"

    def succeeds(self, die: int) -> bool:
        """Return whether that die succeeds."""
        return die <= SUCCEEDS_UP_TO[self]

    def chance(self, modifier: int = 0) -> float:
        """Return the chance of success, with a modifier added to the die."""
        return sum(self.succeeds(die + modifier) for die in FACES) / len(FACES)
