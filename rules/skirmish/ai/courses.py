"""The moves that a captain considers: turn, sail, and turn again.

They are listed as if in open water, and the best are then tried among the real rocks and hulls.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from rules.core.refusals import Illegal
from rules.skirmish.ai.situation import Situation
from rules.skirmish.model.compass import HALF_CIRCLE, PORT, STARBOARD, Pose
from rules.skirmish.model.orders import Leg, Move
from rules.skirmish.model.ship import Ship, Way
from rules.skirmish.model.wind import Wind
from rules.skirmish.movement import helm, tacking
from rules.skirmish.movement.plan import Contact, Plan, plan_move

_MOST_TURNS_IN_TWO_PARTS = 5
"""This keeps the number of courses within bounds for a very handy ship."""

_COST_OF_GROUNDING, _COST_OF_RAMMING, _COST_OF_TOUCHING = 30, 6, 1


@dataclass(frozen=True)
class Course:
    """One way to sail the rest of a turn."""

    ship: Ship
    way: Way
    """The ship and her way are as they are at the course's end, if any tack succeeds."""
    legs: tuple[Leg, ...]
    """The legs are short, so that she can fire between any two."""
    poses: tuple[Pose, ...]
    """Where she is before each leg, and after the last."""
    tacks_at: Pose | None = None
    """Where she tries a tack, and so lies in irons if it fails."""


def possible_courses(ship: Ship, way: Way, wind: Wind, is_skilled: bool = False) -> list[Course]:
    """Return the courses that she could sail, of which the first is to do nothing.

    Only a skilled captain turns both before and after sailing.
    """
    still = Course(ship, way, (), (ship.pose,))
    found = []
    for turned in (still, *_turns(still, wind, HALF_CIRCLE)):
        found.append(turned)
        for sailed in _runs(turned, wind):
            found += [sailed, *_turns(sailed, wind, _second_turn(turned, is_skilled))]
    return [course for course in found if course is still or not _wastes_a_tack(course, wind)]


def dog_legs(among: list[Course], wind: Wind) -> list[Course]:
    """Return the courses that sail and then turn, each carried on as far as she can go."""
    swung = (each for each in among if each.way.sailed and each.legs and each.legs[-1].turn)
    return [whole for each in swung for whole in list(_runs(each, wind))[1:]]


def _second_turn(turned: Course, is_skilled: bool) -> int:
    """Return the most headings that she may turn after sailing."""
    if not turned.legs:
        return HALF_CIRCLE
    return _MOST_TURNS_IN_TWO_PARTS - len(turned.legs) if is_skilled else 0


def _wastes_a_tack(course: Course, wind: Wind) -> bool:
    return course.way.tacked and not tacking.carries_over(course.ship, course.way, wind)


def _turns(start: Course, wind: Wind, most: int) -> Iterator[Course]:
    for hand in (PORT, STARBOARD):
        course = start
        for _ in range(most):
            if (further := _turned_once(course, wind, hand)) is None:
                break
            course = further
            yield course


def _turned_once(course: Course, wind: Wind, hand: int) -> Course | None:
    """Return a course with one more heading turned, or None if she cannot turn so.

    She never comes head to wind but to tack.
    """
    ship, way, tacks_at = replace(course.ship), replace(course.way), None
    if ship.in_irons and not tacking.tack_restriction(ship, way, wind):
        tacks_at = _assume_tack(ship, way)
    if way.stopped or helm.turn_restriction(ship, way, wind, hand):
        return None

    helm.turn(ship, way, wind, hand)
    if way.luffed:
        if tacking.tack_restriction(ship, way, wind):
            return None
        tacks_at = _assume_tack(ship, way)

    legs = (*course.legs, Leg(turn=hand, tack=tacks_at is not None))
    return Course(ship, way, legs, (*course.poses, ship.pose), tacks_at or course.tacks_at)


def _assume_tack(ship: Ship, way: Way) -> Pose:
    """Record a successful tack, and return where she would lie if it failed."""
    tacking.record_tack(ship, way, success=True)
    return ship.pose


def _runs(course: Course, wind: Wind) -> Iterator[Course]:
    """Yield the course carried on half as far as she can go, and then all the way."""
    half = helm.feet_left(course.ship, course.way, wind) / 2
    if half < 1:
        return

    for leg in (Leg(sail=half), Leg(sail="max")):
        ship, way = replace(course.ship), replace(course.way)
        helm.sail(ship, way, wind, half)
        course = Course(ship, way, (*course.legs, leg), (*course.poses, ship.pose), course.tacks_at)
        yield course


def merge_legs(legs: list[Leg]) -> tuple[Leg, ...]:
    """Return the same move in fewer legs, as a person would write it."""
    whole: list[Leg] = []
    for leg in legs:
        last = whole[-1] if whole else Leg(turn=0)
        if leg.turn and last.turn and leg.turn * last.turn > 0:
            whole[-1] = Leg(turn=last.turn + leg.turn, tack=last.tack or leg.tack)
        elif leg.sail == "max" and last.sail:
            whole[-1] = leg
        else:
            whole.append(leg)
    return tuple(whole)


def try_plan(situation: Situation, legs: tuple[Leg, ...]) -> Plan | None:
    """Return the plan of some legs among the real rocks and hulls, or None if illegal."""
    ship = situation.ship
    try:
        return plan_move(ship, situation.way, situation.sea, Move(ship=ship.id, legs=legs))
    except Illegal:
        return None


def plan_lying_still(situation: Situation) -> Plan:
    """Return the plan of a move with no legs."""
    return plan_move(situation.ship, situation.way, situation.sea, Move(ship=situation.ship.id))


def contact_cost(contact: Contact, plan: Plan) -> float:
    """Return the cost of a contact that she does not want."""
    if contact.ship is None:
        return _COST_OF_GROUNDING
    if contact is plan.drifts_into:
        return 0
    return _COST_OF_RAMMING if contact.blow else _COST_OF_TOUCHING
