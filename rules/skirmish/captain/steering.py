"""Choosing a move: the best courses are rehearsed among the rocks and hulls, and one is armed."""

import math
from random import Random

from rules.skirmish.captain import duties
from rules.skirmish.captain.action import Action
from rules.skirmish.captain.bridge import Bridge
from rules.skirmish.captain.courses import Course, courses, dog_legs, joined
from rules.skirmish.captain.fighting import Gunner
from rules.skirmish.captain.judgement import Judgement
from rules.skirmish.captain.pilotage import Chart, chart_of
from rules.skirmish.captain.rehearsals import cost_of, lying_still, rehearsed
from rules.skirmish.orders import Move
from rules.skirmish.plan import Plan

_MOST_REHEARSALS = 30
_WHIM = 0.02
"""Parts courses of equal merit, so that two captains do not mirror each other for ever."""


def best_move(bridge: Bridge, rng: Random) -> Move:
    chart = chart_of(bridge.sea.shore)
    gunner = Gunner(bridge, chart)
    plan = _best_plan(bridge, chart, gunner, rng)

    legs = plan.legs
    poses = [bridge.ship.pose, *(stage.pose for stage in plan.stages)]
    # Last first, so that each stop keeps its number. At one stop the heaviest fires first.
    for volley in sorted(gunner.volleys(poses), key=lambda each: (-each.stop, each.gain)):
        legs.insert(volley.stop, volley.leg)

    armed = joined([*legs, *duties.last_deeds(bridge, plan)])
    is_legal = rehearsed(bridge, armed) is not None
    return Move(ship=bridge.ship.id, legs=armed if is_legal else tuple(plan.legs))


def _best_plan(bridge: Bridge, chart: Chart, gunner: Gunner, rng: Random) -> Plan:
    options = courses(bridge.ship, bridge.way, bridge.sea.wind, bridge.is_skilled)
    if len(options) == 1:
        return lying_still(bridge)
    if bridge.is_in_action:
        options += dog_legs(options, bridge.sea.wind)

    judgement = Judgement(bridge, chart, gunner)
    merits = [(judgement.merit(course) + _WHIM * rng.random(), course) for course in options]
    ranked = sorted(merits, key=lambda each: -each[0])
    course, plan = _clearest(bridge, ranked) or (options[0], lying_still(bridge))
    if bridge.is_in_action:
        return (
            Action(bridge, judgement, chart).best_plan(course, [each for _, each in ranked]) or plan
        )
    return plan


def _clearest(bridge: Bridge, ranked: list[tuple[float, Course]]) -> tuple[Course, Plan] | None:
    """A touch only takes from a course's merit, so the search ends at the first with none."""
    best, most = None, -math.inf
    for merit, course in ranked[:_MOST_REHEARSALS]:
        if merit <= most:
            break
        plan = rehearsed(bridge, course.legs)
        if plan and (net := merit - sum(cost_of(each, plan) for each in plan.contacts)) > most:
            best, most = (course, plan), net
    return best
