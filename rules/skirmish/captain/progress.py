"""How many rounds a ship still is from where she wants to be."""

import math

from rules.skirmish.captain.bridge import between
from rules.skirmish.captain.handling import Handling
from rules.skirmish.captain.sea_room import SeaRoom
from rules.skirmish.compass import HEADINGS, Place, Pose, bearing

_LONGEST_BOARD = 10
"""The rounds for which she reckons on holding a heading."""
_PUT_OFF = 0.8
"""A turn that can wait counts for a little less, since it may never be needed."""


class Progress:
    def __init__(
        self, start: Place, mark: Place, handling: Handling, room: SeaRoom, tack: float
    ) -> None:
        """A tack is reckoned to cost so many rounds."""
        self._start, self._mark, self._tack = start, mark, tack
        self._handling, self._room = handling, room
        self._a_round_turning = max(1, 1 + self._lost_by_drifting())
        self._last_heading = min(range(HEADINGS), key=self._angle_off_the_mark)
        self._on_each = [self._lost_on(heading) for heading in range(HEADINGS)]
        self._from_each: dict[int, float] = {}

    def _lost_by_drifting(self) -> float:
        adrift = Pose(*self._start, 0).moved(self._handling.drift, 1)
        return self.rounds_off(adrift.place) - self.rounds_off(self._start)

    def _angle_off_the_mark(self, heading: int) -> float:
        if not self._handling.makes_way(heading):
            return math.inf
        track = bearing((0, 0), self._handling.made_good[heading])
        return abs(math.remainder(track - bearing(self._start, self._mark), HEADINGS))

    def rounds_off(self, place: Place) -> float:
        return self._handling.rounds_for(between(place, self._mark))

    def rounds_lost(self, heading: int) -> float:
        """By heading so: in coming round to a better heading, or in making do with this one."""
        if heading not in self._from_each:
            turns = self._handling.turns_from(heading, self._tack)
            self._from_each[heading] = min(
                rounds * self._a_round_turning + self._on_each[each]
                for each, rounds in turns.items()
            )
        return self._from_each[heading]

    def _lost_on(self, heading: int) -> float:
        """Both tacks of a beat lose nothing, until one meets the land or overstands the mark."""
        whole = self.rounds_off(self._start)
        board = min(math.ceil(whole / 2), _LONGEST_BOARD)
        clear = self._room.clear_rounds(self._start, heading, board)
        end = Pose(*self._start, heading).moved(self._handling.made_good[heading], clear)
        return board + self.rounds_off(end.place) - whole + _PUT_OFF * self._turn_to_come(heading)

    def _turn_to_come(self, heading: int) -> float:
        """On the wrong tack, she has still to come round."""
        turns = self._handling.turns_from(heading, self._tack)
        return min(turns.get(self._last_heading, math.inf), _LONGEST_BOARD) * self._a_round_turning
