"""In close action, the skilled captain plays her best courses out against the enemy's reply."""

from dataclasses import replace

from rules.skirmish import gunnery
from rules.skirmish.captain import close_quarters, duties
from rules.skirmish.captain.bridge import Bridge
from rules.skirmish.captain.courses import Course, courses
from rules.skirmish.captain.judgement import Judgement
from rules.skirmish.captain.pilotage import Chart
from rules.skirmish.captain.rehearsals import cost_of, rehearsed
from rules.skirmish.captain.shots import Duel, rough_gap
from rules.skirmish.compass import Pose
from rules.skirmish.gunnery import rakes_from
from rules.skirmish.helm import Way
from rules.skirmish.plan import Contact, Plan
from rules.skirmish.tables import Arc

_SHORTLIST = 12
"""The courses that she plays out, and as many again of those that end on top of the enemy."""
_LOADED = 0.4
"""The chance that one of the enemy's arcs is, since her reloads are her secret."""
_GRAPPLED = 0.15
"""The chance that an enemy who could throw a grapnel will, and that it holds."""


class Action:
    def __init__(self, bridge: Bridge, judgement: Judgement, chart: Chart) -> None:
        self._bridge, self._judgement, self._chart = bridge, judgement, chart
        self._enemy = enemy = bridge.enemies[0]
        self._reply = Duel(enemy, bridge.ship)
        self._her_poses = [each.poses[-1] for each in courses(enemy, Way(), bridge.sea.wind)]
        self._boarding = close_quarters.worth_of_boarding(bridge, enemy)

    def best_plan(self, clearest: Course, ranked: list[Course]) -> Plan | None:
        closing = [course for course in ranked[_SHORTLIST:] if self._closes(course)]
        shortlist = [clearest, *ranked[:_SHORTLIST], *closing[:_SHORTLIST]]
        plans = ((course, rehearsed(self._bridge, course.legs)) for course in shortlist)
        merits = [(self._merit(course, plan), plan) for course, plan in plans if plan]
        return max(merits, key=lambda each: each[0])[1] if merits else None

    def _closes(self, course: Course) -> bool:
        """To board her, or under sail to ram her."""
        is_driven = bool(course.legs and course.legs[-1].sail)
        is_meant = is_driven or self._boarding > 0
        return is_meant and self._is_alongside(course.poses[-1], self._enemy.pose)

    def _is_alongside(self, ours: Pose, hers: Pose) -> bool:
        feet = rough_gap(self._bridge.ship, ours, self._enemy, hers)
        return feet <= self._bridge.sea.options.grapple_range

    def _merit(self, course: Course, plan: Plan) -> float:
        """A touch cuts a course short, so it is judged by where she would really go."""
        poses = (self._bridge.ship.pose, *(stage.pose for stage in plan.stages))
        stays = course.stays if course.stays in poses else None
        blows = sum(self._worth_of(contact, plan) for contact in plan.contacts)
        gains = blows + self._grapnels(poses[-1], plan.end)
        return (
            self._judgement.merit(replace(course, poses=poses, stays=stays))
            + (gains * self._judgement.chance_of(course) if gains > 0 else gains)
            - _LOADED * self._volleys_at(plan.end)
        )

    def _worth_of(self, contact: Contact, plan: Plan) -> float:
        if contact.ship == self._enemy.id and contact.blow:
            return close_quarters.worth_of_ramming(self._bridge.ship, self._enemy, contact.blow)
        return -cost_of(contact, plan)

    def _grapnels(self, stop: Pose, end: Pose) -> float:
        """Her own if boarding would pay, and otherwise the risk of the enemy's."""
        if self._boarding > 0:
            return self._boarding * duties.may_grapple(self._bridge, stop, self._enemy)
        is_in_reach = any(self._is_alongside(end, hers) for hers in self._her_poses)
        return self._boarding * _GRAPPLED * is_in_reach

    def _volleys_at(self, pose: Pose) -> float:
        """The worst that each of the enemy's arcs could do, from anywhere that she can reach."""
        enemy, worst = self._enemy, dict.fromkeys(Arc, 0.0)
        if self._chart.coast_between(enemy.pose.place, pose.place):
            return 0
        for hers in self._her_poses:
            arc = gunnery.arc_of(hers, pose.place)
            feet = rough_gap(enemy, hers, self._bridge.ship, pose)
            worst[arc] = max(worst[arc], self._reply.worth(arc, feet, rakes_from(hers, pose)))
        return sum(worst.values())
