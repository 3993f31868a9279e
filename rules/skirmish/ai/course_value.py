"""The merit of a course: ground gained, volleys given and risked, and sea room kept."""

import math

from rules.skirmish.ai import boarding, routes
from rules.skirmish.ai.courses import Course
from rules.skirmish.ai.damage_value import worth_of_a_hit
from rules.skirmish.ai.gunnery import Gunner
from rules.skirmish.ai.handling import Handling
from rules.skirmish.ai.routes import Chart
from rules.skirmish.ai.sea_room import SeaRoom
from rules.skirmish.ai.shot_value import rough_gap
from rules.skirmish.ai.situation import Situation, after_drift, vector_between
from rules.skirmish.model.compass import HEADINGS, Place, Pose, bearing
from rules.skirmish.model.enums import Part
from rules.skirmish.model.ship import Sighting
from rules.skirmish.movement import helm, tacking
from rules.skirmish.movement.offers import tack_odds

_LONGEST_BOARD = 10
"""The rounds for which she reckons on holding a heading."""
_LATER_TURN_WEIGHT = 0.8
"""A turn that can wait counts for a little less, since it may never be needed."""

_A_ROUND_IN_A_FIGHT, _A_ROUND_IN_A_CHASE, _A_ROUND_IN_FLIGHT = 0.4, 1.0, 2.0
"""The merit of getting to her mark one round sooner."""
_A_ROUND_IN_ACTION = 0.2
"""In close action, gaining ground matters less than which guns bear."""
_COST_OF_DANGER = 40
_FIGHTING_RANGE, _CLOSING_RANGE = 70, 220
"""Between these the guns count for more and more, and getting nearer for less."""
_LEAST_URGENCY = 0.1
_CROWDED_WITHIN, _COST_OF_CROWDING = 15, 1.5
_LEAST_CHANCE_FOR_A_NOVICE = 0.5
"""A novice hauls unless a tack is this likely."""
_COST_OF_A_FORBIDDEN_TACK = 5
_ROUNDS_FOR_A_HEADING_LOST = 0.3


class Progress:
    """How many rounds a ship still is from the mark that she is making for."""

    def __init__(
        self, start: Place, mark: Place, handling: Handling, room: SeaRoom, tack: float
    ) -> None:
        """Measure progress from `start`, reckoning that a tack costs `tack` rounds."""
        self._start, self._mark, self._tack = start, mark, tack
        self._handling, self._room = handling, room
        self._a_round_turning = max(1, 1 + self._lost_by_drifting())
        self._last_heading = min(range(HEADINGS), key=self._angle_off_the_mark)
        self._on_each = [self._lost_on(heading) for heading in range(HEADINGS)]
        self._from_each: dict[int, float] = {}

    def _lost_by_drifting(self) -> float:
        adrift = Pose(*self._start, 0).moved(self._handling.drift, 1)
        return self.rounds_off(adrift.place) - self.rounds_off(self._start)

    def _angle_off_the_mark(self, heading: int) -> float:
        if not self._handling.makes_way(heading):
            return math.inf
        track = bearing((0, 0), self._handling.made_good[heading])
        return abs(math.remainder(track - bearing(self._start, self._mark), HEADINGS))

    def rounds_off(self, place: Place) -> float:
        """Return the rounds from a place to the mark, with nothing lost in turning."""
        return self._handling.rounds_for(vector_between(place, self._mark))

    def rounds_lost(self, heading: int) -> float:
        """Return the rounds that she loses by being on a heading.

        She loses them in coming round to a better heading, or in making do with this one.
        """
        if heading not in self._from_each:
            turns = self._handling.turns_from(heading, self._tack)
            self._from_each[heading] = min(
                rounds * self._a_round_turning + self._on_each[each]
                for each, rounds in turns.items()
            )
        return self._from_each[heading]

    def _lost_on(self, heading: int) -> float:
        """Return the rounds that she loses by holding a heading for a board.

        Both tacks of a beat lose nothing, until one meets the land or overstands the mark.
        """
        whole = self.rounds_off(self._start)
        board = min(math.ceil(whole / 2), _LONGEST_BOARD)
        clear = self._room.clear_rounds(self._start, heading, board)
        end = Pose(*self._start, heading).moved(self._handling.made_good[heading], clear)
        later = _LATER_TURN_WEIGHT * self._turn_to_come(heading)
        return board + self.rounds_off(end.place) - whole + later

    def _turn_to_come(self, heading: int) -> float:
        """Return the rounds that she must still spend coming round to head for the mark."""
        turns = self._handling.turns_from(heading, self._tack)
        return min(turns.get(self._last_heading, math.inf), _LONGEST_BOARD) * self._a_round_turning


class CourseScorer:
    """The scorer of one ship's courses. A merit of 1 is worth a hurt box on a hull."""

    def __init__(self, situation: Situation, chart: Chart, gunner: Gunner) -> None:
        self._situation, self._gunner = situation, gunner
        ship, sea = situation.ship, situation.sea
        self._handling = Handling(ship, situation.sea_ahead)
        self._room = SeaRoom(ship, self._handling, chart)
        self._odds = tack_odds(ship, sea)
        self._cannot_turn_to_windward = (
            not ship.oared and ship.maneuverability == helm.INTO_THE_WIND
        )
        self._can_choose_her_heading = ship.maneuverability > 0
        self._boards = bool(situation.enemies) and boarding.cannot_fire(ship)
        self._closes = self._boards or situation.is_in_action

        self._round_worth = self._worth_of_a_round()
        self._cost_of_trying = self._risk_in_a_tack()
        tack = self._rounds_for_a_tack()
        mark = routes.mark_clear_of(self._hulls_in_the_way(), ship, self._mark(chart, tack))
        self._progress = Progress(ship.pose.place, mark, self._handling, self._room, tack)
        self._urgency = self._urgency_of_closing(chart)

    def _hulls_in_the_way(self) -> list[Sighting]:
        situation = self._situation
        sought = [] if situation.is_escaping else [enemy.id for enemy in situation.enemies[:1]]
        others = (each for each in situation.sea.ships.values() if each.id != situation.ship.id)
        return [each for each in others if each.is_afloat and each.id not in sought]

    def _worth_of_a_round(self) -> float:
        if self._situation.is_escaping:
            return _A_ROUND_IN_FLIGHT
        if self._situation.is_chasing:
            return _A_ROUND_IN_A_CHASE
        return _A_ROUND_IN_ACTION if self._situation.is_in_action else _A_ROUND_IN_A_FIGHT

    def _risk_in_a_tack(self) -> float:
        """Return the cost of trying a tack.

        A novice goes by a rule of thumb, and the skilled by the risk to the rigging.
        """
        ship = self._situation.ship
        if ship.in_irons:
            return 0
        if not self._situation.is_skilled:
            is_forbidden = self._odds.odds.chance < _LEAST_CHANCE_FOR_A_NOVICE
            return is_forbidden * _COST_OF_A_FORBIDDEN_TACK * self._round_worth

        return self._odds.damage * worth_of_a_hit(ship, Part.RIGGING, ship.design.base_toughness)

    def _rounds_for_a_tack(self) -> float:
        if helm.unable_to_tack(self._situation.ship):
            return math.inf
        in_irons = (1 - self._odds.odds.chance) * self._handling.rounds_in_irons
        return in_irons + self._cost_of_trying / self._round_worth

    def _mark(self, chart: Chart, tack: float) -> Place:
        situation, handling, pose = self._situation, self._handling, self._situation.ship.pose
        if situation.is_escaping:
            turns = handling.turns_from(pose.heading, tack)
            return routes.escape_mark(situation, handling, chart, turns)
        return chart.next_mark(pose.place, routes.pursuit_mark(situation, handling, chart))

    def _urgency_of_closing(self, chart: Chart) -> float:
        situation, ship = self._situation, self._situation.ship
        if situation.is_escaping or self._boards or not situation.enemies:
            return 1

        enemy = situation.enemies[0]
        if chart.coast_between(ship.pose.place, enemy.pose.place):
            return 1
        feet = rough_gap(ship, ship.pose, enemy, enemy.pose)
        share = (feet - _FIGHTING_RANGE) / (_CLOSING_RANGE - _FIGHTING_RANGE)
        return min(max(share, _LEAST_URGENCY), 1)

    def merit(self, course: Course) -> float:
        """Return a course's merit, weighing any tack's success against its failure."""
        merit = self._merit_of_track(course.poses, self._rounds_helpless(course))
        if course.tacks_at is None:
            return merit

        before = course.poses[: course.poses.index(course.tacks_at) + 1]
        failure = self._merit_of_track(before, self._handling.rounds_in_irons - 1)
        chance = self.chance_of(course)
        return chance * merit + (1 - chance) * failure - self._cost_of_trying

    def chance_of(self, course: Course) -> float:
        """Return the chance that she gets to a course's end."""
        return 1 if course.tacks_at is None else self._odds.odds.chance

    def _rounds_helpless(self, course: Course) -> float:
        ship, way, wind = course.ship, course.way, self._situation.sea.wind
        if not helm.is_head_to_wind(ship, wind) or tacking.carries_over(ship, way, wind):
            return 0
        return self._handling.rounds_in_irons

    def _merit_of_track(self, poses: tuple[Pose, ...], helpless: float) -> float:
        """Return the merit of going through poses, then lying `helpless` rounds in the wind."""
        sea = self._situation.sea
        end = after_drift(poses[-1], sea)
        under_way = after_drift(end, sea, helpless)
        fired = self._gunner.gains_along(poses)

        rounds = self._progress.rounds_off(under_way.place)
        if self._can_choose_her_heading:
            rounds += self._progress.rounds_lost(end.heading)
        return (
            sum(fired.values())
            + self._gunner.prospects(end, fired)
            - self._round_worth * (self._urgency * rounds + helpless + self._headings_lost(end))
            - _COST_OF_DANGER * self._room.danger(under_way)
            - _COST_OF_CROWDING * self._crowding(end)
        )

    def _headings_lost(self, pose: Pose) -> float:
        """Return, in rounds, the cost of headings forward of the beam that she cannot regain."""
        if not self._cannot_turn_to_windward:
            return 0
        off = self._situation.sea.wind.off(pose.heading)
        return _ROUNDS_FOR_A_HEADING_LOST * min(off, helm.ABEAM)

    def _crowding(self, pose: Pose) -> float:
        ship, crowding = self._situation.ship, 0.0
        for other in self._situation.sea.ships.values():
            is_near = math.dist(pose.place, other.pose.place) < ship.length + other.length
            is_target = self._closes and other.id == self._situation.enemies[0].id
            if is_near and other.id != ship.id and other.is_afloat and not is_target:
                crowding += max(0, 1 - rough_gap(ship, pose, other, other.pose) / _CROWDED_WITHIN)
        return crowding
