"""Turning a captain's choice of the ships to hold into orders for grapples and fouls."""

from collections.abc import Callable

from rules.wsim.orders import Grapple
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
        unwanted = [other for other in ship.fouled if other not in wanted]
        command.unfoul[ship.id] = True if unwanted == ship.fouled else unwanted
    return command
