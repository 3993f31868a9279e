"""What a design comes to: her budgets, health, speeds and firepower."""

from collections import Counter

from msgspec import Struct

from rules.core.refusals import Restriction
from rules.scalawag.gunnery.hits import band_of, chance_of, mean_damage, roll_needed
from rules.scalawag.model.design import Design, Weapon
from rules.scalawag.model.enums import Ammo, Area, Mode, Mount, ShipClass, Terrain
from rules.scalawag.model.tables import COSTS, LONGEST_RANGE
from rules.scalawag.shipyard.budgets import faults_in


class Budget(Struct, frozen=True):
    """The points that a design spends on something, and the most that she may."""

    spent: int
    limit: int


class Health(Struct, frozen=True):
    """An area's health without armor, and with it."""

    bare: int
    total: int


class Survey(Struct, frozen=True, kw_only=True):
    """The figures that the shipyard shows for a design."""

    ship_class: ShipClass
    budgets: dict[str, Budget]
    """The budget for `armor`, and for each mount."""
    faults: list[Restriction]
    health: dict[Area, Health]
    speeds: dict[Mode, int]
    turn: int
    entering: dict[Terrain, int | None]
    """What each terrain costs her to enter, or None where she cannot go."""
    magazine: dict[Ammo, int]
    firepower: dict[Mount, list[float]]
    """The damage to expect in a round at 1 hex, 2 hexes and so on, as far as the mount reaches."""


def survey(design: Design) -> Survey:
    """Return a design's figures and faults, whether or not she can be built."""
    hull = design.hull
    costs = COSTS[hull.ship_class]
    points = {str(m): Budget(design.points_spent(m), limit) for m, limit in hull.points.items()}
    return Survey(
        ship_class=hull.ship_class,
        budgets={"armor": Budget(design.armor_spent, hull.armor_limit)} | points,
        faults=faults_in(design),
        health={area: Health(hull.health[area], design.health(area)) for area in Area},
        speeds=hull.speeds,
        turn=costs.turn,
        entering={terrain: costs.entering.get(terrain) for terrain in Terrain},
        magazine=design.magazine,
        firepower={mount: _firepower(_weapons_on(design, mount)) for mount in Mount},
    )


def _weapons_on(design: Design, mount: Mount) -> Counter[Weapon]:
    """Return how many of each weapon a design has on a mount."""
    return Counter(each for each in design.weapons if each.mount is mount)


def _firepower(battery: Counter[Weapon]) -> list[float]:
    """Return the damage to expect from some weapons at each range that they reach."""
    by_range = (
        sum(count * _expected_damage(weapon, hexes) for weapon, count in battery.items())
        for hexes in range(1, LONGEST_RANGE + 1)
    )
    return [round(damage, 2) for damage in by_range if damage]


def _expected_damage(weapon: Weapon, hexes: int) -> float:
    """Return a weapon's mean damage with its own ammunition, between still ships in open water."""
    ordnance, ammo = weapon.ordnance, weapon.ammo
    if ammo not in ordnance.ammo or not (band := band_of(ordnance, ammo, hexes)):
        return 0
    return chance_of(roll_needed(band, None, 0, Terrain.WATER).total) * mean_damage(ordnance, ammo)


def describe(design: Design) -> list[str]:
    """Return a design's figures as lines of text."""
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
    """Return the line that gives an area's health and armor."""
    layers = sorted(design.armor.get(area, {}).items())
    armor = ", ".join(f"{count} {material}" for material, count in layers if count)
    return f"  {area:<10} health {design.health(area):<4} {armor}".rstrip()


def _mount_line(design: Design, mount: Mount, budget: Budget) -> str:
    """Return the line that gives a mount's budget and weapons."""
    weapons = ", ".join(
        f"{count} x {weapon.ordnance.name} ({weapon.ammo.words})"
        for weapon, count in _weapons_on(design, mount).items()
    )
    return f"  {mount:<10} {budget.spent} of {budget.limit} points  {weapons}".rstrip()
