"""Ships that make no way are carried downwind."""

from collections.abc import Iterator

from msgspec import Struct

from rules.core.dice import Dice
from rules.core.hexes import Hex
from rules.wsim.collisions import Collision, Positions, roll_fouling
from rules.wsim.position import Position
from rules.wsim.sea import Lookout, Sea
from rules.wsim.ship import Ship
from rules.wsim.wind import CALM

_HEAVY_CLASSES = (1, 2)

Raft = list[Ship]
"""One ship, or several that are fast to each other."""


class Drift(Struct, frozen=True):
    ends: Positions
    collisions: list[Collision]


def drift(sea: Sea, dice: Dice) -> Drift:
    if sea.wind.velocity == CALM:
        return Drift({}, [])

    lookout = Lookout(sea)
    adrift = [raft for raft in rafts(sea) if _is_due(raft) and not _grounds(raft, lookout)]
    collisions: list[Collision] = []

    # A raft that is stopped may stop the one to windward of it.
    while meetings := _meetings(adrift, lookout):
        for (ship, keeper), spot in sorted(meetings.items()):
            collisions.append(
                Collision(spot, keeper, (ship,), (), roll_fouling((ship, keeper), dice))
            )
        stopped = {ship for ship, _ in meetings}
        adrift = [raft for raft in adrift if not any(ship.id in stopped for ship in raft)]

    ends = {ship.id: ship.position.shifted(sea.wind.toward) for raft in adrift for ship in raft}
    return Drift(ends, collisions)


def idle_moves_after(ship: Ship, end: Position) -> int:
    return ship.idle_moves + 1 if end.bow == ship.position.bow else 0


def rafts(sea: Sea) -> Iterator[Raft]:
    seen: set[str] = set()
    for ship in sea.ships.values():
        if ship.id not in seen:
            raft = raft_of(ship, sea)
            seen.update(member.id for member in raft)
            yield raft


def raft_of(first: Ship, sea: Sea) -> Raft:
    raft, seen = [first], {first.id}
    for ship in raft:
        joined = sorted(set(ship.fast_to) - seen)
        seen.update(joined)
        raft.extend(sea.ships[other] for other in joined)
    return raft


def drifts_if_idle(ship: Ship, lookout: Lookout) -> bool:
    """Whether she will drift if her bow keeps its hex this move."""
    raft = raft_of(ship, lookout.sea)
    due = _is_due(raft, moves_ahead=1)
    return due and lookout.sea.wind.velocity != CALM and not _grounds(raft, lookout)


def after_drift(ship: Ship, end: Position, lookout: Lookout) -> Position:
    """Return where she will lie, once she has drifted, if her plot ends at `end`."""
    drifts = end.bow == ship.position.bow and drifts_if_idle(ship, lookout)
    return end.shifted(lookout.sea.wind.toward) if drifts else end


def _is_due(raft: Raft, moves_ahead: int = 0) -> bool:
    """A raft drifts at the rate of its slowest ship."""
    if any(ship.at_anchor for ship in raft):
        return False
    idle = min(ship.idle_moves for ship in raft) + moves_ahead
    heavy = any(ship.build.ship_class in _HEAVY_CLASSES for ship in raft)
    return idle >= 2 and (idle % 2 == 0 or not heavy)


def _downwind(ship: Ship, lookout: Lookout) -> tuple[Hex, Hex]:
    return ship.position.shifted(lookout.sea.wind.toward).hexes


def _grounds(raft: Raft, lookout: Lookout) -> bool:
    return any(spot in lookout.land for ship in raft for spot in _downwind(ship, lookout))


def _meetings(adrift: list[Raft], lookout: Lookout) -> dict[tuple[str, str], Hex]:
    """Where a drifting ship would meet one that is not drifting."""
    drifting = {ship.id: ship for raft in adrift for ship in raft}
    return {
        (ship.id, other.id): spot
        for ship in drifting.values()
        for spot in _downwind(ship, lookout)
        if (other := lookout.occupied.get(spot)) and other.id not in drifting
    }
