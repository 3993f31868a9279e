"""Crew sent from one ship to another. They leave before a melee, and are of use only after it."""

from collections.abc import Iterator, Set
from dataclasses import dataclass

from msgspec.structs import replace

from rules.core.events import Event
from rules.wsim.boarding.melee import Band
from rules.wsim.boarding.prizes import change_hands, disembark, take_aboard
from rules.wsim.model import citations
from rules.wsim.model.enums import Duty
from rules.wsim.model.events import Stayed, Transferred
from rules.wsim.model.sea import Sea
from rules.wsim.model.ship import Party, Ship


@dataclass(frozen=True)
class Boat:
    """The men of one transfer, between leaving their ship and reaching the other."""

    sender: Ship
    """Their ship as she was when they left, since she may be taken before they land."""
    men: int
    target: Ship


def call_off_transfers(sea: Sea, fighting: Set[str]) -> Iterator[Stayed]:
    """Keep back the men of a ship that has just surrendered, and those bound for such a friend.

    `fighting` holds the ships that had not surrendered before this turn's gunfire.
    """
    fallen = {key for key in fighting if sea.ships[key].surrendered}
    for ship, party, target in _transfers(sea):
        friends = (each for each in (ship, target) if each.side == ship.side)
        if lost := next((each for each in friends if each.id in fallen), None):
            ship.parties = [other for other in ship.parties if other is not party]
            text = f"{lost.name} has surrendered, so the transfer from {ship.name} does not go."
            yield Stayed(text=text, rule=citations.PARTIES, ship=ship.id, target=target.id)


def lower_boats(sea: Sea) -> list[Boat]:
    """Take the men of every transfer party off their ship, and return them."""
    boats = [
        Boat(replace(ship), disembark(ship, party), target)
        for ship, party, target in _transfers(sea)
    ]
    return [boat for boat in boats if boat.men]


def _transfers(sea: Sea) -> list[tuple[Ship, Party, Ship]]:
    return [
        (ship, party, sea.ships[party.target])
        for _, ship in sorted(sea.ships.items())
        for party in ship.parties
        if party.duty is Duty.TRANSFER and party.target
    ]


def land_boats(boats: list[Boat], sea: Sea) -> Iterator[Event]:
    """Put the men aboard: their own side's ships first, and then the enemy's, strongest first."""

    def precedence(boat: Boat) -> tuple[bool, int]:
        return boat.target.side != boat.sender.side, -Band(boat.men, boat.sender.quality).strength

    for boat in sorted(boats, key=precedence):
        sender, target = boat.sender, boat.target
        if target.side == sender.side:
            take_aboard(target, boat.men, sender.quality)
            yield _transferred_event(boat, "")
        elif not target.resists:
            yield _transferred_event(boat, "")
            yield change_hands(target, sender, boat.men, sender.name)
        elif (home := sea.ships[sender.id]).side == sender.side:
            take_aboard(home, boat.men, sender.quality)
            yield _transferred_event(boat, ", but the enemy hold her, and they turn back")
        else:
            yield _transferred_event(boat, ", but the enemy now hold both ships, and they are lost")


def _transferred_event(boat: Boat, mishap: str) -> Transferred:
    return Transferred(
        text=f"{boat.sender.name} sends {boat.men} crew across to {boat.target.name}{mishap}.",
        rule=citations.PARTIES,
        ship=boat.sender.id,
        target=boat.target.id,
        squares=boat.men,
    )
