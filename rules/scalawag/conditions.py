"""How sound each ship is, for a report."""

from rules.core.contract import Condition
from rules.scalawag.ship import Sighting
from rules.scalawag.view import View


def conditions(view: View) -> dict[str, Condition]:
    """Return each ship's damage, with her share of health left where her armor is known."""
    return {
        key: Condition(
            name=ship.name,
            side=ship.side,
            share=share_left(ship, view) if key in view.health else None,
            fate="sinking" if ship.is_sinking else "" if ship.is_afloat else "sunk",
            damage=sum(ship.taken.values()),
        )
        for key, ship in view.ships.items()
    }


def share_left(ship: Sighting, view: View) -> float:
    """Return the share of her health that is left. The view must hold her sheet."""
    whole = sum(view.health[ship.id].values())
    return 0 if ship.is_doomed else round(1 - sum(ship.taken.values()) / whole, 3)
