"""The shape that an island aims for: round lobes along a bent spine, with spurs off it."""

import math
from random import Random

from rules.voyage.archipelago.geometry import Point, ahead
from rules.voyage.archipelago.ground import Depth
from rules.voyage.squares import Square

_Lobe = tuple[Point, float]

_MOST_LOBES = 11


def outline(chance: Random, centre: Square, area: int, heading: float) -> Depth:
    count = min(_MOST_LOBES, 1 + round(math.sqrt(area) / 2.2))
    radius = math.sqrt(area / count / 2.3)
    lobes = _lobes(chance, centre, count, radius, heading)
    # A small island needs steep sides, or the roughness of the sea bed would draw it into a thread.
    slope = max(1.0, 3.2 / (radius + 0.6))

    def depth(square: Square) -> float:
        return slope * min([math.dist(square, middle) - reach for middle, reach in lobes])

    return depth


def _lobes(chance: Random, centre: Point, count: int, radius: float, heading: float) -> list[_Lobe]:
    lobes = [(centre, radius * 1.2)]
    tips = [(centre, heading), (centre, heading + math.pi)]
    for index in range(1, count):
        if index % 3 == 0:
            root, _ = chance.choice(lobes)
            spur = heading + chance.choice((-1, 1)) * chance.uniform(1.0, 2.1)
            lobes.append((ahead(root, spur, radius * 1.6), radius * chance.uniform(0.5, 0.9)))
        else:
            tip, course = tips.pop(0)
            course += chance.gauss(0, 0.6)
            tip = ahead(tip, course, radius * chance.uniform(1.1, 1.6))
            tips.append((tip, course))
            lobes.append((tip, radius * chance.uniform(0.65, 1.2)))
    return lobes
