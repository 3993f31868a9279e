"""The moves that a captain considers: turn, sail, and turn again, as if in open water."""

from collections.abc import Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from rules.skirmish import helm, tacking
from rules.skirmish.compass import HALF_CIRCLE, PORT, STARBOARD, Pose
from rules.skirmish.helm import Way
from rules.skirmish.orders import Leg
from rules.skirmish.ship import Ship
from rules.skirmish.wind import Wind

_MOST_TURNS_IN_TWO_PARTS = 5
"""Keeps the number of courses within bounds for a very handy ship."""


@dataclass(frozen=True)
class Course:
    ship: Ship
    way: Way
    """Both as they are at its end, if any tack succeeds."""
    legs: tuple[Leg, ...]
    """Short ones, so that she can fire between any two."""
    poses: tuple[Pose, ...]
    """Before each leg, and after the last."""
    stays: Pose | None = None
    """Where she lies if her tack fails."""


def courses(ship: Ship, way: Way, wind: Wind, is_skilled: bool = False) -> list[Course]:
    """The first is to do nothing. Only a skilled captain turns both before and after sailing."""
    still = Course(ship, way, (), (ship.pose,))
    found = []
    for turned in (still, *_turns(still, wind, HALF_CIRCLE)):
        found.append(turned)
        for sailed in _runs(turned, wind):
            found += [sailed, *_turns(sailed, wind, _second_turn(turned, is_skilled))]
    return [course for course in found if course is still or not _wastes_a_tack(course, wind)]


def dog_legs(among: list[Course], wind: Wind) -> list[Course]:
    """Those that sail and then turn, each carried on as far as she can still go."""
    swung = (each for each in among if each.way.sailed and each.legs and each.legs[-1].turn)
    return [whole for each in swung for whole in list(_runs(each, wind))[1:]]


def _second_turn(turned: Course, is_skilled: bool) -> int:
    if not turned.legs:
        return HALF_CIRCLE
    return _MOST_TURNS_IN_TWO_PARTS - len(turned.legs) if is_skilled else 0


def _wastes_a_tack(course: Course, wind: Wind) -> bool:
    return course.way.tacked and not tacking.carries_over(course.ship, course.way, wind)


def _turns(start: Course, wind: Wind, most: int) -> Iterator[Course]:
    for hand in (PORT, STARBOARD):
        course = start
        for _ in range(most):
            if (further := _turned(course, wind, hand)) is None:
                break
            course = further
            yield course


def _turned(course: Course, wind: Wind, hand: int) -> Course | None:
    """By one heading. She never comes head to wind but to tack."""
    ship, way, stays = replace(course.ship), replace(course.way), None
    if ship.in_irons and not tacking.tack_restriction(ship, way, wind):
        stays = _tack(ship, way)
    if way.stopped or helm.turn_restriction(ship, way, wind, hand):
        return None

    helm.turn(ship, way, wind, hand)
    if way.luffed:
        if tacking.tack_restriction(ship, way, wind):
            return None
        stays = _tack(ship, way)

    legs = (*course.legs, Leg(turn=hand, tack=stays is not None))
    return Course(ship, way, legs, (*course.poses, ship.pose), stays or course.stays)


def _tack(ship: Ship, way: Way) -> Pose:
    tacking.settle_tack(ship, way, success=True)
    return ship.pose


def _runs(course: Course, wind: Wind) -> Iterator[Course]:
    """Half as far as she can go, and then all the way."""
    half = helm.feet_left(course.ship, course.way, wind) / 2
    if half < 1:
        return

    for leg in (Leg(sail=half), Leg(sail="max")):
        ship, way = replace(course.ship), replace(course.way)
        helm.sail(ship, way, wind, half)
        course = Course(ship, way, (*course.legs, leg), (*course.poses, ship.pose), course.stays)
        yield course


def joined(legs: list[Leg]) -> tuple[Leg, ...]:
    """The same move, as a person would write it."""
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
