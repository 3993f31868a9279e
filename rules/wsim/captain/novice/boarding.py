"""Choosing whom to grapple and board: hulks, and enemies whose crews are much the weaker."""

from rules.wsim.orders import Grapple, Muster
from rules.wsim.parties import threats
from rules.wsim.prizes import can_guard
from rules.wsim.ship import Ship
from rules.wsim.terms import Duty, Intent
from rules.wsim.view import View

_ODDS_WORTH_BOARDING = 1.8


def grapple(view: View, ships: list[Ship]) -> Grapple:
    return Grapple(grapples={ship.id: _intents(view, ship) for ship in ships})


def _intents(view: View, ship: Ship) -> dict[str, Intent]:
    near = (view.sea.ships[other] for other in view.choices[ship.id].alongside)
    return {o.id: Intent.GRAPPLE if _is_worth_boarding(view, ship, o) else Intent.CUT for o in near}


def _is_worth_boarding(view: View, ship: Ship, other: Ship) -> bool:
    if other.side == ship.side or sum(1 for squares in ship.crew if squares) < 2:
        return False
    ours, theirs = view.particulars[ship.id].strength, view.particulars[other.id].strength
    return not other.able or ours >= _ODDS_WORTH_BOARDING * theirs


def musters(view: View, ship: Ship) -> list[Muster]:
    """One section always stays at the guns, unless it is her last and she is threatened."""
    boarding = view.choices[ship.id].boarding
    if not boarding or not boarding.sections:
        return []

    spare = len(boarding.sections) - 1
    enemies = [view.sea.ships[other] for other in boarding.board]
    target = next((enemy for enemy in enemies if _is_worth_boarding(view, ship, enemy)), None)
    threatened = bool(threats(ship, view.sea))

    if target and spare and (target.able or not threatened):
        enough = not target.able and can_guard(boarding.sections[0], sum(target.crew))
        return [Muster(Duty.OFFENSIVE, 1 if enough else spare, target.id)]
    if threatened and (spare or not ship.parties):
        return [Muster(Duty.DEFENSIVE, spare or 1, crosses=spare > 0)]
    return []
