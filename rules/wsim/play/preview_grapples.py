"""Validating what one ship means to do about the ships alongside, and about her fouls."""

from rules.core.refusals import Illegal
from rules.wsim.boarding.grapples import usual_intent
from rules.wsim.model import citations
from rules.wsim.model.enums import Intent
from rules.wsim.model.orders import KeepFouled, Unfoul, keep_fouls
from rules.wsim.model.sea import SeaIndex
from rules.wsim.model.ship import Ship
from rules.wsim.play.view import View


def merge_intents(
    given: dict[str, Intent], ship: Ship, view: View, index: SeaIndex
) -> dict[str, Intent]:
    """Return an intent for each ship alongside: as given, as sealed this step, or the usual."""
    near = {other.id: other for other in index.alongside(ship)}
    for other in sorted(given.keys() - near.keys()):
        name = view.sea.ships[other].name if other in view.sea.ships else repr(other[:40])
        reason = f"{name} is not alongside {ship.name}. Name only ships in the hexes next to her."
        raise Illegal(reason, citations.GRAPPLING)

    last = view.secrets[ship.id].intents
    usual = {key: usual_intent(ship, other, last.get(key)) for key, other in near.items()}
    sealed = {key: last[key] for key in near if key in last and view.has_sealed(ship)}
    return usual | sealed | given


def merge_unfoul(given: dict[str, Unfoul], ship: Ship, view: View) -> Unfoul:
    """Return her standing order for fouls: as given, or else as it stood.

    A list may name a ship that she has yet to foul. Only a foul that she has can be kept.
    """
    order = given.get(ship.id)
    if order is None:
        return view.secrets[ship.id].unfoul
    if isinstance(order, bool):
        return order

    named = order.keep if isinstance(order, KeepFouled) else order
    for other in named:
        if other == ship.id or other not in view.sea.ships:
            reason = f"There is no other ship {other[:40]!r} in sight for {ship.name} to foul."
            raise Illegal(reason, citations.FOULING)
    return keep_fouls(named, ship.fouled) if isinstance(order, KeepFouled) else sorted(set(named))
