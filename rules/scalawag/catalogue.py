"""All that the shipyard offers, so that its page need hold no figure of its own."""

from functools import cache

from msgspec import Struct

from rules.scalawag.design import MOST_WEAPONS, ROUNDS_PER_WEAPON, Design
from rules.scalawag.stock import STOCK, StockShip
from rules.scalawag.tables import ARMOR, HULLS, ORDNANCE, RANGES, Layer, Ordnance
from rules.scalawag.terms import Ammo, Area, Band, Kind, Material, Mount, ShipClass


class Model(Struct, frozen=True):
    """A weapon on offer."""

    weapon: Kind
    pounds: int
    name: str
    points: int
    damage: int
    ranges: dict[Ammo, dict[Band, int]]
    """For each ammunition that it can fire."""


class Catalogue(Struct, frozen=True, kw_only=True):
    tonnages: dict[ShipClass, list[int]]
    areas: list[Area]
    materials: dict[Material, Layer]
    mounts: list[Mount]
    models: list[Model]
    ammo: dict[Ammo, str]
    rounds_per_weapon: int
    most_weapons: int
    most_layers: int
    blank: Design
    stock: list[StockShip]


@cache
def catalogue() -> Catalogue:
    return Catalogue(
        tonnages={each: _tonnages(each) for each in ShipClass},
        areas=list(Area),
        materials=ARMOR,
        mounts=list(Mount),
        models=[_model(each) for each in ORDNANCE.values()],
        ammo={ammo: ammo.words for ammo in Ammo},
        rounds_per_weapon=ROUNDS_PER_WEAPON,
        most_weapons=MOST_WEAPONS,
        most_layers=max(hull.armor_limit for hull in HULLS.values()),
        blank=Design(tons=min(HULLS)),
        stock=list(STOCK.values()),
    )


def _tonnages(ship_class: ShipClass) -> list[int]:
    return [hull.tons for hull in HULLS.values() if hull.ship_class is ship_class]


def _model(ordnance: Ordnance) -> Model:
    return Model(
        weapon=ordnance.weapon,
        pounds=ordnance.pounds,
        name=ordnance.name,
        points=ordnance.points,
        damage=ordnance.damage,
        ranges={ammo: RANGES[ordnance.pounds, ammo] for ammo in ordnance.ammo},
    )
