"""Where ships will be at each point of a move, for steering clear of them."""

from collections.abc import Callable, Sequence
from random import Random

from rules.core.hexes import Hex
from rules.wsim.drift import after_drift
from rules.wsim.helm import helm_of
from rules.wsim.plotting import Run, hold_course, sail_plot
from rules.wsim.position import Position
from rules.wsim.sea import Lookout
from rules.wsim.ship import Ship
from rules.wsim.view import View

_POINTS = 7

Slot = tuple[int, Hex]
Track = Sequence[Position]
Merit = Callable[[Position], float]
"""Of ending her move somewhere."""


class Traffic:
    """Begins with every friend, and every other ship that cannot get out of the way."""

    def __init__(self, view: View, ours: Sequence[Ship], lookout: Lookout) -> None:
        self._view, self._lookout = view, lookout
        self._ships_in: dict[Slot, set[str]] = {}
        self._slots_of: dict[str, list[Slot]] = {}

        to_plot = {ship.id for ship in ours}
        for ship in view.sea.ships.values():
            if ship.id in to_plot or ship.lies_still or ship.dismasted:
                self._book(ship, [(ship.position,)])
            elif ship.side == ours[0].side:
                self._book(ship, self._teammate_s_tracks(ship))

    def steer(self, ship: Ship, merit: Merit, whim: float, rng: Random) -> Run:
        """Books her best course that is clear or, if none is, that meets the fewest ships."""
        helm, offered = helm_of(ship, self._view.sea.wind), self._view.choices[ship.id].courses
        ranked = sorted(offered, key=lambda course: -merit(course.end) - whim * rng.random())
        tried = []
        for course in ranked:
            run = sail_plot(helm, course.plot)
            tried.append((self._ships_met(ship, run.track), run))
            if not tried[-1][0]:
                break
        _, run = min(tried, key=lambda each: (each[0], each[1].moves))
        self._book(ship, [run.track])
        return run

    def _teammate_s_tracks(self, ship: Ship) -> list[Track]:
        """Until her captain seals, she may stand on or stop anywhere short."""
        if ship.id in self._view.plotted:
            return [self._view.plotted[ship.id]]
        track = hold_course(helm_of(ship, self._view.sea.wind), self._lookout.land).track
        return [track[: points + 1] for points in range(len(track))]

    def _book(self, ship: Ship, tracks: list[Track]) -> None:
        """In place of whatever she had booked before."""
        for slot in self._slots_of.get(ship.id, ()):
            self._ships_in[slot].discard(ship.id)
        self._slots_of[ship.id] = [slot for track in tracks for slot in self._slots(ship, track)]
        for slot in self._slots_of[ship.id]:
            self._ships_in.setdefault(slot, set()).add(ship.id)

    def _ships_met(self, ship: Ship, track: Track) -> int:
        met = {other for slot in self._slots(ship, track) for other in self._ships_in.get(slot, ())}
        return len(met - {ship.id})

    def _slots(self, ship: Ship, track: Track) -> list[Slot]:
        sailed = (track[min(point, len(track) - 1)] for point in range(1, _POINTS + 1))
        places = (*sailed, after_drift(ship, track[-1], self._lookout))
        return [(point, spot) for point, at in enumerate(places) for spot in at.hexes]
