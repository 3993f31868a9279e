"""Turning a captain's choice of the ships to hold into orders for grapples and fouls."""

from collections.abc import Callable

from rules.wsim.orders import Grapple, keeping
from rules.wsim.ship import Ship
from rules.wsim.terms import Intent
from rules.wsim.view import View


def hold_only(view: View, ships: list[Ship], is_wanted: Callable[[Ship, Ship], bool]) -> Grapple:
    """Return orders that keep each ship fast to the neighbours that she wants, and to no other."""
    command = Grapple(grapples={})
    for ship in ships:
        near = view.choices[ship.id].alongside
        wanted = {other for other in near if is_wanted(ship, view.sea.ships[other])}
        command.grapples[ship.id] = {
            other: Intent.GRAPPLE if other in wanted else Intent.CUT for other in near
        }
        standing = view.secrets[ship.id]
        if any(standing.tries_to_clear(other) == (other in wanted) for other in ship.fouled):
            command.unfoul[ship.id] = keeping(wanted, ship.fouled)
    return command
