"""Turning a line that a captain has drawn into the legs that follow it as nearly as she can."""

from collections.abc import Iterator, Sequence

from shapely import LineString

from rules.core.refusals import Illegal
from rules.skirmish.model import compass
from rules.skirmish.model.compass import HALF_CIRCLE, PORT, STARBOARD, Place, turn_between
from rules.skirmish.model.orders import Leg
from rules.skirmish.model.ship import Ship
from rules.skirmish.model.wind import Wind
from rules.skirmish.movement import tacking
from rules.skirmish.movement.passage import Passage

WOBBLE = 3.5
"""The feet by which a hand strays from the line that it means."""
SHORTEST_LEG = 1


def follow_line(passage: Passage, line: Sequence[Place]) -> Iterator[Leg]:
    """Yield the legs that follow a drawn line, each after the passage has followed it."""
    whole = LineString([passage.ship.pose.place, *line])
    for x, y in list(whole.simplify(WOBBLE, preserve_topology=False).coords)[1:]:
        yield from _steer_for(passage, (x, y))


def _steer_for(passage: Passage, mark: Place) -> Iterator[Leg]:
    """Follow and yield the turn, and then the run, that take her toward a mark."""
    if max(map(abs, passage.ship.pose.relative(mark))) < WOBBLE:
        return
    if leg := _turn_toward(passage, _heading_for(passage, mark)):
        yield leg

    ahead = round(passage.ship.pose.relative(mark)[1])
    if ahead >= SHORTEST_LEG and passage.feet_left >= SHORTEST_LEG:
        leg = Leg(sail="max" if ahead >= passage.feet_left else ahead)
        passage.follow(leg)
        yield leg


def _heading_for(passage: Passage, mark: Place) -> int:
    """Return the heading to steer for a mark.

    For a mark dead to windward, it is as close as she will lie on her present tack.
    """
    ship, wind = passage.ship, passage.sea.wind
    heading = round(compass.bearing(ship.pose.place, mark)) % compass.HEADINGS
    if ship.oared or heading != wind.source:
        return heading
    return heading + (PORT if turn_between(wind.source, ship.pose.heading) < 0 else STARBOARD)


def _hand_for_half_a_circle(ship: Ship, wind: Wind) -> int:
    """Return the hand that turns her away from the wind, which needs no roll."""
    is_to_port = turn_between(ship.pose.heading, wind.source) < 0
    return ship.falls_off or (STARBOARD if is_to_port else PORT)


def _turn_toward(passage: Passage, heading: int) -> Leg | None:
    """Turn her toward a heading, and return the leg, or None if she did nothing.

    She tacks if she can, and otherwise stops short of the wind.
    """
    ship, way, wind = passage.ship, passage.way, passage.sea.wind
    wanted = turn_between(ship.pose.heading, heading)
    if abs(wanted) == HALF_CIRCLE:
        wanted = HALF_CIRCLE * _hand_for_half_a_circle(ship, wind)
    hand = STARBOARD if wanted > 0 else PORT
    turned, had_tried = 0, way.tried_tack
    while turned != wanted and not way.stopped:
        can_tack = not tacking.tack_restriction(ship, way, wind)
        if not (ship.oared or can_tack) and wind.off(ship.pose.heading + hand) == 0:
            break
        try:
            passage.turn(hand, tack=can_tack)
        except Illegal:
            break
        turned += hand

    tacks = way.tried_tack and not had_tried
    return Leg(turn=turned, tack=tacks) if turned or tacks else None
