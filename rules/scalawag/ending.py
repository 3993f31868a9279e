"""How a finished fight ended, in a few words."""

from rules.core.contract import OUT_OF_TIME
from rules.scalawag.state import Phase
from rules.scalawag.victory import NOBODY_CAN_FIRE, SUNK_TOGETHER
from rules.scalawag.view import View


def ending(view: View) -> str:
    text = view.result.text if view.result else ""
    if text.startswith(SUNK_TOGETHER):
        return "sank together"
    afloat = {ship.side for ship in view.sheets.values() if ship.is_afloat}
    if view.phase is not Phase.FLEETS and len(afloat) < 2:
        return "last afloat"
    if view.turn >= view.options.round_limit:
        return OUT_OF_TIME
    return "nobody could fire" if text.startswith(NOBODY_CAN_FIRE) else "called off"
