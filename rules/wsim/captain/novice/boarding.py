"""Choosing whom to board: enemies whose crews are much the weaker, and hulks that nobody holds."""

from rules.wsim.captain.holding import hold_only
from rules.wsim.orders import Grapple, Muster
from rules.wsim.parties import threats
from rules.wsim.prizes import can_guard
from rules.wsim.ship import Ship
from rules.wsim.terms import Duty
from rules.wsim.view import View

_ODDS_WORTH_BOARDING = 1.8


def grapple(view: View, ships: list[Ship]) -> Grapple:
    return hold_only(view, ships, lambda ship, other: _is_worth_boarding(view, ship, other))


def _is_worth_boarding(view: View, ship: Ship, other: Ship) -> bool:
    if other.side == ship.side or not other.resists or sum(map(bool, ship.crew)) < 2:
        return False
    ours, theirs = view.particulars[ship.id].strength, view.particulars[other.id].strength
    return ours >= _ODDS_WORTH_BOARDING * theirs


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
        return [Muster(Duty.OFFENSIVE, spare, target.id)]
    if threatened and (spare or not ship.parties):
        return [Muster(Duty.DEFENSIVE, spare or 1, crosses=spare > 0)]

    for hulk in (view.sea.ships[other] for other in boarding.transfer):
        if spare and hulk.side != ship.side:
            enough = can_guard(boarding.sections[0], sum(hulk.crew))
            return [Muster(Duty.TRANSFER, 1 if enough else spare, hulk.id)]
    return []
