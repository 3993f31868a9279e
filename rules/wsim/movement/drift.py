"""Ships that make no way are carried downwind."""

from collections.abc import Iterator

from msgspec import Struct

from rules.core.dice import Dice
from rules.core.hexes import Hex
from rules.wsim.model.position import Position
from rules.wsim.model.sea import CALM, Raft, Sea, SeaIndex, raft_of
from rules.wsim.model.ship import Ship
from rules.wsim.movement.collisions import Collision, Positions, roll_fouling

_HEAVY_CLASSES = (1, 2)


class Drift(Struct, frozen=True):
    """Where the drifting ships end, and their collisions."""

    ends: Positions
    collisions: list[Collision]


def drift(sea: Sea, dice: Dice) -> Drift:
    """Return where this move's drift takes each ship. The sea itself is not changed."""
    if sea.wind.velocity == CALM:
        return Drift({}, [])

    index = SeaIndex(sea)
    adrift = [
        raft for raft in _rafts(sea) if _is_due_to_drift(raft) and not _would_ground(raft, index)
    ]
    collisions: list[Collision] = []

    # A raft that is stopped may stop the one to windward of it.
    while meetings := _meetings(adrift, index):
        for (ship, keeper), spot in sorted(meetings.items()):
            fouling = roll_fouling((ship, keeper), dice)
            collisions.append(Collision(spot, keeper, (ship,), (), fouling))
        stopped = {ship for ship, _ in meetings}
        adrift = [raft for raft in adrift if not any(ship.id in stopped for ship in raft)]

    ends = {ship.id: ship.position.shifted(sea.wind.toward) for raft in adrift for ship in raft}
    return Drift(ends, collisions)


def idle_moves_after(ship: Ship, end: Position) -> int:
    """Return her count of idle moves once she has ended a move at `end`."""
    return ship.idle_moves + 1 if end.bow == ship.position.bow else 0


def drifts_if_idle(ship: Ship, index: SeaIndex) -> bool:
    """Return whether she will drift if her bow keeps its hex this move."""
    raft = raft_of(ship, index.sea)
    due = _is_due_to_drift(raft, moves_ahead=1)
    return due and index.sea.wind.velocity != CALM and not _would_ground(raft, index)


def after_drift(ship: Ship, end: Position, index: SeaIndex) -> Position:
    """Return where she will lie, once she has drifted, if her plot ends at `end`."""
    drifts = end.bow == ship.position.bow and drifts_if_idle(ship, index)
    return end.shifted(index.sea.wind.toward) if drifts else end


def _rafts(sea: Sea) -> Iterator[Raft]:
    seen: set[str] = set()
    for ship in sea.ships.values():
        if ship.id not in seen:
            raft = raft_of(ship, sea)
            seen.update(member.id for member in raft)
            yield raft


def _is_due_to_drift(raft: Raft, moves_ahead: int = 0) -> bool:
    """Return whether a raft has been idle long enough to drift.

    A raft drifts at the rate of its slowest ship.
    """
    if any(ship.at_anchor for ship in raft):
        return False
    idle = min(ship.idle_moves for ship in raft) + moves_ahead
    heavy = any(ship.build.ship_class in _HEAVY_CLASSES for ship in raft)
    return idle >= 2 and (idle % 2 == 0 or not heavy)


def _hexes_downwind(ship: Ship, index: SeaIndex) -> tuple[Hex, Hex]:
    return ship.position.shifted(index.sea.wind.toward).hexes


def _would_ground(raft: Raft, index: SeaIndex) -> bool:
    return any(spot in index.land for ship in raft for spot in _hexes_downwind(ship, index))


def _meetings(adrift: list[Raft], index: SeaIndex) -> dict[tuple[str, str], Hex]:
    """Return the hexes in which a drifting ship would meet one that is not drifting."""
    drifting = {ship.id: ship for raft in adrift for ship in raft}
    return {
        (ship.id, other.id): spot
        for ship in drifting.values()
        for spot in _hexes_downwind(ship, index)
        if (other := index.occupied.get(spot)) and other.id not in drifting
    }
