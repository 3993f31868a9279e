"""Close action, in which the skilled captain plays her best courses out against the reply."""

from dataclasses import replace

from rules.skirmish.ai import boarding, duties
from rules.skirmish.ai.course_value import CourseScorer
from rules.skirmish.ai.courses import Course, contact_cost, possible_courses, try_plan
from rules.skirmish.ai.routes import Chart
from rules.skirmish.ai.shot_value import Duel, rough_gap
from rules.skirmish.ai.situation import Situation
from rules.skirmish.gunnery import volleys
from rules.skirmish.gunnery.volleys import rakes_from
from rules.skirmish.model.compass import Pose
from rules.skirmish.model.enums import Arc
from rules.skirmish.model.ship import Way
from rules.skirmish.movement.plan import Contact, Plan

_SHORTLIST = 12
"""The courses that she plays out, and as many again of those that end on top of the enemy."""
_LOADED = 0.4
"""The chance that one of the enemy's arcs is loaded, since her reloads are her secret."""
_GRAPPLED = 0.15
"""The chance that an enemy who could throw a grapnel will, and that it holds."""


class CloseAction:
    """A second look at the best courses, for ramming, boarding and the nearest enemy's fire."""

    def __init__(self, situation: Situation, scorer: CourseScorer, chart: Chart) -> None:
        self._situation, self._scorer, self._chart = situation, scorer, chart
        self._enemy = enemy = situation.enemies[0]
        self._reply = Duel(enemy, situation.ship)
        self._her_poses = [
            each.poses[-1] for each in possible_courses(enemy, Way(), situation.sea.wind)
        ]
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
        is_driven = bool(course.legs and course.legs[-1].sail)
        is_meant = is_driven or self._boarding > 0
        return is_meant and self._is_alongside(course.poses[-1], self._enemy.pose)

    def _is_alongside(self, ours: Pose, hers: Pose) -> bool:
        feet = rough_gap(self._situation.ship, ours, self._enemy, hers)
        return feet <= self._situation.sea.options.grapple_range

    def _merit(self, course: Course, plan: Plan) -> float:
        """Return a course's merit by where she would really go, since a touch cuts it short."""
        poses = (self._situation.ship.pose, *(stage.pose for stage in plan.stages))
        stays = course.stays if course.stays in poses else None
        contacts = sum(self._worth_of_contact(contact, plan) for contact in plan.contacts)
        gains = contacts + self._worth_of_grapnels(poses[-1], plan.end)
        return (
            self._scorer.merit(replace(course, poses=poses, stays=stays))
            + (gains * self._scorer.chance_of(course) if gains > 0 else gains)
            - _LOADED * self._worst_reply(plan.end)
        )

    def _worth_of_contact(self, contact: Contact, plan: Plan) -> float:
        if contact.ship == self._enemy.id and contact.blow:
            return boarding.worth_of_ramming(self._situation.ship, self._enemy, contact.blow)
        return -contact_cost(contact, plan)

    def _worth_of_grapnels(self, stop: Pose, end: Pose) -> float:
        """Return the worth of her grapnel if boarding pays, or else the risk of the enemy's."""
        if self._boarding > 0:
            return self._boarding * duties.may_grapple(self._situation, stop, self._enemy)
        is_in_reach = any(self._is_alongside(end, hers) for hers in self._her_poses)
        return self._boarding * _GRAPPLED * is_in_reach

    def _worst_reply(self, pose: Pose) -> float:
        """Return the worst that the enemy's arcs could do, each from anywhere she can reach."""
        enemy, worst = self._enemy, dict.fromkeys(Arc, 0.0)
        if self._chart.coast_between(enemy.pose.place, pose.place):
            return 0
        for hers in self._her_poses:
            arc = volleys.arc_of(hers, pose.place)
            feet = rough_gap(enemy, hers, self._situation.ship, pose)
            worst[arc] = max(worst[arc], self._reply.worth(arc, feet, rakes_from(hers, pose)))
        return sum(worst.values())
