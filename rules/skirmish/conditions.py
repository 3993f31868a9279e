"""How sound each ship is, for a report."""

from rules.core.contract import Condition
from rules.skirmish.damage import TOTAL_LOSS
from rules.skirmish.ship import Standing
from rules.skirmish.view import View


def conditions(view: View) -> dict[str, Condition]:
    return {
        key: Condition(
            ship.name,
            ship.side,
            0 if ship.standing is Standing.SUNK else 1 - ship.damage.points / TOTAL_LOSS,
        )
        for key, ship in view.ships.items()
    }
