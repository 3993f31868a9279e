"""Fields of fire, rakes, what a broadside may be fired at, and the shot that it would make."""

from collections.abc import Collection

from msgspec import Struct

from rules.core.hexes import HEADINGS, Column, Hex, hexes_in
from rules.core.refusals import Restriction
from rules.wsim.boarding.parties import hulk_restriction
from rules.wsim.boarding.phase import in_melee
from rules.wsim.gunnery.hits import Shot
from rules.wsim.model import citations
from rules.wsim.model.enums import Aim, Ammo, Broadside, Sail
from rules.wsim.model.position import Position
from rules.wsim.model.sea import Sea, SeaIndex
from rules.wsim.model.ship import Ship
from rules.wsim.model.tables import HEAVY_WEATHER

LONGEST_RANGE = 10

FIELD_COLUMNS = {
    Broadside.PORT: tuple(Column(q, 0, 1 - q) for q in range(-LONGEST_RANGE, 0)),
    Broadside.STARBOARD: tuple(Column(q, -q, 1) for q in range(1, LONGEST_RANGE + 1)),
}
"""The fields of a ship with her bow at the origin, pointing north."""

FIELDS = {side: tuple(sorted(hexes_in(columns))) for side, columns in FIELD_COLUMNS.items()}

_TURNED_FIELDS = [
    {side: {spot.rotated(heading) for spot in field} for side, field in FIELDS.items()}
    for heading in HEADINGS
]
_BROADSIDE_ON = [
    {spot: side for side, field in fields.items() for spot in field} for fields in _TURNED_FIELDS
]


def bearing(firer: Position, target: Position) -> Broadside | None:
    """Return the broadside whose field holds either hex of the target, if one does."""
    covered = _BROADSIDE_ON[firer.heading]
    return covered.get(target.bow.minus(firer.bow)) or covered.get(target.stern.minus(firer.bow))


def rakes(firer: Position, target: Position) -> bool:
    """Return whether the firer's guns bear on the target, while none of the target's bear."""
    return is_a_rake(bearing(firer, target), bearing(target, firer))


def is_a_rake(bearing_side: Broadside | None, answering_side: Broadside | None) -> bool:
    """Return whether a shot is a rake, given the broadside of each ship that bears."""
    return bearing_side is not None and answering_side is None


class Closest(Struct, frozen=True):
    """The nearest things in a field, all at the same range. Only these can be fired at."""

    ships: tuple[Ship, ...]
    land: Hex | None
    range: int


def closest_in_field(ship: Ship, side: Broadside, index: SeaIndex) -> Closest | None:
    """Return the nearest ships and land in that broadside's field, or None if it is empty."""
    ships, land = in_field(ship, side, index)
    ranges = {other.id: ship.position.range_to(other.position) for other in ships}
    shore = min(land, key=ship.position.distance, default=None)
    to_shore = [] if shore is None else [ship.position.distance(shore)]

    nearest = min([*ranges.values(), *to_shore], default=None)
    if nearest is None:
        return None
    closest = tuple(other for other in ships if ranges[other.id] == nearest)
    return Closest(closest, shore if to_shore == [nearest] else None, nearest)


def in_field(ship: Ship, side: Broadside, index: SeaIndex) -> tuple[list[Ship], list[Hex]]:
    """Return the ships in that field, in order of id, and the hexes of land that block it."""
    q, r = ship.position.bow
    field = _TURNED_FIELDS[ship.position.heading][side]

    def covered(spots: Collection[Hex]) -> list[Hex]:
        """Return those of some hexes that are in the field, by searching the smaller of the two."""
        if len(spots) < len(field):
            return [spot for spot in spots if (spot.q - q, spot.r - r) in field]
        return [Hex(q + dq, r + dr) for dq, dr in field if (q + dq, r + dr) in spots]

    ships = {index.occupied[spot].id for spot in covered(index.occupied)}
    land = sorted(covered(index.shore))
    return [index.sea.ships[other] for other in sorted(ships)], land


def idle_guns_restriction(ship: Ship) -> Restriction | None:
    """Return why she can neither fire nor load this turn, if she cannot."""
    if restriction := hulk_restriction(ship):
        return restriction
    if ship.pivoted:
        reason = f"{ship.name} pivots this turn, so neither fires nor loads."
        return Restriction(reason, citations.SPRINGS)
    if ship.weighing:
        reason = f"{ship.name} is weighing anchor, so neither fires nor loads."
        return Restriction(reason, citations.ANCHORS)
    if not ship.sections_at_guns:
        reason = f"{ship.name} has nobody at the guns: all her crew are in boarding parties."
        return Restriction(reason, citations.PARTIES)
    return None


def _may_fire_on(ship: Ship, other: Ship) -> bool:
    return other.side != ship.side and not other.surrendered


def legal_targets(ship: Ship, side: Broadside, index: SeaIndex) -> list[Ship] | Restriction:
    """Return the enemies that a broadside may choose among, or why there are none."""
    closest = closest_in_field(ship, side, index)
    enemies = [other for other in closest.ships if _may_fire_on(ship, other)] if closest else []
    if enemies:
        return enemies

    if closest and any(_may_fire_on(ship, other) for other in in_field(ship, side, index)[0]):
        return _blocked_restriction(closest, ship, side)
    reason = f"No enemy is in {ship.name}'s {side} field of fire."
    return Restriction(reason, citations.FIELD_OF_FIRE)


def target_restriction(
    ship: Ship, side: Broadside, target: Ship, index: SeaIndex
) -> Restriction | None:
    """Return why that broadside cannot be fired at that ship, if it cannot."""
    if target.side == ship.side:
        return Restriction(f"{target.name} is a friend.", citations.CLOSEST_SHIP)
    if target.surrendered:
        reason = f"{target.name} has surrendered, and cannot be fired on."
        return Restriction(reason, citations.STRIKING)

    closest = closest_in_field(ship, side, index)
    if closest is None or bearing(ship.position, target.position) is not side:
        reason = f"{target.name} is not in {ship.name}'s {side} field of fire."
        return Restriction(reason, citations.FIELD_OF_FIRE)
    if target not in closest.ships:
        return _blocked_restriction(closest, ship, side)
    return None


def _blocked_restriction(closest: Closest, ship: Ship, side: Broadside) -> Restriction:
    blocker = f"The shore at hex {closest.land.label}" if closest.land else closest.ships[0].name
    reason = f"{blocker} is closer, and blocks {ship.name}'s {side} broadside."
    return Restriction(reason, citations.CLOSEST_SHIP)


def shot_at(ship: Ship, side: Broadside, target: Ship, aim: Aim, ammo: Ammo, sea: Sea) -> Shot:
    """Return the shot that a broadside would make at a target, whether or not it is legal."""
    battery = ship.batteries[side]
    return Shot(
        guns=battery.guns,
        carronades=battery.carronades,
        range=ship.position.range_to(target.position),
        crew=ship.quality,
        aim=aim,
        ammo=ammo,
        sections_lost=len(ship.crew) - len(ship.sections_at_guns),
        initial=battery.initial,
        rake=rakes(ship.position, target.position),
        captured=ship.prisoners is not None,
        anchored=ship.at_anchor,
        heavy_weather=_heavy_weather(ship, sea),
        made_fast=target.id in ship.fast_to,
        target_full_sail=target.sail is Sail.FULL,
        target_has_party=bool(target.parties),
        in_melee=ammo is Ammo.GRAPE and in_melee(ship, target, sea),
    )


def _heavy_weather(ship: Ship, sea: Sea) -> int:
    if not sea.options.heavy_weather:
        return 0
    return HEAVY_WEATHER.get((sea.wind.velocity, ship.build.ship_class), 0)
