"""Where a ship has lately been, read back from her track."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Self

from rules.voyage.ship import Ship
from rules.voyage.squares import STEPS, Square, distance, plus
from rules.voyage.tracks import NIGHTFALL, Stroke

MEMORY = 120
"""In squares sailed. By then her reckoning has wandered too far for older ones to mean much."""
_JUST_NOW = 20


@dataclass
class Wake:
    squares: list[Square] = field(default_factory=list)
    """The oldest first, and last of all where she is."""
    nights: Counter[Square] = field(default_factory=Counter)
    days_since_fix: int = 0
    """Those under way. A fix shows only if it made her track jump."""

    @classmethod
    def of(cls, ship: Ship) -> Self:
        wake = cls()
        for number in sorted(ship.track)[-8:]:
            wake._follow(ship.track[number])
        wake._jump_to(ship.square)
        del wake.squares[:-MEMORY]
        return wake

    def has_just_passed(self, square: Square) -> bool:
        return any(distance(each, square) <= 1 for each in self.squares[-_JUST_NOW:])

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
