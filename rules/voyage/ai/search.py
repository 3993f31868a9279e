"""Where to look next: for a port that is not where it should be, or for anything new."""

import math
from collections.abc import Callable
from functools import cache

from rules.voyage.ai.context import ShipContext
from rules.voyage.ai.routes import RouteSearch, find_route
from rules.voyage.ai.wake import SQUARES_REMEMBERED
from rules.voyage.model.knowledge import Quest
from rules.voyage.model.squares import DIRECTIONS, Square, distance, step, within
from rules.voyage.navigation.reckoning import NAVIGATION_DIE

SquareValue = Callable[[Square], float]
"""A function that gives the worth of getting a sight of a square."""

_SEARCH_LIMIT = 160
_FIXED_COST = 3.0
"""What is added to the cost of every way, since a short one wastes the rest of the day."""
_RUMOUR_VARIANCE = 2.0
_COAST_WEIGHT = 3.0
_EXPLORING_RADIUS = 25


def likely_error(context: ShipContext, quest: Quest) -> float:
    """Return the likely error, in squares north or east, of where she takes the quest to lie."""
    fails = 1 - context.ship.scores.navigator / NAVIGATION_DIE
    daily = fails * 0.75 * context.view.options.displacement**2  # 6 of 8 directions change x.
    return math.sqrt(1 + _RUMOUR_VARIANCE * quest.rumoured + daily * context.wake.days_since_fix)


def search(context: ShipContext, quest: Quest) -> list[Square]:
    """Return a way into unswept water, working outward from where the quest should lie."""
    waters, spread, staleness = context.waters, likely_error(context, quest), _staleness(context)

    def value_of(square: Square) -> float:
        # The tail is long, because a fix or a storm can put her further out than she supposes.
        worth = (1 + (math.dist(square, quest.square) / spread) ** 2 / 4) ** -3
        if quest.rumoured and not waters.is_blank(square):
            worth *= 0.1
        if context.is_skilled and waters.is_blank(square) and waters.is_inshore(square):
            worth *= _COAST_WEIGHT
        return worth * staleness.get(square, 1.0)

    return _best_way(context, value_of) or _way_to_blank_water(context)


def explore(context: ShipContext) -> list[Square]:
    """Return a way toward uncharted water.

    The sea has no edge, so what is far from her starting point is worth less.
    """
    waters, staleness = context.waters, _staleness(context)

    def value_of(square: Square) -> float:
        if square in staleness or not waters.is_blank(square):
            return 0.0
        worth = 3 * _COAST_WEIGHT if waters.is_inshore(square) else 1.0
        return worth / (1 + (math.hypot(*square) / _EXPLORING_RADIUS) ** 4)

    return _best_way(context, value_of) or _way_to_blank_water(context)


def _staleness(context: ShipContext) -> dict[Square, float]:
    """Return a figure for each square swept: 0 if just now, and nearer 1 the longer ago."""
    swept: dict[Square, float] = {}
    squares, reach = context.wake.squares, context.waters.reach
    for number, square in enumerate(squares, 1):
        age = (len(squares) - number) / SQUARES_REMEMBERED
        swept |= dict.fromkeys(within(square, reach), age**2)
    return swept


def _best_way(context: ShipContext, value_of: SquareValue) -> list[Square]:
    """Return the way to the square whose outlook is worth most for the cost of getting there."""
    waters, worth = context.waters, cache(value_of)
    routes = RouteSearch(waters, context.ship.square)

    @cache
    def column(x: int, y: int) -> float:
        return sum(worth((x, y + down)) for down in range(-waters.reach, waters.reach + 1))

    def merit(square: Square) -> float:
        x, y = square
        visible = sum(column(x + east, y) for east in range(-waters.reach, waters.reach + 1))
        return visible / (routes.costs[square] + _FIXED_COST)

    _, *reached = routes.spread(_SEARCH_LIMIT, lambda _: 0.0)
    best = max((each for each in reached if not waters.is_land(each)), key=merit, default=None)
    return routes.way_to(best) if best and merit(best) else []


def _way_to_blank_water(context: ShipContext) -> list[Square]:
    """Return a way along the point of the compass that soonest leaves charted water.

    It is for when all near her is charted.
    """
    here, waters = context.ship.square, context.waters
    ends = []
    for direction in context.rng.sample(DIRECTIONS, len(DIRECTIONS)):
        last, square = here, step(here, direction)
        while not waters.is_blank(square) or waters.is_land(last):
            last, square = square, step(square, direction)
        ends.append(square)
    return find_route(waters, here, min(ends, key=lambda end: distance(here, end)))
