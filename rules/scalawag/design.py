"""What a ship is built as, and the budgets that she must keep to."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Annotated, Literal
from unicodedata import category

from msgspec import Meta, Struct

from rules.core.prose import counted
from rules.core.refusals import Restriction
from rules.core.scenario import Name
from rules.scalawag import rulebook
from rules.scalawag.tables import ARMOR, HULLS, ORDNANCE, Hull, Ordnance
from rules.scalawag.terms import Ammo, Area, Kind, Material, Mount

ROUNDS_PER_WEAPON = 5
MOST_WEAPONS = 100
_NOT_IN_A_NAME = ("Cc", "Zl", "Zp")
"""Control characters, and line breaks."""

Layers = Annotated[int, Meta(ge=0, le=1000)]


class Weapon(Struct, frozen=True, forbid_unknown_fields=True):
    mount: Mount
    weapon: Kind
    pounds: int
    ammo: Ammo = Ammo.ROUND
    """What it brings to the magazine."""

    def __post_init__(self) -> None:
        ordnance_of(self.weapon, self.pounds)

    @property
    def ordnance(self) -> Ordnance:
        return ORDNANCE[self.weapon, self.pounds]


class Design(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """It may be over its budgets: `faults_in` says so."""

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
        layers = self.armor.get(area, {}).items()
        return self.hull.health[area] + sum(ARMOR[kind].health * count for kind, count in layers)

    @property
    def armor_spent(self) -> int:
        layers = (each for area in self.armor.values() for each in area.items())
        return sum(ARMOR[kind].cost * count for kind, count in layers)

    def points_spent(self, mount: Mount) -> int:
        return sum(each.ordnance.points for each in self.weapons if each.mount is mount)

    @property
    def magazine(self) -> dict[Ammo, int]:
        brought = Counter(each.ammo for each in self.weapons)
        return {ammo: ROUNDS_PER_WEAPON * brought[ammo] for ammo in Ammo}


def hull_of(tons: int) -> Hull:
    """Raises what a struct's validation reports."""
    if tons not in HULLS:
        raise ValueError(f"`tons` is one of {', '.join(map(str, HULLS))}")
    return HULLS[tons]


def ordnance_of(weapon: Kind, pounds: int) -> Ordnance:
    """Raises what a struct's validation reports."""
    if (weapon, pounds) not in ORDNANCE:
        made = ", ".join(str(each) for kind, each in ORDNANCE if kind is weapon)
        raise ValueError(f"The `pounds` of a {weapon.words} are one of {made}")
    return ORDNANCE[weapon, pounds]


def ammo_restriction(ordnance: Ordnance, ammo: Ammo) -> Restriction | None:
    if ammo in ordnance.ammo:
        return None
    return Restriction(f"The {ordnance.name} cannot fire {ammo.words}.", rulebook.AMMUNITION)


def faults_in(design: Design) -> list[Restriction]:
    """Every budget that is broken, and all ammunition that does not suit its weapon."""
    hull, faults = design.hull, []
    if design.armor_spent > hull.armor_limit:
        reason = f"The armor costs {design.armor_spent}, and her limit is {hull.armor_limit}."
        faults.append(Restriction(reason, rulebook.ARMOR))
    for mount, points in hull.points.items():
        if (spent := design.points_spent(mount)) > points:
            reason = (
                f"The {mount} weapons cost {counted(spent, 'point')}, and she has {points} there."
            )
            faults.append(Restriction(reason, rulebook.WEAPONS))
    unsuited = (ammo_restriction(each.ordnance, each.ammo) for each in design.weapons)
    return faults + [bar for bar in dict.fromkeys(unsuited) if bar]


def bars_to_building(designs: Iterable[Design]) -> list[Restriction]:
    """One for each design that has faults, naming them all."""
    return [
        Restriction(f"{design.name} cannot be built. {_in_one(faults).reason}", faults[0].rule)
        for design in designs
        if (faults := faults_in(design))
    ]


def refuse_all(bars: Sequence[Restriction]) -> None:
    """One refusal names every fault."""
    if bars:
        raise _in_one(bars).illegal()


def _in_one(bars: Sequence[Restriction]) -> Restriction:
    return Restriction(" ".join(bar.reason for bar in bars), bars[0].rule)


def check_designs(*designs: Design) -> None:
    refuse_all(bars_to_building(designs))
