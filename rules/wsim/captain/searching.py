"""Where to steer with no enemy in sight."""

from collections.abc import Callable

from rules.core.hexes import ORIGIN, Hex
from rules.wsim.position import Position
from rules.wsim.ship import Ship
from rules.wsim.view import View

_TURNS_UNTIL_COLD = 6
_TURNS_ON_A_LEG = 4
_LEG = 8


def search(view: View, ship: Ship) -> Callable[[Position], float]:
    """The merit of ending her move somewhere. At anchor she keeps still, with her guns ready."""
    if ship.at_anchor:
        return lambda end: float(end == ship.position)
    goal, speeds = _goal(view, ship), view.particulars[ship.id].allowances
    return lambda end: speeds[end.heading] / 2 - end.bow.distance(goal)


def _goal(view: View, ship: Ship) -> Hex:
    """Where an enemy was last seen or, once the trail is cold, round the middle of the chart."""
    marks = (mark for mark in view.last_seen.values() if mark.side != ship.side)
    latest = max(marks, key=lambda mark: mark.turn, default=None)
    if latest and view.turn - latest.turn <= _TURNS_UNTIL_COLD:
        return latest.position.bow
    return ORIGIN.step(view.turn // _TURNS_ON_A_LEG % 6, _LEG)
