"""Choosing a move: the best courses are tried among the rocks and hulls, and volleys are added."""

import math
from random import Random

from rules.skirmish.ai import duties
from rules.skirmish.ai.close_action import CloseAction
from rules.skirmish.ai.course_value import CourseScorer
from rules.skirmish.ai.courses import (
    Course,
    contact_cost,
    dog_legs,
    merge_legs,
    plan_lying_still,
    possible_courses,
    try_plan,
)
from rules.skirmish.ai.gunnery import Gunner
from rules.skirmish.ai.routes import Chart, chart_of
from rules.skirmish.ai.situation import Situation
from rules.skirmish.model.orders import Move
from rules.skirmish.movement.plan import Plan

_MOST_PLANS_TRIED = 30
_JITTER = 0.02
"""A little chance in each merit, so that two captains do not mirror each other for ever."""


def best_move(situation: Situation, rng: Random) -> Move:
    """Return the best move that she can find, with its volleys and any last actions."""
    chart = chart_of(situation.sea.shore)
    gunner = Gunner(situation, chart)
    plan = _best_plan(situation, chart, gunner, rng)

    legs = plan.legs
    poses = [situation.ship.pose, *(stage.pose for stage in plan.stages)]
    # The last goes in first, so that each stop keeps its number. At one stop the heaviest leads.
    for volley in sorted(gunner.best_volleys(poses), key=lambda each: (-each.stop, each.gain)):
        legs.insert(volley.stop, volley.leg)

    armed = merge_legs([*legs, *duties.last_actions(situation, plan)])
    is_legal = try_plan(situation, armed) is not None
    return Move(ship=situation.ship.id, legs=armed if is_legal else tuple(plan.legs))


def _best_plan(situation: Situation, chart: Chart, gunner: Gunner, rng: Random) -> Plan:
    options = possible_courses(
        situation.ship, situation.way, situation.sea.wind, situation.is_skilled
    )
    if len(options) == 1:
        return plan_lying_still(situation)
    if situation.is_in_action:
        options += dog_legs(options, situation.sea.wind)

    scorer = CourseScorer(situation, chart, gunner)
    merits = [(scorer.merit(course) + _JITTER * rng.random(), course) for course in options]
    ranked = sorted(merits, key=lambda each: -each[0])
    course, plan = _best_after_contacts(situation, ranked) or (
        options[0],
        plan_lying_still(situation),
    )
    if situation.is_in_action:
        return (
            CloseAction(situation, scorer, chart).best_plan(course, [each for _, each in ranked])
            or plan
        )
    return plan


def _best_after_contacts(
    situation: Situation, ranked: list[tuple[float, Course]]
) -> tuple[Course, Plan] | None:
    """Return the best course, and its plan, once what each would touch is counted.

    A touch only takes from a course's merit, so the search ends at the first with none.
    """
    best, most = None, -math.inf
    for merit, course in ranked[:_MOST_PLANS_TRIED]:
        if merit <= most:
            break
        plan = try_plan(situation, course.legs)
        if plan and (net := merit - sum(contact_cost(each, plan) for each in plan.contacts)) > most:
            best, most = (course, plan), net
    return best
