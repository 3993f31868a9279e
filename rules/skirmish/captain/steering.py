"""Choosing a move: the best courses are rehearsed among the rocks and hulls, and one is armed."""

import math
from random import Random

from rules.core.refusals import Illegal
from rules.skirmish.captain import duties
from rules.skirmish.captain.bridge import Bridge
from rules.skirmish.captain.courses import Course, courses, joined
from rules.skirmish.captain.fighting import Gunner
from rules.skirmish.captain.judgement import Judgement
from rules.skirmish.captain.pilotage import Chart, chart_of
from rules.skirmish.orders import Leg, Move
from rules.skirmish.plan import Contact, Plan, plan_of

_MOST_REHEARSALS = 30
_COST_OF_GROUNDING, _COST_OF_RAMMING, _COST_OF_TOUCHING = 30, 6, 1
_WHIM = 0.02
"""Parts courses of equal merit, so that two captains do not mirror each other for ever."""


def best_move(bridge: Bridge, rng: Random) -> Move:
    chart = chart_of(bridge.sea.shore)
    gunner = Gunner(bridge, chart)
    plan = _best_plan(bridge, _ranked(bridge, chart, gunner, rng))

    legs = plan.legs
    poses = [bridge.ship.pose, *(stage.pose for stage in plan.stages)]
    # Last first, so that each stop keeps its number. At one stop the heaviest fires first.
    for volley in sorted(gunner.volleys(poses), key=lambda each: (-each.stop, each.gain)):
        legs.insert(volley.stop, volley.leg)

    armed = joined([*legs, *duties.last_deeds(bridge, plan)])
    is_legal = _rehearsed(bridge, armed) is not None
    return Move(ship=bridge.ship.id, legs=armed if is_legal else tuple(plan.legs))


def _ranked(
    bridge: Bridge, chart: Chart, gunner: Gunner, rng: Random
) -> list[tuple[float, Course]]:
    options = courses(bridge)
    if len(options) == 1:
        return [(0, options[0])]

    judgement = Judgement(bridge, chart, gunner)
    merits = [(judgement.merit(course) + _WHIM * rng.random(), course) for course in options]
    return sorted(merits, key=lambda each: -each[0])


def _best_plan(bridge: Bridge, ranked: list[tuple[float, Course]]) -> Plan:
    """A touch only takes from a course's merit, so the search ends at the first with none."""
    best, most = None, -math.inf
    for merit, course in ranked[:_MOST_REHEARSALS]:
        if merit <= most:
            break
        plan = _rehearsed(bridge, course.legs)
        if plan and (net := merit - sum(_cost_of(each, plan) for each in plan.contacts)) > most:
            best, most = plan, net
    return best or plan_of(bridge.ship, bridge.way, bridge.sea, Move(ship=bridge.ship.id))


def _rehearsed(bridge: Bridge, legs: tuple[Leg, ...]) -> Plan | None:
    try:
        return plan_of(bridge.ship, bridge.way, bridge.sea, Move(ship=bridge.ship.id, legs=legs))
    except Illegal:
        return None


def _cost_of(contact: Contact, plan: Plan) -> float:
    if contact.ship is None:
        return _COST_OF_GROUNDING
    if contact is plan.drifts_into:
        return 0
    return _COST_OF_RAMMING if contact.blow else _COST_OF_TOUCHING
