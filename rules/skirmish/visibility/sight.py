"""Who can see which ship: hidden ships, and fog."""

from collections.abc import Sequence

from rules.core.audience import SPECTATORS
from rules.skirmish.model.compass import Pose
from rules.skirmish.model.contact import gap, least_gap
from rules.skirmish.model.ship import Ship, Sighting
from rules.skirmish.model.state import Mark, State


def in_sight(state: State) -> dict[str, list[str]]:
    """Return the ids of the ships that each side, and the spectators, can see.

    Spectators see what every side sees, but not by a hidden lookout, which would betray her.
    """
    known = [ship for ship in state.present if not state.is_withheld(ship)]
    open_ships = [ship for ship in known if not ship.hidden]
    seen = {
        side: [ship.id for ship in known if _can_see(side, known, ship, state)]
        for side in state.sides
    }
    to_all = [
        ship.id
        for ship in open_ships
        if all(_can_see(side, open_ships, ship, state) for side in state.sides)
    ]
    return seen | {SPECTATORS: to_all}


def _can_see(side: str, lookouts: list[Ship], ship: Ship, state: State) -> bool:
    """Return whether a side can see a ship, from its own among the lookouts."""
    if ship.side == side:
        return True
    if ship.hidden:
        return False
    if not state.fog or not ship.is_fighting or ship.id in state.flashes:
        return True
    return any(
        lookout.id in ship.grappled or gap(lookout, ship) <= state.fog
        for lookout in lookouts
        if lookout.side == side and lookout.is_fighting
    )


def is_found(ship: Ship, state: State) -> bool:
    """Return whether an enemy has come close enough to a hidden ship to sight her."""
    reach = _sighting_range(ship, state)
    return bool(reach) and any(gap(ship, enemy) <= reach for enemy in state.sea.enemies_of(ship))


def find_along(state: State, mover: Sighting, track: Sequence[Pose]) -> None:
    """Reveal the hidden ships that are found as one ship goes along a track.

    A hidden ship is found in passing, whichever of the two has moved.
    """
    for ship in state.present:
        if ship.hidden and (reach := _sighting_range(ship, state)):
            passed = _ships_passed(ship, mover, state)
            ship.hidden = all(least_gap(mover, track, each) > reach for each in passed)


def _ships_passed(hidden: Ship, mover: Sighting, state: State) -> list[Sighting]:
    """Return the ships whose distance from the mover could give the hidden one away."""
    lookouts = state.sea.enemies_of(hidden)
    if mover.id == hidden.id:
        return lookouts
    return [hidden] if any(each.id == mover.id for each in lookouts) else []


def _sighting_range(ship: Ship, state: State) -> int:
    """Return the feet within which a hidden ship is found, or 0 if she cannot be."""
    return min(ship.sighted_within, state.fog or ship.sighted_within) if state.round else 0


def mark_of(ship: Ship, state: State) -> Mark:
    """Return the last-seen mark that a ship would leave if she were lost to sight now."""
    return Mark(ship.name, ship.side, ship.pose, state.round)
