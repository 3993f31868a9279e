"""Damage taking effect as the round ends, and the ships that sink by it."""

from collections.abc import Iterable

from rules.core.events import Noted
from rules.scalawag import rulebook
from rules.scalawag.events import Sunk
from rules.scalawag.fight import Fight
from rules.scalawag.ship import Ship


def let_damage_take_effect(fight: Fight, ships: Iterable[Ship]) -> None:
    """Give effect to this round's damage to some ships, and sink those that it has doomed."""
    for ship in ships:
        was_sinking, ship.newly_destroyed = ship.is_sinking, []
        if was_sinking:
            sink(fight, ship)


def sink(fight: Fight, ship: Ship) -> None:
    """Leave a ship on the map as a wreck, and tell everyone that she has sunk."""
    ship.arrives = 0
    fight.update_sight()
    fight.tell(Sunk(text=f"{ship.name} sinks.", rule=rulebook.SINKING, ship=ship.id), ship)


def save(fight: Fight, ship: Ship, before: Ship) -> None:
    """Tell of a ship that the GM has saved or raised, and take back the tonnage scored for her.

    The score was for her as she was `before`, which differs if she has been built anew.
    """
    saved = Noted(text=f"{ship.name} is saved, and stays afloat.", rule=rulebook.SINKING)
    fight.emit_for(saved, fight.state.audiences_aware_of(ship))
    if before.sunk_by:
        fight.state.scores[before.sunk_by].tons -= before.tons
    ship.sunk_by = ""
