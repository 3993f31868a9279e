"""Where a ship has lately been, read back from her track."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Self

from rules.voyage.model.ship import Ship
from rules.voyage.model.squares import STEPS, Square, distance, plus
from rules.voyage.model.tracks import NIGHTFALL, Stroke

SQUARES_REMEMBERED = 120
"""Her reckoning has wandered too far for older squares to be of use."""
_RECENT_SQUARES = 20


@dataclass
class Wake:
    """The recent part of a ship's track, square by square."""

    squares: list[Square] = field(default_factory=list)
    """The squares, with the oldest first and last of all where she is."""
    nights: Counter[Square] = field(default_factory=Counter)
    """How many days' moves ended in each square."""
    days_since_fix: int = 0
    """The days under way since her last fix. A fix shows only if it made her track jump."""

    @classmethod
    def of(cls, ship: Ship) -> Self:
        """Return the wake that a ship's track records."""
        wake = cls()
        for number in sorted(ship.track)[-8:]:
            wake._follow(ship.track[number])
        wake._jump_to(ship.square)
        del wake.squares[:-SQUARES_REMEMBERED]
        return wake

    def has_just_passed(self, square: Square) -> bool:
        """Return whether she has very lately been in or beside a square."""
        return any(distance(each, square) <= 1 for each in self.squares[-_RECENT_SQUARES:])

    def _follow(self, stroke: Stroke) -> None:
        self._jump_to(stroke.start)
        for face in stroke.steps:
            if face == NIGHTFALL:
                self.nights[self.squares[-1]] += 1
                self.days_since_fix += 1
            else:
                self.squares.append(plus(self.squares[-1], STEPS[int(face) - 1]))

    def _jump_to(self, square: Square) -> None:
        if self.squares[-1:] != [square]:
            self.squares.append(square)
            self.days_since_fix = 0
