"""Everything that the shipyard offers, so that its page need hold no figure of its own."""

from functools import cache

from msgspec import Struct

from rules.scalawag.model.design import MOST_WEAPONS, ROUNDS_PER_WEAPON, STOCK, Design, StockShip
from rules.scalawag.model.enums import Ammo, Area, Band, Kind, Material, Mount, ShipClass
from rules.scalawag.model.tables import ARMOR, HULLS, ORDNANCE, RANGES, Layer, Ordnance


class WeaponModel(Struct, frozen=True):
    """A weapon that the shipyard offers."""

    weapon: Kind
    pounds: int
    name: str
    points: int
    damage: int
    ranges: dict[Ammo, dict[Band, int]]
    """The last hex of each range band, for each ammunition that it can fire."""


class Catalogue(Struct, frozen=True, kw_only=True):
    """The hulls, armor, weapons and stock ships that a design can be made from."""

    tonnages: dict[ShipClass, list[int]]
    areas: list[Area]
    materials: dict[Material, Layer]
    mounts: list[Mount]
    models: list[WeaponModel]
    ammo: dict[Ammo, str]
    rounds_per_weapon: int
    most_weapons: int
    most_layers: int
    blank: Design
    stock: list[StockShip]


@cache
def catalogue() -> Catalogue:
    """Return the shipyard's catalogue, which is built once from the printed tables."""
    return Catalogue(
        tonnages={each: _tonnages(each) for each in ShipClass},
        areas=list(Area),
        materials=ARMOR,
        mounts=list(Mount),
        models=[_weapon_model(each) for each in ORDNANCE.values()],
        ammo={ammo: ammo.words for ammo in Ammo},
        rounds_per_weapon=ROUNDS_PER_WEAPON,
        most_weapons=MOST_WEAPONS,
        most_layers=max(hull.armor_limit for hull in HULLS.values()),
        blank=Design(tons=min(HULLS)),
        stock=list(STOCK.values()),
    )


def _tonnages(ship_class: ShipClass) -> list[int]:
    """Return the tonnages at which a class can be built."""
    return [hull.tons for hull in HULLS.values() if hull.ship_class is ship_class]


def _weapon_model(ordnance: Ordnance) -> WeaponModel:
    """Return the catalogue's entry for a weapon."""
    return WeaponModel(
        weapon=ordnance.weapon,
        pounds=ordnance.pounds,
        name=ordnance.name,
        points=ordnance.points,
        damage=ordnance.damage,
        ranges={ammo: RANGES[ordnance.pounds, ammo] for ammo in ordnance.ammo},
    )
