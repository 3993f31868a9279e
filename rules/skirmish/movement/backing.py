"""How a ship with no room to swing gets out of the place that she is wedged in."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from rules.skirmish.model.compass import HALF_CIRCLE, Place, along
from rules.skirmish.model.contact import Obstacle, can_swing, clear_run
from rules.skirmish.model.ship import Sighting

_SLANTS = (0, 1, -1, 2, -2, 3, -3, 4, -4)
"""The headings off dead astern, in the order tried. None of them gains her any headway."""


@dataclass(frozen=True)
class Backing:
    """A move astern, so many feet and at one of the slants."""

    slant: int
    feet: int
    is_enough: bool
    """Whether she then has room to swing."""

    def direction(self, ship: Sighting) -> Place:
        """Return the vector, one foot long, along which she backs."""
        return _direction(ship, self.slant)


def backing_for(ship: Sighting, hand: int, obstacles: Sequence[Obstacle]) -> Backing | None:
    """Return how she backs off to make room for a turn, or None if she cannot move.

    She goes up to her own length. If that gives no room, she goes as far as she can in the most
    open direction.
    """
    furthest = []
    for slant in _SLANTS:
        direction = _direction(ship, slant)
        room = math.floor(clear_run(ship, direction, ship.length, obstacles)[0])
        for feet in range(1, room + 1):
            if can_swing(ship, ship.pose.moved(direction, feet), hand, obstacles):
                return Backing(slant, feet, is_enough=True)
        furthest.append(Backing(slant, room, is_enough=False))

    best = max(furthest, key=lambda each: each.feet)
    return best if best.feet else None


def _direction(ship: Sighting, slant: int) -> Place:
    return along(ship.pose.heading + HALF_CIRCLE + slant)
