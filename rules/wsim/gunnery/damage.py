"""Marking a turn's hits off a ship."""

from collections.abc import Sequence

from rules.wsim.model.enums import Broadside
from rules.wsim.model.position import Position
from rules.wsim.model.ship import Battery, Ship
from rules.wsim.model.tables import Hits


def take_hits(ship: Ship, broadsides: Sequence[tuple[Hits, Position]]) -> None:
    """Mark off all of a turn's hits on her.

    Each broadside comes with where it was fired from. Every side is judged before any hit is
    marked, so the order of the broadsides does not matter.
    """
    sided = [(hits, nearer_side(ship, firer)) for hits, firer in broadsides]
    for hits, near in sided:
        surplus = _dismount_guns(ship.batteries[near], hits.guns)
        surplus = _dismount_guns(ship.batteries[near.other], surplus)
        ship.hull = max(0, ship.hull - hits.hull - surplus)
        cross_off(ship.rigging, hits.rigging)

    crew_hits = sum(hits.crew for hits, _ in broadsides)
    on_prisoners = crew_hits // 2 if ship.prisoners else 0
    cross_off(ship.crew, crew_hits - on_prisoners)
    if ship.prisoners:
        cross_off(ship.prisoners.crew, on_prisoners)


def nearer_side(ship: Ship, firer: Position) -> Broadside:
    """Return her side that is toward the firer's nearest hex.

    From dead ahead or astern, it is the side with more guns.
    """
    nearest = ship.position.range_to(firer)
    abeam = sum(
        ship.position.relative(spot).q
        for spot in firer.hexes
        if ship.position.distance(spot) == nearest
    )
    if abeam:
        return Broadside.STARBOARD if abeam > 0 else Broadside.PORT
    return max(Broadside, key=lambda side: ship.batteries[side].squares)


def cross_off(sections: list[int], hits: int) -> None:
    """Take hits off the sections, first section first.

    Surplus hits are lost.
    """
    for index, squares in enumerate(sections):
        lost = min(squares, hits)
        sections[index] -= lost
        hits -= lost


def _dismount_guns(battery: Battery, hits: int) -> int:
    """Take hits off a battery, carronades first, and return the hits left over."""
    carronades = min(battery.carronades, hits)
    guns = min(battery.guns, hits - carronades)
    battery.carronades -= carronades
    battery.guns -= guns
    return hits - carronades - guns
