"""What a report says of a fight: the condition of each ship, and how the fight ended."""

from rules.core.contract import OUT_OF_TIME, Condition
from rules.scalawag.model.ship import Sighting
from rules.scalawag.model.state import Phase
from rules.scalawag.play.victory import NOBODY_CAN_FIRE, SUNK_TOGETHER
from rules.scalawag.play.view import View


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


def ending(view: View) -> str:
    """Return how a finished fight ended, in a few words from a small set."""
    text = view.result.text if view.result else ""
    if text.startswith(SUNK_TOGETHER):
        return "sank together"
    afloat = {ship.side for ship in view.sheets.values() if ship.is_afloat}
    if view.phase is not Phase.FLEETS and len(afloat) < 2:
        return "last afloat"
    if view.turn >= view.options.round_limit:
        return OUT_OF_TIME
    return "nobody could fire" if text.startswith(NOBODY_CAN_FIRE) else "called off"
