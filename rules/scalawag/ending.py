"""How a finished fight ended, in a few words."""

from rules.core.contract import OUT_OF_TIME
from rules.scalawag.state import Phase
from rules.scalawag.view import View


def ending(view: View) -> str:
    afloat = {ship.side for ship in view.sheets.values() if ship.is_afloat}
    if view.phase is not Phase.FLEETS and len(afloat) < 2:
        return "last afloat"
    if view.turn >= view.options.round_limit:
        return OUT_OF_TIME
    is_silenced = view.result and view.result.text.startswith("Nobody can fire")
    return "nobody could fire" if is_silenced else "called off"
