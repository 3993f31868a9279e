"""Damage, and how it flows on from an area that is destroyed."""

from msgspec import Struct

from rules.scalawag.gunnery import Hit
from rules.scalawag.ship import Ship
from rules.scalawag.terms import Area

FLOWS_TO = {
    Area.BOW: Area.PORT,
    Area.PORT: Area.BILGE,
    Area.RUDDER: Area.AFT,
    Area.AFT: Area.STARBOARD,
    Area.STARBOARD: Area.BILGE,
    Area.MAST: Area.BRIDGE,
}


class Wound(Struct, frozen=True, omit_defaults=True):
    area: Area
    damage: int
    destroys: bool = False
    flowed_from: Area | None = None


def take(ship: Ship, hit: Hit) -> list[Wound]:
    """Mark a hit on a ship, to take effect as the round ends, and return its wounds.

    What is left over from her bridge or her bilge is lost.
    """
    wounds, left = [], hit.damage
    area: Area | None = hit.area
    source: Area | None = None
    while area and left:
        if damage := min(left, ship.health_left(area)):
            ship.set_taken(ship.taken | {area: ship.taken.get(area, 0) + damage})
            if area in ship.destroyed:
                ship.newly_destroyed.append(area)
            wounds.append(Wound(area, damage, area in ship.destroyed, source))
        left -= damage
        source, area = area, FLOWS_TO.get(area)
    return wounds
