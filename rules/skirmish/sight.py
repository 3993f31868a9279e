"""Who can see which ship: hidden ships, and fog."""

from rules.core.audience import SPECTATORS
from rules.skirmish.contact import gap
from rules.skirmish.ship import Ship
from rules.skirmish.state import Mark, State


def in_sight(state: State) -> dict[str, list[str]]:
    """Spectators see what every side sees, but not by a hidden lookout, which would betray her."""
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
    """Whether an enemy has come close enough to a hidden ship to sight her."""
    reach = min(ship.sighted_within, state.fog or ship.sighted_within)
    if not (reach and state.round):
        return False
    return any(gap(ship, enemy) <= reach for enemy in state.sea.enemies_of(ship))


def mark_of(ship: Ship, state: State) -> Mark:
    return Mark(ship.name, ship.side, ship.pose, state.round)
