"""What a ship is built as, and the stock designs that anyone may bring.

Whether a design keeps within its budgets is decided in `shipyard/budgets.py`.
"""

from collections import Counter
from typing import Annotated, Literal
from unicodedata import category

import msgspec
from msgspec import Meta, Struct

from rules.core.scenario import Id, Name
from rules.scalawag.model.enums import Ammo, Area, Kind, Material, Mount
from rules.scalawag.model.tables import ARMOR, DATA, HULLS, ORDNANCE, Hull, Ordnance

ROUNDS_PER_WEAPON = 5
MOST_WEAPONS = 100
_NOT_IN_A_NAME = ("Cc", "Zl", "Zp")
"""The Unicode categories of control characters and line breaks."""

Layers = Annotated[int, Meta(ge=0, le=1000)]


class Weapon(Struct, frozen=True, forbid_unknown_fields=True):
    """One weapon of a design, and where it is mounted."""

    mount: Mount
    weapon: Kind
    pounds: int
    ammo: Ammo = Ammo.ROUND
    """The ammunition that this weapon adds to the magazine."""

    def __post_init__(self) -> None:
        ordnance_of(self.weapon, self.pounds)

    @property
    def ordnance(self) -> Ordnance:
        return ORDNANCE[self.weapon, self.pounds]


class Design(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A ship as she is built. She may be over her budgets, which `faults_in` checks."""

    format: Literal[1] = 1
    ruleset: Literal["scalawag"] = "scalawag"
    name: Name = "Nameless"
    tons: int
    armor: dict[Area, dict[Material, Layers]] = {}
    weapons: Annotated[tuple[Weapon, ...], Meta(max_length=MOST_WEAPONS)] = ()

    def __post_init__(self) -> None:
        hull_of(self.tons)
        if not self.name.strip() or any(category(each) in _NOT_IN_A_NAME for each in self.name):
            raise ValueError("A ship's `name` is one line of printable text")

    @property
    def hull(self) -> Hull:
        return HULLS[self.tons]

    def health(self, area: Area) -> int:
        """Return the health of an undamaged area, including its armor."""
        layers = self.armor.get(area, {}).items()
        return self.hull.health[area] + sum(ARMOR[kind].health * count for kind, count in layers)

    @property
    def armor_spent(self) -> int:
        """Return what all her armor costs."""
        layers = (each for area in self.armor.values() for each in area.items())
        return sum(ARMOR[kind].cost * count for kind, count in layers)

    def points_spent(self, mount: Mount) -> int:
        """Return what the weapons on a mount cost."""
        return sum(each.ordnance.points for each in self.weapons if each.mount is mount)

    @property
    def magazine(self) -> dict[Ammo, int]:
        """Return the rounds of each kind that she starts with."""
        brought = Counter(each.ammo for each in self.weapons)
        return {ammo: ROUNDS_PER_WEAPON * brought[ammo] for ammo in Ammo}


def hull_of(tons: int) -> Hull:
    """Return the hull of a tonnage, or raise `ValueError` for a struct's validation to report."""
    if tons not in HULLS:
        raise ValueError(f"`tons` is one of {', '.join(map(str, HULLS))}")
    return HULLS[tons]


def ordnance_of(weapon: Kind, pounds: int) -> Ordnance:
    """Return a weapon's figures, or raise `ValueError` for a struct's validation to report."""
    if (weapon, pounds) not in ORDNANCE:
        made = ", ".join(str(each) for kind, each in ORDNANCE if kind is weapon)
        raise ValueError(f"The `pounds` of a {weapon.words} are one of {made}")
    return ORDNANCE[weapon, pounds]


Pick = Design | Id
"""A design, or the id of a stock ship."""


class StockShip(Struct, frozen=True):
    """A ready-made design, with a note on what she is good for."""

    note: str
    design: Design


STOCK = msgspec.json.decode((DATA / "stock.json").read_bytes(), type=dict[str, StockShip])


def design_of(pick: Pick) -> Design:
    """Return the design that a pick stands for.

    An unknown stock id raises `ValueError`, for a struct's validation to report.
    """
    if isinstance(pick, Design):
        return pick
    if pick not in STOCK:
        raise ValueError(f"There is no stock ship `{pick}`. They are {', '.join(STOCK)}")
    return STOCK[pick].design
