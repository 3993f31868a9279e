"""Fields of fire, rakes, and what a broadside can see."""

from msgspec import Struct

from rules.core.hexes import HEADINGS, Column, Hex, hexes_in
from rules.wsim.position import Position
from rules.wsim.sea import Lookout
from rules.wsim.ship import Ship
from rules.wsim.terms import Broadside

LONGEST_RANGE = 10


COLUMNS = {
    Broadside.PORT: tuple(Column(q, 0, 1 - q) for q in range(-LONGEST_RANGE, 0)),
    Broadside.STARBOARD: tuple(Column(q, -q, 1) for q in range(1, LONGEST_RANGE + 1)),
}
"""The fields of a ship with her bow at the origin, pointing north."""

FIELDS = {side: tuple(sorted(hexes_in(columns))) for side, columns in COLUMNS.items()}

_TURNED_FIELDS = [
    {side: [spot.rotated(heading) for spot in field] for side, field in FIELDS.items()}
    for heading in HEADINGS
]
_BROADSIDE_ON = [
    {spot: side for side, field in fields.items() for spot in field} for fields in _TURNED_FIELDS
]


def bearing(firer: Position, target: Position) -> Broadside | None:
    """The broadside whose field holds either hex of the target."""
    covered = _BROADSIDE_ON[firer.heading]
    return covered.get(target.bow.minus(firer.bow)) or covered.get(target.stern.minus(firer.bow))


def rakes(firer: Position, target: Position) -> bool:
    return is_a_rake(bearing(firer, target), bearing(target, firer))


def is_a_rake(bearing_side: Broadside | None, answering_side: Broadside | None) -> bool:
    return bearing_side is not None and answering_side is None


class Closest(Struct, frozen=True):
    """The nearest things in a field, all at the same range. Only these can be fired at."""

    ships: tuple[Ship, ...]
    land: Hex | None
    range: int


def closest_in_field(ship: Ship, side: Broadside, lookout: Lookout) -> Closest | None:
    ships, land = in_field(ship, side, lookout)
    ranges = {other.id: ship.position.range_to(other.position) for other in ships}
    shore = min(land, key=ship.position.distance, default=None)
    to_shore = [] if shore is None else [ship.position.distance(shore)]

    nearest = min([*ranges.values(), *to_shore], default=None)
    if nearest is None:
        return None
    closest = tuple(other for other in ships if ranges[other.id] == nearest)
    return Closest(closest, shore if to_shore == [nearest] else None, nearest)


def in_field(ship: Ship, side: Broadside, lookout: Lookout) -> tuple[list[Ship], list[Hex]]:
    """Return the ships in that field, in order of id, and the hexes of land that block it."""
    q, r = ship.position.bow
    field = {(q + dq, r + dr) for dq, dr in _TURNED_FIELDS[ship.position.heading][side]}
    ships = {lookout.occupied[spot].id for spot in lookout.occupied.keys() & field}
    land = sorted(Hex(*spot) for spot in field & lookout.shore)
    return [lookout.sea.ships[other] for other in sorted(ships)], land
