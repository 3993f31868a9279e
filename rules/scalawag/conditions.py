"""How sound each ship is, for a report."""

from rules.core.contract import Condition
from rules.scalawag.ship import Sighting
from rules.scalawag.view import View


def conditions(view: View) -> dict[str, Condition]:
    return {
        key: Condition(ship.name, ship.side, _share(ship, view), "" if ship.is_afloat else "sunk")
        for key, ship in view.ships.items()
    }


def _share(ship: Sighting, view: View) -> float:
    """Armor that is secret is taken to be none, beyond what she has been seen to bear."""
    whole = view.health.get(ship.id, ship.hull.health)
    standing = (area for area in whole if area not in ship.destroyed)
    left = sum(max(1, whole[area] - ship.taken.get(area, 0)) for area in standing)
    return round(left / (left + sum(ship.taken.values())), 3) if ship.is_afloat else 0
