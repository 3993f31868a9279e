"""The merit of a course: ground gained, volleys given and risked, and sea room kept."""

import math

from rules.skirmish import helm, tacking
from rules.skirmish.captain import close_quarters, marks
from rules.skirmish.captain.bridge import Bridge, drifted
from rules.skirmish.captain.courses import Course
from rules.skirmish.captain.fighting import Gunner
from rules.skirmish.captain.handling import Handling
from rules.skirmish.captain.pilotage import Chart
from rules.skirmish.captain.progress import Progress
from rules.skirmish.captain.sea_room import SeaRoom
from rules.skirmish.captain.shots import rough_gap
from rules.skirmish.captain.stakes import worth_of_a_blow
from rules.skirmish.compass import Place, Pose
from rules.skirmish.offers import tack_odds
from rules.skirmish.ship import Sighting
from rules.skirmish.tables import Part

_A_ROUND_IN_A_FIGHT, _A_ROUND_IN_A_CHASE, _A_ROUND_IN_FLIGHT = 0.4, 1.0, 2.0
_A_ROUND_IN_ACTION = 0.2
"""With the guns at work, ground matters less than how she lies."""
_COST_OF_DANGER = 40
_FIGHTING_RANGE, _CLOSING_RANGE = 70, 220
"""Between these the guns count for more and more, and getting nearer for less."""
_LEAST_URGENCY = 0.1
_ELBOW_ROOM, _COST_OF_CROWDING = 15, 1.5
_NOVICES_ODDS = 0.5
"""A novice hauls unless a tack is this likely."""
_COST_OF_A_FORBIDDEN_TACK = 5
_ROUNDS_FOR_A_HEADING_LOST = 0.3


class Judgement:
    def __init__(self, bridge: Bridge, chart: Chart, gunner: Gunner) -> None:
        self._bridge, self._gunner = bridge, gunner
        ship, sea = bridge.ship, bridge.sea
        self._handling = Handling(ship, bridge.sea_ahead)
        self._room = SeaRoom(ship, self._handling, chart)
        self._odds = tack_odds(ship, sea)
        self._is_unhandy = not ship.oared and ship.maneuverability == helm.INTO_THE_WIND
        self._can_choose_her_heading = ship.maneuverability > 0
        self._boards = bool(bridge.enemies) and close_quarters.is_toothless(ship)
        self._closes = self._boards or bridge.is_in_action

        self._round = self._worth_of_a_round()
        self._cost_of_trying = self._risk_in_a_tack()
        tack = self._rounds_for_a_tack()
        mark = marks.clear_of(self._hulls_in_the_way(), ship, self._mark(chart, tack))
        self._progress = Progress(ship.pose.place, mark, self._handling, self._room, tack)
        self._urgency = self._urgency_of_closing(chart)

    def _hulls_in_the_way(self) -> list[Sighting]:
        bridge = self._bridge
        sought = [] if bridge.is_escaping else [enemy.id for enemy in bridge.enemies[:1]]
        others = (each for each in bridge.sea.ships.values() if each.id != bridge.ship.id)
        return [each for each in others if each.is_afloat and each.id not in sought]

    def _worth_of_a_round(self) -> float:
        if self._bridge.is_escaping:
            return _A_ROUND_IN_FLIGHT
        if self._bridge.is_chasing:
            return _A_ROUND_IN_A_CHASE
        return _A_ROUND_IN_ACTION if self._bridge.is_in_action else _A_ROUND_IN_A_FIGHT

    def _risk_in_a_tack(self) -> float:
        """A novice goes by a rule of thumb, and the skilled by the risk to the rigging."""
        ship = self._bridge.ship
        if ship.in_irons:
            return 0
        if not self._bridge.is_skilled:
            is_forbidden = self._odds.odds.chance < _NOVICES_ODDS
            return is_forbidden * _COST_OF_A_FORBIDDEN_TACK * self._round

        return self._odds.damage * worth_of_a_blow(ship, Part.RIGGING, ship.design.base_toughness)

    def _rounds_for_a_tack(self) -> float:
        if helm.unable_to_tack(self._bridge.ship):
            return math.inf
        in_irons = (1 - self._odds.odds.chance) * self._handling.rounds_in_irons
        return in_irons + self._cost_of_trying / self._round

    def _mark(self, chart: Chart, tack: float) -> Place:
        bridge, handling, pose = self._bridge, self._handling, self._bridge.ship.pose
        if bridge.is_escaping:
            return marks.haven(bridge, handling, chart, handling.turns_from(pose.heading, tack))
        return chart.next_mark(pose.place, marks.quarry(bridge, handling, chart))

    def _urgency_of_closing(self, chart: Chart) -> float:
        bridge, ship = self._bridge, self._bridge.ship
        if bridge.is_escaping or self._boards or not bridge.enemies:
            return 1

        enemy = bridge.enemies[0]
        if chart.coast_between(ship.pose.place, enemy.pose.place):
            return 1
        feet = rough_gap(ship, ship.pose, enemy, enemy.pose)
        share = (feet - _FIGHTING_RANGE) / (_CLOSING_RANGE - _FIGHTING_RANGE)
        return min(max(share, _LEAST_URGENCY), 1)

    def merit(self, course: Course) -> float:
        merit = self._outcome(course.poses, self._rounds_helpless(course))
        if course.stays is None:
            return merit

        before = course.poses[: course.poses.index(course.stays) + 1]
        failure = self._outcome(before, self._handling.rounds_in_irons - 1)
        chance = self.chance_of(course)
        return chance * merit + (1 - chance) * failure - self._cost_of_trying

    def chance_of(self, course: Course) -> float:
        """That she gets to its end."""
        return 1 if course.stays is None else self._odds.odds.chance

    def _rounds_helpless(self, course: Course) -> float:
        ship, way, wind = course.ship, course.way, self._bridge.sea.wind
        if not helm.is_head_to_wind(ship, wind) or tacking.carries_over(ship, way, wind):
            return 0
        return self._handling.rounds_in_irons

    def _outcome(self, poses: tuple[Pose, ...], helpless: float) -> float:
        """She goes through the poses, and then lies head to wind for so many rounds more."""
        sea = self._bridge.sea
        end = drifted(poses[-1], sea)
        under_way = drifted(end, sea, helpless)
        fired = self._gunner.gains_along(poses)

        rounds = self._progress.rounds_off(under_way.place)
        if self._can_choose_her_heading:
            rounds += self._progress.rounds_lost(end.heading)
        return (
            sum(fired.values())
            + self._gunner.prospects(end, fired)
            - self._round * (self._urgency * rounds + helpless + self._headings_lost(end))
            - _COST_OF_DANGER * self._room.danger(under_way)
            - _COST_OF_CROWDING * self._crowding(end)
        )

    def _headings_lost(self, pose: Pose) -> float:
        """Return, in rounds, the cost of headings forward of the beam that she cannot regain."""
        if not self._is_unhandy:
            return 0
        off = self._bridge.sea.wind.off(pose.heading)
        return _ROUNDS_FOR_A_HEADING_LOST * min(off, helm.ABEAM)

    def _crowding(self, pose: Pose) -> float:
        ship, crowding = self._bridge.ship, 0.0
        for other in self._bridge.sea.ships.values():
            is_near = math.dist(pose.place, other.pose.place) < ship.length + other.length
            is_prey = self._closes and other.id == self._bridge.enemies[0].id
            if is_near and other.id != ship.id and other.is_afloat and not is_prey:
                crowding += max(0, 1 - rough_gap(ship, pose, other, other.pose) / _ELBOW_ROOM)
        return crowding
