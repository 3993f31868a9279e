"""How a ship with no room to swing gets out of the place that she is wedged in."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from rules.skirmish.compass import HALF_CIRCLE, Place, along
from rules.skirmish.contact import Obstacle, can_swing, clear_run
from rules.skirmish.ship import Sighting

_SLANTS = (0, 1, -1, 2, -2, 3, -3, 4, -4)
"""Headings off dead astern, in the order tried. None of them gains her any headway."""


@dataclass(frozen=True)
class Backing:
    slant: int
    feet: int
    is_enough: bool
    """She can then swing."""

    def way(self, ship: Sighting) -> Place:
        return _way(ship, self.slant)


def backing_for(ship: Sighting, hand: int, obstacles: Sequence[Obstacle]) -> Backing | None:
    """Up to her length. If that gives no room, she goes as far as she can the most open way."""
    furthest = []
    for slant in _SLANTS:
        way = _way(ship, slant)
        room = math.floor(clear_run(ship, way, ship.length, obstacles)[0])
        for feet in range(1, room + 1):
            if can_swing(ship, ship.pose.moved(way, feet), hand, obstacles):
                return Backing(slant, feet, is_enough=True)
        furthest.append(Backing(slant, room, is_enough=False))

    best = max(furthest, key=lambda each: each.feet)
    return best if best.feet else None


def _way(ship: Sighting, slant: int) -> Place:
    return along(ship.pose.heading + HALF_CIRCLE + slant)
