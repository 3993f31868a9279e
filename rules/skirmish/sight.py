"""Who can see which ship: hidden ships, and fog."""

from rules.core.audience import SPECTATORS
from rules.skirmish.contact import gap
from rules.skirmish.ship import Ship
from rules.skirmish.state import Mark, State


def in_sight(state: State) -> dict[str, list[str]]:
    """Spectators see what every side sees."""
    seen = {
        side: [ship.id for ship in state.present if _can_see(side, ship, state)]
        for side in state.sides
    }
    to_all = [ship.id for ship in state.present if all(ship.id in each for each in seen.values())]
    return seen | {SPECTATORS: to_all}


def _can_see(side: str, ship: Ship, state: State) -> bool:
    if ship.side == side:
        return True
    if ship.hidden:
        return False
    if not state.fog or not ship.is_fighting or ship.id in state.flashes:
        return True
    lookouts = (each for each in state.present if each.side == side and each.is_fighting)
    return any(gap(lookout, ship) <= state.fog for lookout in lookouts)


def is_found(ship: Ship, state: State) -> bool:
    """Whether an enemy has come close enough to a hidden ship to sight her."""
    reach = min(ship.sighted_within, state.fog or ship.sighted_within)
    return bool(reach) and any(gap(ship, enemy) <= reach for enemy in state.sea.enemies_of(ship))


def mark_of(ship: Ship, state: State) -> Mark:
    return Mark(ship.name, ship.side, ship.pose, state.round)
