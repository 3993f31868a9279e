"""What a design comes to: her budgets, health, speeds and firepower."""

from collections import Counter

from msgspec import Struct

from rules.core.refusals import Restriction
from rules.scalawag.design import Design, Weapon, faults_in
from rules.scalawag.gunnery import band_of, chance_of, mean_damage, needed
from rules.scalawag.tables import COSTS, RANGES
from rules.scalawag.terms import Ammo, Area, Band, Mode, Mount, ShipClass, Terrain

FURTHEST = max(bands[Band.LONG] for bands in RANGES.values())


class Budget(Struct, frozen=True):
    spent: int
    limit: int


class Health(Struct, frozen=True):
    bare: int
    total: int


class Survey(Struct, frozen=True, kw_only=True):
    ship_class: ShipClass
    budgets: dict[str, Budget]
    """For `armor`, and for each mount."""
    faults: list[Restriction]
    health: dict[Area, Health]
    speeds: dict[Mode, int]
    turn: int
    entering: dict[Terrain, int | None]
    """None where she cannot go."""
    magazine: dict[Ammo, int]
    firepower: dict[Mount, list[float]]
    """The damage to expect in a round at 1 hex, 2 hexes and so on, as far as the mount reaches."""


def survey(design: Design) -> Survey:
    hull = design.hull
    costs = COSTS[hull.ship_class]
    points = {
        str(mount): Budget(design.points_spent(mount), limit)
        for mount, limit in hull.points.items()
    }
    return Survey(
        ship_class=hull.ship_class,
        budgets={"armor": Budget(design.armor_spent, hull.armor_limit)} | points,
        faults=faults_in(design),
        health={area: Health(hull.health[area], design.health(area)) for area in Area},
        speeds=hull.speeds,
        turn=costs.turn,
        entering={terrain: costs.entering.get(terrain) for terrain in Terrain},
        magazine=design.magazine,
        firepower={mount: _firepower(_battery(design, mount)) for mount in Mount},
    )


def _battery(design: Design, mount: Mount) -> Counter[Weapon]:
    return Counter(each for each in design.weapons if each.mount is mount)


def _firepower(battery: Counter[Weapon]) -> list[float]:
    by_range = (
        sum(count * _expected_damage(weapon, hexes) for weapon, count in battery.items())
        for hexes in range(1, FURTHEST + 1)
    )
    return [round(damage, 2) for damage in by_range if damage]


def _expected_damage(weapon: Weapon, hexes: int) -> float:
    """With the ammunition that it brings, while both ships lie still in open water."""
    ordnance, ammo = weapon.ordnance, weapon.ammo
    if ammo not in ordnance.ammo or not (band := band_of(ordnance, ammo, hexes)):
        return 0
    return chance_of(needed(band, None, 0, Terrain.WATER).total) * mean_damage(ordnance, ammo)


def describe(design: Design) -> list[str]:
    found = survey(design)
    speeds = (f"{mode.words} {points}" for mode, points in found.speeds.items())
    rounds = (f"{count} {ammo.words}" for ammo, count in found.magazine.items())
    armor = found.budgets["armor"]
    return [
        f"{design.name}: a {found.ship_class} of {design.tons} tons",
        f"Speeds: {', '.join(speeds)}",
        f"Armor: {armor.spent} of {armor.limit} points",
        *(_area_line(design, area) for area in Area),
        "Weapons:",
        *(_mount_line(design, mount, found.budgets[mount]) for mount in Mount),
        f"Magazine: {', '.join(rounds)}",
    ]


def _area_line(design: Design, area: Area) -> str:
    layers = sorted(design.armor.get(area, {}).items())
    armor = ", ".join(f"{count} {material}" for material, count in layers if count)
    return f"  {area:<10} health {design.health(area):<4} {armor}".rstrip()


def _mount_line(design: Design, mount: Mount, budget: Budget) -> str:
    weapons = ", ".join(
        f"{count} x {weapon.ordnance.name} ({weapon.ammo.words})"
        for weapon, count in _battery(design, mount).items()
    )
    return f"  {mount:<10} {budget.spent} of {budget.limit} points  {weapons}".rstrip()
