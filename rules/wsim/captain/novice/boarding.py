"""Choosing whom to board: enemies whose crews are much the weaker, and hulks that nobody holds."""

from collections.abc import Set

from rules.wsim.captain.holding import hold_only
from rules.wsim.captain.manning import prize_crew_for
from rules.wsim.orders import Grapple, Muster
from rules.wsim.parties import threats
from rules.wsim.ship import Ship
from rules.wsim.terms import Duty
from rules.wsim.view import View

_ODDS_WORTH_BOARDING = 1.8


def grapple(view: View, ships: list[Ship]) -> Grapple:
    return hold_only(view, ships, lambda ship, other: _is_worth_boarding(view, ship, other))


def _is_worth_boarding(view: View, ship: Ship, other: Ship) -> bool:
    if other.side == ship.side or not other.resists or sum(map(bool, ship.crew)) < 2:
        return False
    if other.held_hulk and not prize_crew_for(ship, other):
        return False
    ours, theirs = view.particulars[ship.id].strength, view.particulars[other.id].strength
    return ours >= _ODDS_WORTH_BOARDING * theirs


def musters(view: View, ship: Ship, manned: Set[str]) -> list[Muster]:
    """Return her parties. She sends no men to the `manned` ships, which others send men to.

    One section always stays at the guns, unless it is her last and she is threatened.
    """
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

    for hulk in (view.sea.ships[other] for other in boarding.transfer if other not in manned):
        if hulk.side != ship.side and (sections := prize_crew_for(ship, hulk)):
            return [Muster(Duty.TRANSFER, sections, hulk.id)]
    return []
