"""Who can see which ship, given hidden ships and fog."""

from rules.core.audience import SPECTATORS
from rules.scalawag.model.ship import Ship
from rules.scalawag.model.state import State


def in_sight(state: State) -> dict[str, list[str]]:
    """Return the ids of the ships that each side, and the spectators, can see.

    Spectators see only what every side with a ship afloat sees. A hidden ship does not count as a
    lookout for this, because that would give her away.
    """
    known = [ship for ship in state.present if not state.is_withheld(ship)]
    seen = {
        side: [ship.id for ship in known if _can_see(side, known, ship, state)]
        for side in state.sides
    }
    unhidden = [ship for ship in known if not ship.hidden]
    watching = {ship.side for ship in unhidden if ship.is_afloat}
    to_all = [
        ship.id
        for ship in unhidden
        if _is_in_plain_sight(ship, state)
        or (len(watching) > 1 and all(_can_see(side, unhidden, ship, state) for side in watching))
    ]
    return seen | {SPECTATORS: to_all}


def _is_in_plain_sight(ship: Ship, state: State) -> bool:
    """Return whether fog does not hide a ship: there is none, or she is sunk or exposed."""
    return not state.fog or not ship.is_afloat or ship.id in state.flashes


def _can_see(side: str, lookouts: list[Ship], ship: Ship, state: State) -> bool:
    """Return whether a side sees a ship, from those of the lookouts that are its own."""
    if ship.side == side or ship.hidden:
        return ship.side == side
    return _is_in_plain_sight(ship, state) or any(
        lookout.side == side and lookout.is_afloat and lookout.hex.distance(ship.hex) <= state.fog
        for lookout in lookouts
    )


def is_found(ship: Ship, state: State) -> bool:
    """Return whether an enemy is close enough to find a hidden ship.

    A hidden enemy finds nobody, because that would give her away.
    """
    reach = min(ship.sighted_within, state.fog or ship.sighted_within)
    enemies = (each for each in state.afloat if each.side != ship.side and not each.hidden)
    return state.is_under_way and any(each.hex.distance(ship.hex) <= reach for each in enemies)
