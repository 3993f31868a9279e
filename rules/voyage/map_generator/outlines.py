"""The shape that an island aims for: round lobes along a bent spine, with spurs off it."""

import math
from collections.abc import Iterator
from itertools import repeat
from operator import sub
from random import Random

from rules.voyage.map_generator.geometry import Point, ahead, sides, square_at
from rules.voyage.map_generator.ground import Depth
from rules.voyage.model.squares import Square

_Lobe = tuple[Point, float]

_MOST_LOBES = 11
_MOST_INLETS = 4
_INLET_DEPTH = 7.0


def random_outline(rng: Random, centre: Square, area: int, heading: float) -> Depth:
    """Return the depth function of a new island, whose spine lies along a heading."""
    count = min(_MOST_LOBES, 1 + round(math.sqrt(area) / 2.2))
    radius = math.sqrt(area / count / 2.3)
    lobes = _lobes(rng, centre, count, radius, heading)
    cleft = rng.sample(lobes, min(_MOST_INLETS, math.isqrt(area // 22)))
    inlets = {square for lobe in cleft for square in _inlet(rng, lobe, heading)}
    # Gentle sides let the sea bed fray a large island's coast. A small one would fray to a thread.
    slope = max(0.7, 2.9 / (radius + 0.6))
    middles, reaches = [middle for middle, _ in lobes], [reach for _, reach in lobes]

    def depth(square: Square) -> float:
        beyond: float = min(map(sub, map(math.dist, repeat(square), middles), reaches))
        return slope * beyond + _INLET_DEPTH * (square in inlets)

    return depth


def _lobes(rng: Random, centre: Point, count: int, radius: float, heading: float) -> list[_Lobe]:
    """Return the middle and the radius of each of an island's lobes."""
    lobes = [(centre, radius * 1.2)]
    tips = [(centre, heading), (centre, heading + math.pi)]
    for index in range(1, count):
        if index % 3 == 0:
            root, _ = rng.choice(lobes)
            spur = heading + rng.choice((-1, 1)) * rng.uniform(1.0, 2.1)
            lobes.append((ahead(root, spur, radius * 1.8), radius * rng.uniform(0.5, 0.9)))
        else:
            tip, course = tips.pop(0)
            course += rng.gauss(0, 0.6)
            tip = ahead(tip, course, radius * rng.uniform(1.2, 1.7))
            tips.append((tip, course))
            lobes.append((tip, radius * rng.uniform(0.65, 1.2)))
    return lobes


def _inlet(rng: Random, lobe: _Lobe, spine: float) -> Iterator[Square]:
    """Yield the squares of a drowned valley, which winds out of a lobe's side and widens."""
    middle, reach = lobe
    heading = spine + rng.choice((-1, 1)) * rng.uniform(0.8, 2.3)
    point = ahead(middle, heading, reach * rng.uniform(0.1, 0.6) + 0.5)
    for gone in range(round(reach * 2.2) + 2):
        square = square_at(point)
        yield square
        yield from sides(square)[: 1 + gone // 2]
        heading += rng.gauss(0, 0.3)
        point = ahead(point, heading, 0.8)
