"""Who can see which ship: hidden ships, and fog."""

from rules.core.audience import SPECTATORS
from rules.scalawag.ship import Ship
from rules.scalawag.state import State


def in_sight(state: State) -> dict[str, list[str]]:
    """Spectators see what every side with a lookout sees. A hidden lookout would betray herself."""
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
        if _is_plain(ship, state)
        or (len(watching) > 1 and all(_can_see(side, unhidden, ship, state) for side in watching))
    ]
    return seen | {SPECTATORS: to_all}


def _is_plain(ship: Ship, state: State) -> bool:
    return not state.fog or not ship.is_afloat or ship.id in state.flashes


def _can_see(side: str, lookouts: list[Ship], ship: Ship, state: State) -> bool:
    if ship.side == side or ship.hidden:
        return ship.side == side
    return _is_plain(ship, state) or any(
        lookout.side == side and lookout.is_afloat and lookout.hex.distance(ship.hex) <= state.fog
        for lookout in lookouts
    )


def is_found(ship: Ship, state: State) -> bool:
    """Whether an enemy is close enough to sight her. A hidden one would betray herself by it."""
    reach = min(ship.sighted_within, state.fog or ship.sighted_within)
    enemies = (each for each in state.afloat if each.side != ship.side and not each.hidden)
    return state.is_under_way and any(each.hex.distance(ship.hex) <= reach for each in enemies)
