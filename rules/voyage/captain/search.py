"""Where to look next: for a port that is not where it should be, or for anything new."""

import math
from collections.abc import Callable
from functools import cache

from rules.voyage.account import Quest
from rules.voyage.captain.bridge import Bridge
from rules.voyage.captain.routes import Routes, route
from rules.voyage.captain.wake import MEMORY
from rules.voyage.day.reckoning import NAVIGATION_DIE
from rules.voyage.squares import DIRECTIONS, Square, distance, step, within

Promise = Callable[[Square], float]
"""What it is worth to get a sight of a square."""

_PATIENCE = 160
_SETTING_OUT = 3.0
"""Added to the cost of every way, since a short one wastes the rest of the day."""
_RUMOUR_VARIANCE = 2.0
_COASTWISE = 3.0
_HOME_WATERS = 25


def doubt(bridge: Bridge, quest: Quest) -> float:
    """The likely error, in squares north or east, of where she takes the quest to lie."""
    fails = 1 - bridge.ship.scores.navigator / NAVIGATION_DIE
    daily = fails * 0.75 * bridge.view.options.displacement**2  # Six points of eight move her so.
    return math.sqrt(1 + _RUMOUR_VARIANCE * quest.rumoured + daily * bridge.wake.days_since_fix)


def search(bridge: Bridge, quest: Quest) -> list[Square]:
    """Unswept water, from the middle outward."""
    waters, spread, staleness = bridge.waters, doubt(bridge, quest), _staleness(bridge)

    def promise(square: Square) -> float:
        # The tail is long, because a fix or a storm can put her further out than she supposes.
        worth = (1 + (math.dist(square, quest.square) / spread) ** 2 / 4) ** -3
        if quest.rumoured and not waters.is_blank(square):
            worth *= 0.1
        if bridge.is_skilled and square in waters.inshore and waters.is_blank(square):
            worth *= _COASTWISE
        return worth * staleness.get(square, 1.0)

    return _best_way(bridge, promise) or _to_blank_water(bridge)


def explore(bridge: Bridge) -> list[Square]:
    """The sea has no edge, so what is far from her starting point is worth less."""
    waters, staleness = bridge.waters, _staleness(bridge)

    def promise(square: Square) -> float:
        if square in staleness or not waters.is_blank(square):
            return 0.0
        worth = 3 * _COASTWISE if square in waters.inshore else 1.0
        return worth / (1 + (math.hypot(*square) / _HOME_WATERS) ** 4)

    return _best_way(bridge, promise) or _to_blank_water(bridge)


def _staleness(bridge: Bridge) -> dict[Square, float]:
    """For each square that she has swept: 0 if just now, and nearer 1 the longer ago."""
    swept: dict[Square, float] = {}
    squares, reach = bridge.wake.squares, bridge.waters.reach
    for number, square in enumerate(squares, 1):
        age = (len(squares) - number) / MEMORY
        swept |= dict.fromkeys(within(square, reach), age**2)
    return swept


def _best_way(bridge: Bridge, promise: Promise) -> list[Square]:
    """To the square whose prospect is worth most for the cost of getting there."""
    waters, worth = bridge.waters, cache(promise)
    routes = Routes(waters, bridge.ship.square)

    @cache
    def column(x: int, y: int) -> float:
        return sum(worth((x, y + down)) for down in range(-waters.reach, waters.reach + 1))

    def merit(square: Square) -> float:
        x, y = square
        prospect = sum(column(x + east, y) for east in range(-waters.reach, waters.reach + 1))
        return prospect / (routes.costs[square] + _SETTING_OUT)

    _, *reached = routes.spread(_PATIENCE, lambda _: 0.0)
    best = max((each for each in reached if each not in waters.land), key=merit, default=None)
    return routes.way_to(best) if best and merit(best) else []


def _to_blank_water(bridge: Bridge) -> list[Square]:
    """All near her is charted, so she takes the point of the compass that soonest leaves it."""
    here, waters = bridge.ship.square, bridge.waters
    ends = []
    for direction in bridge.rng.sample(DIRECTIONS, len(DIRECTIONS)):
        last, square = here, step(here, direction)
        while not waters.is_blank(square) or last in waters.land:
            last, square = square, step(square, direction)
        ends.append(square)
    return route(waters, here, min(ends, key=lambda end: distance(here, end)))
