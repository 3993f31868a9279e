"""What a ship's weapons can be expected to do, in a form quick enough to ask of every hex."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from rules.core.hexes import ORIGIN, Hex
from rules.scalawag import gunnery
from rules.scalawag.captain import stores
from rules.scalawag.design import Design
from rules.scalawag.ship import Pose, Ship, Sighting
from rules.scalawag.tables import ORDNANCE, RANGES, Ordnance
from rules.scalawag.terms import Ammo, Band, Kind, Mode, Mount, Terrain
from rules.scalawag.view import View

_OTHER_SIDE = {Mount.PORT: Mount.STARBOARD, Mount.STARBOARD: Mount.PORT, Mount.BOW: Mount.BOW}
_FEARED = [ORDNANCE[Kind.LONG_NINE, pounds] for pounds in (9, 8, 6)]
"""No weapons do more for their points, so they are assumed until others are seen."""


class Load(NamedTuple):
    ammo: Ammo
    price: float = 0
    """The damage that a shot must promise, to be worth its round."""


class Gun(NamedTuple):
    mount: Mount
    ordnance: Ordnance
    loads: tuple[Load, ...]


class Exposure(NamedTuple):
    """What makes a target hard to hit."""

    moved: int
    cover: Terrain


class Armament:
    def __init__(self, guns: tuple[Gun, ...]) -> None:
        self.guns = guns
        self.mounts = [mount for mount in Mount if any(gun.mount is mount for gun in guns)]
        self._known: dict[tuple[Mount, int, Mode | None, Exposure], float] = {}

    def weight(self, mount: Mount | None, hexes: int, mode: Mode | None, target: Exposure) -> float:
        """The damage to expect from one mount, less the price of its rounds."""
        if mount is None:
            return 0
        key = mount, hexes, mode, target
        if key not in self._known:
            guns = (gun for gun in self.guns if gun.mount is mount)
            self._known[key] = sum(_gain(gun, hexes, mode, target) for gun in guns)
        return self._known[key]

    def heaviest(self, hexes: int, mode: Mode | None, target: Exposure) -> float:
        return max([self.weight(mount, hexes, mode, target) for mount in self.mounts], default=0)

    @property
    def short_range(self) -> int:
        """That of the gun which hits hardest."""
        gun = max(self.guns, key=lambda gun: gun.ordnance.damage)
        return RANGES[gun.ordnance.pounds, gun.loads[0].ammo][Band.SHORT]


@lru_cache(maxsize=128)
def _armament(guns: tuple[Gun, ...]) -> Armament:
    """Shared, so that what one has worked out serves for later moves."""
    return Armament(guns)


@lru_cache(maxsize=1 << 15)
def _gain(gun: Gun, hexes: int, mode: Mode | None, target: Exposure) -> float:
    gains = [0.0]
    for ammo, price in gun.loads:
        if band := gunnery.band_of(gun.ordnance, ammo, hexes):
            damage = gunnery.mean_damage(gun.ordnance, ammo)
            gains.append(_chance(band, mode, target) * damage - price)
    return max(gains)


@cache
def _chance(band: Band, mode: Mode | None, target: Exposure) -> float:
    return gunnery.chance_of(gunnery.needed(band, mode, target.moved, target.cover).total)


@lru_cache(maxsize=1 << 14)
def arcs_towards(q: int, r: int) -> tuple[Mount | None, ...]:
    """For each heading, the arc that holds a hex so far from her own."""
    return tuple(gunnery.arc_of(Pose(ORIGIN, heading), Hex(q, r)) for heading in range(6))


def as_built(design: Design) -> Armament:
    return _armament(tuple(_loaded(each.mount, each.ordnance) for each in design.weapons))


def as_she_stands(view: View, ship: Ship) -> Armament:
    """The weapons that she can still fire, with what she has for them."""
    prices = stores.prices(view, ship)
    guns = (
        Gun(each.mount, each.ordnance, loads)
        for each in ship.working_weapons(view.options)
        if (loads := tuple(Load(a, prices[a]) for a in each.ordnance.ammo if a in prices))
    )
    return _armament(tuple(guns))


def as_feared(view: View, enemy: Sighting) -> Armament:
    if enemy.id in view.sheets:
        return as_she_stands(view, view.sheets[enemy.id])
    mounts = (mount for mount in Mount if not enemy.is_silenced(mount, view.options))
    return _armament(
        tuple(_loaded(mount, each) for mount in mounts for each in _guessed(enemy, mount))
    )


def _loaded(mount: Mount, ordnance: Ordnance) -> Gun:
    return Gun(mount, ordnance, tuple(map(Load, ordnance.ammo)))


def _guessed(enemy: Sighting, mount: Mount) -> Iterable[Ordnance]:
    """A side that has not fired is taken to match the other."""
    seen = _shown(enemy, mount) or _shown(enemy, _OTHER_SIDE[mount])
    yield from seen

    left = enemy.hull.points[mount] - sum(each.points for each in seen)
    for ordnance in _FEARED:
        count, left = divmod(max(left, 0), ordnance.points)
        yield from [ordnance] * count


def _shown(enemy: Sighting, mount: Mount) -> list[Ordnance]:
    return [ORDNANCE[each.weapon, each.pounds] for each in enemy.shown if each.mount is mount]
