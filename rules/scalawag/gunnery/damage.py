"""Damage, how it flows on from a destroyed area, and the ships that it sinks.

Damage is marked at once, and takes effect as the round ends.
"""

from collections.abc import Iterable

from rules.core.events import Noted
from rules.scalawag.gunnery.hits import Hit
from rules.scalawag.model import citations
from rules.scalawag.model.enums import Area
from rules.scalawag.model.events import Sunk, Wound
from rules.scalawag.model.ship import Ship
from rules.scalawag.visibility.context import CommandContext

FLOWS_TO = {
    Area.BOW: Area.PORT,
    Area.PORT: Area.BILGE,
    Area.RUDDER: Area.AFT,
    Area.AFT: Area.STARBOARD,
    Area.STARBOARD: Area.BILGE,
    Area.MAST: Area.BRIDGE,
}
"""The area that takes whatever damage a destroyed area cannot."""


def apply_hit(ship: Ship, hit: Hit) -> list[Wound]:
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


def let_damage_take_effect(context: CommandContext, ships: Iterable[Ship]) -> None:
    """Give effect to this round's damage to some ships, and sink those that it has doomed."""
    for ship in ships:
        was_sinking, ship.newly_destroyed = ship.is_sinking, []
        if was_sinking:
            sink(context, ship)


def sink(context: CommandContext, ship: Ship) -> None:
    """Leave a ship on the map as a wreck, and tell everyone that she has sunk."""
    ship.arrives = 0
    context.update_sight()
    context.emit(Sunk(text=f"{ship.name} sinks.", rule=citations.SINKING, ship=ship.id), ship)


def save_from_sinking(context: CommandContext, ship: Ship, before: Ship) -> None:
    """Announce that the GM has saved or raised a ship, and take back the tonnage scored.

    The score was for her as she was `before`, which differs if she has been built anew.
    """
    saved = Noted(text=f"{ship.name} is saved, and stays afloat.", rule=citations.SINKING)
    context.emit_for(saved, context.state.audiences_aware_of(ship))
    if before.sunk_by:
        context.state.scores[before.sunk_by].tons -= before.tons
    ship.sunk_by = ""
