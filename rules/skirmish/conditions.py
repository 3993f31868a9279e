"""How sound each ship is, for a report."""

from rules.core.contract import Condition
from rules.skirmish.damage import TOTAL_LOSS
from rules.skirmish.ship import Sighting, Standing
from rules.skirmish.view import View


def conditions(view: View) -> dict[str, Condition]:
    return {
        key: Condition(ship.name, ship.side, _share_left(ship), _fate(ship))
        for key, ship in view.ships.items()
    }


def _share_left(ship: Sighting) -> float:
    return 0 if ship.standing is Standing.SUNK else round(1 - ship.damage.points / TOTAL_LOSS, 3)


def _fate(ship: Sighting) -> str:
    return "" if ship.is_fighting else ship.standing
