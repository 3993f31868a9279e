"""Crew sent from one ship to another. They leave before a melee, and are of use only after it."""

from collections.abc import Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from rules.core.events import Event
from rules.wsim import rulebook
from rules.wsim.events import Transferred
from rules.wsim.prizes import change_hands, disembark, take_aboard
from rules.wsim.sea import Sea
from rules.wsim.ship import Ship
from rules.wsim.terms import Duty


@dataclass(frozen=True)
class Boat:
    sender: Ship
    """As she was when it left, for she may be taken before it lands."""
    men: int
    target: Ship


def lower_boats(sea: Sea) -> list[Boat]:
    boats = [
        Boat(replace(ship), disembark(ship, party), sea.ships[party.target])
        for _, ship in sorted(sea.ships.items())
        for party in ship.parties
        if party.duty is Duty.TRANSFER and party.target and not ship.surrendered
    ]
    return [boat for boat in boats if boat.men]


def land_boats(boats: list[Boat], sea: Sea) -> Iterator[Event]:
    """Men reach their own side's ships before any reach the enemy's."""
    for boat in sorted(boats, key=lambda boat: boat.target.side != boat.sender.side):
        sender, target = boat.sender, boat.target
        if target.side == sender.side:
            take_aboard(target, boat.men)
            yield _told(boat, "")
        elif not target.able:
            yield _told(boat, "")
            yield change_hands(target, sender, boat.men, sender.name)
        elif (home := sea.ships[sender.id]).side == sender.side:
            take_aboard(home, boat.men)
            yield _told(boat, ", but the enemy hold her, and they turn back")
        else:
            yield _told(boat, ", but the enemy now hold both ships, and they are lost")


def _told(boat: Boat, mishap: str) -> Transferred:
    return Transferred(
        text=f"{boat.sender.name} sends {boat.men} crew across to {boat.target.name}{mishap}.",
        rule=rulebook.PARTIES,
        ship=boat.sender.id,
        target=boat.target.id,
        squares=boat.men,
    )
