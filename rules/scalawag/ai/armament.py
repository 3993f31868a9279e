"""The damage that a ship's weapons can be expected to do, cached so as to ask it of every hex."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from rules.core.hexes import ORIGIN, Hex
from rules.scalawag.ai.ammunition import ammo_prices
from rules.scalawag.gunnery.hits import arc_of, band_of, chance_of, mean_damage, roll_needed
from rules.scalawag.model.design import Design
from rules.scalawag.model.enums import Ammo, Band, Kind, Mode, Mount, Terrain
from rules.scalawag.model.ship import Pose, Ship, Sighting
from rules.scalawag.model.tables import ORDNANCE, RANGES, Ordnance
from rules.scalawag.play.view import View

_OTHER_SIDE = {Mount.PORT: Mount.STARBOARD, Mount.STARBOARD: Mount.PORT, Mount.BOW: Mount.BOW}
_ASSUMED_WEAPONS = [ORDNANCE[Kind.LONG_NINE, pounds] for pounds in (9, 8, 6)]
"""The weapons that do most for their points, which an enemy is assumed to have until seen."""


class Load(NamedTuple):
    """A kind of ammunition that a gun can fire."""

    ammo: Ammo
    price: float = 0
    """The damage that a shot must promise, to be worth its round."""


class Gun(NamedTuple):
    """One weapon, with the ammunition that it can fire."""

    mount: Mount
    ordnance: Ordnance
    loads: tuple[Load, ...]


class Exposure(NamedTuple):
    """What makes a target hard to hit: the hexes that she has moved, and her cover."""

    moved: int
    cover: Terrain


class Armament:
    """A ship's guns, with a cache of the damage to expect from them."""

    def __init__(self, guns: tuple[Gun, ...]) -> None:
        self.guns = guns
        self.mounts = [mount for mount in Mount if any(gun.mount is mount for gun in guns)]
        self._known: dict[tuple[Mount, int, Mode | None, Exposure], float] = {}

    def expected_damage(
        self, mount: Mount | None, hexes: int, mode: Mode | None, target: Exposure
    ) -> float:
        """Return the damage to expect from one mount, less the price of its rounds."""
        if mount is None:
            return 0
        key = mount, hexes, mode, target
        if key not in self._known:
            guns = (gun for gun in self.guns if gun.mount is mount)
            self._known[key] = sum(_net_damage(gun, hexes, mode, target) for gun in guns)
        return self._known[key]

    def best_expected_damage(self, hexes: int, mode: Mode | None, target: Exposure) -> float:
        """Return the damage to expect from whichever mount would do most."""
        by_mount = [self.expected_damage(mount, hexes, mode, target) for mount in self.mounts]
        return max(by_mount, default=0)

    @property
    def short_range(self) -> int:
        """Return the short range of the gun that hits hardest."""
        gun = max(self.guns, key=lambda gun: gun.ordnance.damage)
        return RANGES[gun.ordnance.pounds, gun.loads[0].ammo][Band.SHORT]


@lru_cache(maxsize=128)
def _cached_armament(guns: tuple[Gun, ...]) -> Armament:
    """Return one shared `Armament` for some guns, so that its cache serves for later moves."""
    return Armament(guns)


@lru_cache(maxsize=1 << 15)
def _net_damage(gun: Gun, hexes: int, mode: Mode | None, target: Exposure) -> float:
    """Return the damage to expect from a gun's best load, less its price, and at least 0."""
    gains = [0.0]
    for ammo, price in gun.loads:
        if band := band_of(gun.ordnance, ammo, hexes):
            damage = mean_damage(gun.ordnance, ammo)
            gains.append(_hit_chance(band, mode, target) * damage - price)
    return max(gains)


@cache
def _hit_chance(band: Band, mode: Mode | None, target: Exposure) -> float:
    """Return the chance that a shot hits."""
    return chance_of(roll_needed(band, mode, target.moved, target.cover).total)


@lru_cache(maxsize=1 << 14)
def arcs_towards(q: int, r: int) -> tuple[Mount | None, ...]:
    """Return, for each heading, the arc that holds the hex at an offset from a ship."""
    return tuple(arc_of(Pose(ORIGIN, heading), Hex(q, r)) for heading in range(6))


def armament_as_built(design: Design) -> Armament:
    """Return a design's weapons, with every ammunition that they can fire."""
    return _fully_loaded((each.mount, each.ordnance) for each in design.weapons)


def current_armament(view: View, ship: Ship) -> Armament:
    """Return the weapons that a ship can still fire, with the ammunition that she has for them."""
    prices = ammo_prices(view, ship)
    guns = (
        Gun(each.mount, each.ordnance, loads)
        for each in ship.working_weapons(view.options)
        if (loads := tuple(Load(a, prices[a]) for a in each.ordnance.ammo if a in prices))
    )
    return _cached_armament(tuple(guns))


def estimated_armament(view: View, enemy: Sighting) -> Armament:
    """Return an enemy's weapons: from her sheet if it is known, and otherwise partly guessed."""
    if enemy.id in view.sheets:
        return current_armament(view, view.sheets[enemy.id])
    mounts = (mount for mount in Mount if not enemy.is_silenced(mount, view.options))
    return _fully_loaded((mount, each) for mount in mounts for each in _guess_weapons(enemy, mount))


def _fully_loaded(weapons: Iterable[tuple[Mount, Ordnance]]) -> Armament:
    """Return some weapons with every ammunition that they can fire, at no price."""
    guns = (Gun(mount, each, tuple(map(Load, each.ammo))) for mount, each in weapons)
    return _cached_armament(tuple(guns))


def _guess_weapons(enemy: Sighting, mount: Mount) -> Iterable[Ordnance]:
    """Yield the weapons seen on an enemy's mount, then the best that its other points buy.

    A side that has not fired is taken to match the other side.
    """
    seen = _shown_weapons(enemy, mount) or _shown_weapons(enemy, _OTHER_SIDE[mount])
    yield from seen

    left = enemy.hull.points[mount] - sum(each.points for each in seen)
    for ordnance in _ASSUMED_WEAPONS:
        count, left = divmod(max(left, 0), ordnance.points)
        yield from [ordnance] * count


def _shown_weapons(enemy: Sighting, mount: Mount) -> list[Ordnance]:
    """Return the weapons on an enemy's mount that have been fired."""
    return [ORDNANCE[each.weapon, each.pounds] for each in enemy.shown if each.mount is mount]
