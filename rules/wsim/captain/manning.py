"""Choosing the men to send to a hulk or a crewless friend, from one ship only."""

from collections.abc import Callable, Iterable, Set

from rules.wsim.orders import Action
from rules.wsim.prizes import can_hold
from rules.wsim.ship import Ship
from rules.wsim.terms import Duty
from rules.wsim.view import View


def prize_crew_for(ship: Ship, hulk: Ship) -> int:
    """Return the fewest sections that could hold a hulk, or 0 if she cannot spare so many."""
    free = ship.free_sections
    return next((n for n in range(1, len(free)) if can_hold(sum(free[:n]), hulk)), 0)


def can_work(ship: Ship, other: Ship) -> bool:
    """Return whether she can spare a section for a friend that lacks only a crew."""
    is_crewless = other.side == ship.side and not other.surrendered and not any(other.crew)
    return is_crewless and len(ship.free_sections) > 1


def in_turn(
    view: View, ships: list[Ship], choose: Callable[[Ship, Set[str]], Action]
) -> dict[str, Action]:
    """Return each ship's orders. `choose` is told which ships the side already sends men to."""
    ours = {ship.id for ship in ships}
    manned = _receivers(each.action for key, each in view.secrets.items() if key not in ours)
    orders = {}
    for ship in ships:
        orders[ship.id] = choose(ship, manned)
        manned |= _receivers([orders[ship.id]])
    return orders


def _receivers(actions: Iterable[Action | None]) -> set[str]:
    musters = (muster for action in actions if action for muster in action.parties or ())
    return {muster.target for muster in musters if muster.duty is Duty.TRANSFER and muster.target}
