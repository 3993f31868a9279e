"""Choosing a course: the best are tried among the real rocks and hulls.

In close action, the skilled captain also plays them out against the enemy's reply.
"""

import math
from dataclasses import replace
from random import Random

from rules.skirmish.ai import boarding, courses
from rules.skirmish.ai.course_value import CourseScorer
from rules.skirmish.ai.courses import Course, contact_cost, try_plan
from rules.skirmish.ai.gunnery import Gunner
from rules.skirmish.ai.routes import Chart
from rules.skirmish.ai.shot_value import Duel, rough_gap
from rules.skirmish.ai.situation import Situation
from rules.skirmish.gunnery import volleys
from rules.skirmish.model.compass import Pose
from rules.skirmish.model.enums import Arc
from rules.skirmish.model.ship import Way
from rules.skirmish.movement.plan import Contact, Plan

_MOST_PLANS_TRIED = 30
_JITTER = 0.02
"""A little chance in each merit, so that two captains do not mirror each other for ever."""
_SHORTLIST = 12
"""The courses that she plays out, and as many again of those that end on top of the enemy."""
_CHANCE_LOADED = 0.4
"""The chance that one of the enemy's arcs is loaded, since her reloads are her secret."""
_CHANCE_GRAPPLED = 0.15
"""The chance that an enemy who could throw a grapnel will, and that it holds."""


def best_plan(situation: Situation, chart: Chart, gunner: Gunner, rng: Random) -> Plan:
    """Return the plan of the best course that she can find, without its volleys."""
    ship, wind = situation.ship, situation.sea.wind
    options = courses.possible_courses(ship, situation.way, wind, situation.is_skilled)
    if len(options) == 1:
        return courses.plan_lying_still(situation)
    if situation.is_in_action:
        options += courses.dog_legs(options, wind)

    scorer = CourseScorer(situation, chart, gunner)
    merits = [(scorer.merit(course) + _JITTER * rng.random(), course) for course in options]
    ranked = sorted(merits, key=lambda each: -each[0])
    best = _best_after_contacts(situation, ranked)
    course, plan = best or (options[0], courses.plan_lying_still(situation))
    if not situation.is_in_action:
        return plan
    close_action = CloseAction(situation, scorer, chart)
    return close_action.best_plan(course, [each for _, each in ranked]) or plan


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


class CloseAction:
    """A second look at the best courses, for ramming, boarding and the nearest enemy's fire."""

    def __init__(self, situation: Situation, scorer: CourseScorer, chart: Chart) -> None:
        self._situation, self._scorer, self._chart = situation, scorer, chart
        self._enemy = enemy = situation.enemies[0]
        self._reply = Duel(enemy, situation.ship)
        her_courses = courses.possible_courses(enemy, Way(), situation.sea.wind)
        self._her_poses = [each.poses[-1] for each in her_courses]
        self._boarding = boarding.worth_of_boarding(situation, enemy)

    def best_plan(self, clearest: Course, ranked: list[Course]) -> Plan | None:
        """Return the plan of the best course on the shortlist, or None if none is legal."""
        closing = [course for course in ranked[_SHORTLIST:] if self._closes(course)]
        shortlist = [clearest, *ranked[:_SHORTLIST], *closing[:_SHORTLIST]]
        plans = ((course, try_plan(self._situation, course.legs)) for course in shortlist)
        merits = [(self._merit(course, plan), plan) for course, plan in plans if plan]
        return max(merits, key=lambda each: each[0])[1] if merits else None

    def _closes(self, course: Course) -> bool:
        """Return whether a course ends alongside the enemy, to board her or to ram her."""
        ends_under_way = bool(course.legs and course.legs[-1].sail)
        is_deliberate = ends_under_way or self._boarding > 0
        return is_deliberate and self._is_alongside(course.poses[-1], self._enemy.pose)

    def _is_alongside(self, ours: Pose, hers: Pose) -> bool:
        feet = rough_gap(self._situation.ship, ours, self._enemy, hers)
        return feet <= self._situation.sea.options.grapple_range

    def _merit(self, course: Course, plan: Plan) -> float:
        """Return a course's merit by where she would really go, since a touch cuts it short."""
        poses = (self._situation.ship.pose, *(stage.pose for stage in plan.stages))
        tacks_at = course.tacks_at if course.tacks_at in poses else None
        contacts = sum(self._worth_of_contact(contact, plan) for contact in plan.contacts)
        gains = contacts + self._worth_of_grapnels(poses[-1], plan.end)
        return (
            self._scorer.merit(replace(course, poses=poses, tacks_at=tacks_at))
            + (gains * self._scorer.chance_of(course) if gains > 0 else gains)
            - _CHANCE_LOADED * self._worst_reply(plan.end)
        )

    def _worth_of_contact(self, contact: Contact, plan: Plan) -> float:
        if contact.ship == self._enemy.id and contact.blow:
            return boarding.worth_of_ramming(self._situation.ship, self._enemy, contact.blow)
        return -contact_cost(contact, plan)

    def _worth_of_grapnels(self, stop: Pose, end: Pose) -> float:
        """Return the worth of her grapnel if boarding pays, or else the risk of the enemy's."""
        if self._boarding > 0:
            return self._boarding * boarding.may_grapple(self._situation, stop, self._enemy)
        is_in_reach = any(self._is_alongside(end, hers) for hers in self._her_poses)
        return self._boarding * _CHANCE_GRAPPLED * is_in_reach

    def _worst_reply(self, pose: Pose) -> float:
        """Return the worst that the enemy's arcs could do, each from anywhere she can reach."""
        enemy, worst = self._enemy, dict.fromkeys(Arc, 0.0)
        if self._chart.coast_between(enemy.pose.place, pose.place):
            return 0
        for hers in self._her_poses:
            arc = volleys.arc_of(hers, pose.place)
            feet = rough_gap(enemy, hers, self._situation.ship, pose)
            worst[arc] = max(worst[arc], self._reply.worth(arc, feet, volleys.rakes(hers, pose)))
        return sum(worst.values())
