"""The printed tables, read from `data/`."""

from pathlib import Path

from msgspec import Struct

from rules.core.parsing.spreadsheet import read_rows
from rules.scalawag.terms import Ammo, Area, Band, Kind, Material, Mode, Mount, ShipClass, Terrain

DATA = Path(__file__).parent / "data"


class Hull(Struct, frozen=True):
    """A row of the tonnage table."""

    tons: int
    ship_class: ShipClass
    health: dict[Area, int]
    armor_limit: int
    points: dict[Mount, int]
    speeds: dict[Mode, int]


class Layer(Struct, frozen=True):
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
        return (
            f"{self.pounds} lb {'Paixhans' if self.weapon is Kind.PAIXHANS else self.weapon.words}"
        )


class Costs(Struct, frozen=True):
    turn: int
    entering: dict[Terrain, int]
    """What is not here is barred."""


def _hull(row: dict[str, str]) -> Hull:
    bow, side = int(row["bow_points"]), int(row["side_points"])
    return Hull(
        tons=int(row["tons"]),
        ship_class=ShipClass(row["class"]),
        health={area: int(row[area]) for area in Area},
        armor_limit=int(row["armor_limit"]),
        points={Mount.BOW: bow, Mount.PORT: side, Mount.STARBOARD: side},
        speeds={mode: int(row[mode]) for mode in Mode},
    )


def _ordnance(row: dict[str, str]) -> Ordnance:
    figures = (int(row[column]) for column in ("pounds", "points", "damage"))
    pounds, points, damage = figures
    return Ordnance(
        Kind(row["weapon"]), pounds, points, damage, tuple(map(Ammo, row["ammo"].split()))
    )


HULLS = {hull.tons: hull for hull in map(_hull, read_rows(DATA / "tonnage.csv"))}

ARMOR = {
    Material(row["material"]): Layer(int(row["cost"]), int(row["health"]))
    for row in read_rows(DATA / "armor.csv")
}

ORDNANCE = {
    (each.weapon, each.pounds): each for each in map(_ordnance, read_rows(DATA / "weapons.csv"))
}

RANGES = {
    (int(row["pounds"]), Ammo(row["ammo"])): {band: int(row[band]) for band in Band}
    for row in read_rows(DATA / "ranges.csv")
}
"""The last hex of each band."""

_GRAPE_ROWS = read_rows(DATA / "grapeshot.csv")
GRAPESHOT = {
    key: {int(row["roll"]): int(row[f"{each.weapon}_{each.pounds}"]) for row in _GRAPE_ROWS}
    for key, each in ORDNANCE.items()
    if Ammo.GRAPE in each.ammo
}

COSTS = {
    ShipClass(row["class"]): Costs(
        int(row["turn"]), {terrain: int(row[terrain]) for terrain in Terrain if row[terrain]}
    )
    for row in read_rows(DATA / "movement.csv")
}
