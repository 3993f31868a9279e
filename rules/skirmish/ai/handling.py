"""How long a ship takes to come round, and to get somewhere in open water."""

import math
from functools import lru_cache
from itertools import pairwise

import shapely
from msgspec.structs import replace

from rules.skirmish.ai.situation import after_drift
from rules.skirmish.model.compass import HEADINGS, PORT, STARBOARD, Place, Pose, along
from rules.skirmish.model.sea import Sea
from rules.skirmish.model.ship import Ship
from rules.skirmish.movement import helm, tacking

_LONGEST_IN_IRONS = 8
_LEAST_SPEED = 4
"""The feet a round that she is taken to make in any direction.

Where she cannot gain at all, she still needs to know which way is less bad.
"""

Turns = dict[int, float]
"""For each heading that she can come to, the rounds that it takes."""


class Handling:
    """How one ship sails and turns in one wind."""

    def __init__(self, ship: Ship, sea: Sea) -> None:
        self._ship, self._sea, self._wind = ship, sea, sea.wind
        self.drift = after_drift(Pose(0, 0, 0), sea).place
        self.made_good = [self.made_good_turning(each, each) for each in range(HEADINGS)]
        """The feet east and north that she goes in a round on each heading, with her drift."""
        self.rounds_in_irons = _rounds_in_irons(ship, sea)
        """The mean rounds in irons after a failed tack, with the one in which she gets out."""

        self._paces = _paces(tuple(self.made_good))
        self._maneuverability = ship.maneuverability
        self._turns: dict[tuple[int, float], Turns] = {}
        self._steps: dict[tuple[int, int], float] = {}

    def made_good_turning(self, start: int, heading: int) -> Place:
        """Return the feet east and north that she goes in a round that begins with a short turn.

        From head to wind it is the round in which she finishes a tack, so her start costs nothing.
        """
        met = (heading,) if self._is_in_the_wind(start) else (start, heading)
        penalty = max(helm.penalty_on(each, self._ship, self._wind) for each in met)
        feet = helm.reduced(self._ship.design.speed, penalty)
        return after_drift(Pose(0, 0, heading).ahead(feet), self._sea).place

    def _is_in_the_wind(self, heading: int) -> bool:
        return not self._ship.oared and heading == self._wind.source

    @property
    def can_claw_off(self) -> bool:
        """Return whether she gains to windward on any heading."""
        east, north = along(self._wind.source)
        return any(x * east + y * north > 0 for x, y in self.made_good)

    def makes_way(self, heading: int) -> bool:
        """Return whether she does more than drift on a heading."""
        return self.made_good[heading] != self.drift

    def rounds_for(self, vector: Place) -> float:
        """Return the rounds that it takes her to go so many feet east and north.

        She sails on the best pair of headings, with nothing lost in turning.
        """
        east, north = vector
        return max(east * by_east + north * by_north for by_east, by_north in self._paces)

    def turns_from(self, heading: int, tack: float = math.inf) -> Turns:
        """Return the rounds that it takes to come round to each heading.

        A tack is reckoned to take `tack` rounds more. By default she hauls.
        """
        if (heading, tack) not in self._turns:
            self._turns[heading, tack] = self._work_out_turns(heading, tack)
        return self._turns[heading, tack]

    def _work_out_turns(self, start: int, tack: float) -> Turns:
        turns = {start: 0.0}
        for hand in (PORT, STARBOARD):
            heading, rounds = start, 0.0
            for _ in range(HEADINGS - 1):
                rounds += self._rounds_for_turn(heading, hand)
                heading = (heading + hand) % HEADINGS
                if self._is_in_the_wind(heading):
                    rounds += tack
                elif rounds < turns.get(heading, math.inf):
                    turns[heading] = rounds
        return turns

    def _rounds_for_turn(self, heading: int, hand: int) -> float:
        """Return the share of a round that a turn of one heading takes."""
        if (heading, hand) not in self._steps:
            ship = replace(self._ship, pose=Pose(0, 0, heading))
            lost = helm.INTO_THE_WIND * helm.is_into_the_wind(ship, self._wind, hand)
            turns = self._maneuverability - lost
            self._steps[heading, hand] = 1 / turns if turns > 0 else math.inf
        return self._steps[heading, hand]


def _rounds_in_irons(ship: Ship, sea: Sea) -> float:
    check = tacking.tack_check(ship, sea.wind, sea.options)
    rounds, still_there = 0.0, 1.0
    for failures in range(1, _LONGEST_IN_IRONS + 1):
        rounds += still_there
        still_there *= 1 - check.chance(-failures)
    return rounds


@lru_cache(maxsize=256)
def _paces(made_good: tuple[Place, ...]) -> list[Place]:
    """Return, for each side of what she can reach, the rounds per foot east and north.

    By sharing a round between headings, she can reach anywhere in their convex hull. Each side of
    that hull gives the cost of going beyond it.
    """
    crawls = [Pose(0, 0, 0).moved(along(each), _LEAST_SPEED).place for each in range(HEADINGS)]
    outline = shapely.multipoints([*made_good, *crawls]).convex_hull
    corners = shapely.get_coordinates(outline).tolist()

    paces = []
    for (x, y), (next_x, next_y) in pairwise(corners):
        area = x * next_y - y * next_x
        paces.append(((next_y - y) / area, (x - next_x) / area))
    return paces
