"""The game's printed tables, read from the CSV files in `data/`."""

from pathlib import Path

from msgspec import Struct

from rules.core.parsing.spreadsheet import read_rows
from rules.scalawag.model.enums import (
    Ammo,
    Area,
    Band,
    Kind,
    Material,
    Mode,
    Mount,
    ShipClass,
    Terrain,
)

DATA = Path(__file__).parents[1] / "data"


class Hull(Struct, frozen=True):
    """A row of the tonnage table."""

    tons: int
    ship_class: ShipClass
    health: dict[Area, int]
    armor_limit: int
    points: dict[Mount, int]
    speeds: dict[Mode, int]


class Layer(Struct, frozen=True):
    """What one layer of an armor material costs, and the health that it adds."""

    cost: int
    health: int


class Ordnance(Struct, frozen=True):
    """A kind of weapon, at one poundage."""

    weapon: Kind
    pounds: int
    points: int
    damage: int
    ammo: tuple[Ammo, ...]

    @property
    def name(self) -> str:
        """Return the weapon's name with its poundage, such as "9 lb long nine"."""
        kind = "Paixhans" if self.weapon is Kind.PAIXHANS else self.weapon.words
        return f"{self.pounds} lb {kind}"


class Costs(Struct, frozen=True):
    """The movement points that a class of ship pays to turn, and to enter each terrain."""

    turn: int
    entering: dict[Terrain, int]
    """The class cannot enter a terrain that is missing here."""


def _parse_hull(row: dict[str, str]) -> Hull:
    """Return the hull that a row of `tonnage.csv` describes."""
    bow, side = int(row["bow_points"]), int(row["side_points"])
    return Hull(
        tons=int(row["tons"]),
        ship_class=ShipClass(row["class"]),
        health={area: int(row[area]) for area in Area},
        armor_limit=int(row["armor_limit"]),
        points={Mount.BOW: bow, Mount.PORT: side, Mount.STARBOARD: side},
        speeds={mode: int(row[mode]) for mode in Mode},
    )


def _parse_ordnance(row: dict[str, str]) -> Ordnance:
    """Return the weapon that a row of `weapons.csv` describes."""
    pounds, points, damage = (int(row[column]) for column in ("pounds", "points", "damage"))
    ammo = tuple(map(Ammo, row["ammo"].split()))
    return Ordnance(Kind(row["weapon"]), pounds, points, damage, ammo)


HULLS = {hull.tons: hull for hull in map(_parse_hull, read_rows(DATA / "tonnage.csv"))}

ARMOR = {
    Material(row["material"]): Layer(int(row["cost"]), int(row["health"]))
    for row in read_rows(DATA / "armor.csv")
}

ORDNANCE = {
    (each.weapon, each.pounds): each
    for each in map(_parse_ordnance, read_rows(DATA / "weapons.csv"))
}

RANGES = {
    (int(row["pounds"]), Ammo(row["ammo"])): {band: int(row[band]) for band in Band}
    for row in read_rows(DATA / "ranges.csv")
}
"""The last hex of each range band, by poundage and ammunition."""

LONGEST_RANGE = max(bands[Band.LONG] for bands in RANGES.values())

_GRAPE_ROWS = read_rows(DATA / "grapeshot.csv")
GRAPESHOT = {
    key: {int(row["roll"]): int(row[f"{each.weapon}_{each.pounds}"]) for row in _GRAPE_ROWS}
    for key, each in ORDNANCE.items()
    if Ammo.GRAPE in each.ammo
}
"""The damage of grapeshot, by weapon and poundage, and then by the total of 2d6."""

COSTS = {
    ShipClass(row["class"]): Costs(
        int(row["turn"]), {terrain: int(row[terrain]) for terrain in Terrain if row[terrain]}
    )
    for row in read_rows(DATA / "movement.csv")
}
