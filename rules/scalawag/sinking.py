"""Damage taking effect as the round ends, and the ships that sink by it."""

from collections.abc import Iterable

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
    fight.look_out()
    fight.tell(Sunk(text=f"{ship.name} sinks.", rule=rulebook.SINKING, ship=ship.id), ship)


def take_back_tonnage(fight: Fight, ship: Ship) -> None:
    """Take back the tonnage that was scored for a ship that the GM has saved or raised."""
    if ship.sunk_by:
        fight.state.scores[ship.sunk_by].tons -= ship.tons
        ship.sunk_by = ""
