"""Trying a course among the real rocks and hulls."""

from rules.core.refusals import Illegal
from rules.skirmish.captain.bridge import Bridge
from rules.skirmish.orders import Leg, Move
from rules.skirmish.plan import Contact, Plan, plan_of

_COST_OF_GROUNDING, _COST_OF_RAMMING, _COST_OF_TOUCHING = 30, 6, 1


def rehearsed(bridge: Bridge, legs: tuple[Leg, ...]) -> Plan | None:
    try:
        return plan_of(bridge.ship, bridge.way, bridge.sea, Move(ship=bridge.ship.id, legs=legs))
    except Illegal:
        return None


def lying_still(bridge: Bridge) -> Plan:
    return plan_of(bridge.ship, bridge.way, bridge.sea, Move(ship=bridge.ship.id))


def cost_of(contact: Contact, plan: Plan) -> float:
    """Of one that she does not want."""
    if contact.ship is None:
        return _COST_OF_GROUNDING
    if contact is plan.drifts_into:
        return 0
    return _COST_OF_RAMMING if contact.blow else _COST_OF_TOUCHING
