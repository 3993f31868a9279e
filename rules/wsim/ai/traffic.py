"""Keeping clear of other ships: during this move, and with room for the move after it."""

from collections.abc import Callable, Sequence
from random import Random

from rules.core.hexes import Hex
from rules.wsim.model.position import Position
from rules.wsim.model.sea import SeaIndex
from rules.wsim.model.ship import Ship
from rules.wsim.movement.drift import after_drift
from rules.wsim.movement.plots import Run, hold_course, sail_plot
from rules.wsim.movement.speed import helm_of
from rules.wsim.play.view import View

_MOST_POINTS = 7
"""The most movement points that any ship has."""
_ROOM_ENOUGH = 2

Slot = tuple[int, Hex]
"""A point of the move, and a hex that a ship is in at that point."""
Track = Sequence[Position]
Merit = Callable[[Position], float]
"""A function that scores a position in which she might end her move. Higher is better."""


# These costs are in units of harm, in which a whole ship is 1.
_COST_OF_CROWDING = 0.1
_COST_OF_A_FOUL_BERTH = 0.6
_COST_OF_STALLING = 0.2


class Traffic:
    """Where ships will be at each point of a move.

    It begins with every friend, and every other ship that cannot get out of the way.
    """

    def __init__(self, view: View, ours: Sequence[Ship], index: SeaIndex) -> None:
        self._view, self._index = view, index
        self._ships_in: dict[Slot, set[str]] = {}
        self._slots_of: dict[str, list[Slot]] = {}

        to_plot = {ship.id for ship in ours}
        for ship in view.sea.ships.values():
            if ship.id in to_plot or ship.lies_still or ship.dismasted:
                self._reserve(ship, [(ship.position,)])
            elif ship.side == ours[0].side:
                self._reserve(ship, self._teammate_tracks(ship))

    def steer(self, ship: Ship, merit: Merit, noise: float, rng: Random) -> Run:
        """Reserve and return her best clear run or, failing that, one that meets fewest ships.

        Up to `noise` is added at random to each course's merit.
        """
        helm, offered = helm_of(ship, self._view.sea.wind), self._view.choices[ship.id].courses
        ranked = sorted(offered, key=lambda course: -merit(course.end) - noise * rng.random())
        tried = []
        for course in ranked:
            run = sail_plot(helm, course.plot)
            tried.append((self._ships_met(ship, run.track), run))
            if not tried[-1][0]:
                break
        _, run = min(tried, key=lambda each: (each[0], each[1].moves))
        self._reserve(ship, [run.track])
        return run

    def _teammate_tracks(self, ship: Ship) -> list[Track]:
        """Return the tracks that a teammate's ship may sail.

        Until her captain seals, she may stand on or stop anywhere short.
        """
        if ship.id in self._view.plotted:
            return [self._view.plotted[ship.id]]
        track = hold_course(helm_of(ship, self._view.sea.wind), self._index.land).track
        return [track[: points + 1] for points in range(len(track))]

    def _reserve(self, ship: Ship, tracks: list[Track]) -> None:
        """Reserve the slots of these tracks for her, in place of any that she had before."""
        for slot in self._slots_of.get(ship.id, ()):
            self._ships_in[slot].discard(ship.id)
        self._slots_of[ship.id] = [slot for track in tracks for slot in self._slots(ship, track)]
        for slot in self._slots_of[ship.id]:
            self._ships_in.setdefault(slot, set()).add(ship.id)

    def _ships_met(self, ship: Ship, track: Track) -> int:
        met = {other for slot in self._slots(ship, track) for other in self._ships_in.get(slot, ())}
        return len(met - {ship.id})

    def _slots(self, ship: Ship, track: Track) -> list[Slot]:
        sailed = (track[min(point, len(track) - 1)] for point in range(1, _MOST_POINTS + 1))
        places = (*sailed, after_drift(ship, track[-1], self._index))
        return [(point, spot) for point, at in enumerate(places) for spot in at.hexes]


class SeaRoom:
    """The room that a ship leaves for her next move, in which she may drift if she stalls."""

    def __init__(
        self,
        ship: Ship,
        speeds: tuple[int, ...],
        around: Sequence[tuple[Ship, Position]],
        index: SeaIndex,
    ) -> None:
        """Take in `around` the nearest ships, with where each is expected to end her move."""
        self._ship, self._speeds, self._land = ship, speeds, index.land
        self._wind = index.sea.wind.toward
        self._taken = {spot for _, end in around for spot in end.hexes}
        self._friends = [end for other, end in around if other.side == ship.side]
        self._under_a_drifter = {
            spot
            for other, end in around
            if other.side == ship.side and not other.anchor and end.bow == other.position.bow
            for spot in end.shifted(self._wind).hexes
        }

    def cost(self, end: Position) -> float:
        """Return the cost of ending there, for crowding, stalling and the risk of a foul."""
        ranges = [end.range_to(friend) for friend in self._friends]
        if all(hexes > _ROOM_ENOUGH for hexes in ranges):
            return _COST_OF_STALLING * (end.ahead().bow in self._land)

        stalled, idle = self.is_stalled(end), end.bow == self._ship.position.bow
        cost = _COST_OF_CROWDING * ranges.count(1) + _COST_OF_STALLING * stalled
        if self.has_a_friend_to_leeward(end):
            cost += _COST_OF_CROWDING + _COST_OF_A_FOUL_BERTH * (stalled + idle)
        if not self._under_a_drifter.isdisjoint(end.hexes):
            cost += _COST_OF_A_FOUL_BERTH * (1 + stalled)
        return cost

    def has_a_friend_to_leeward(self, end: Position) -> bool:
        """Return whether drifting one hex from there would put her on a friend."""
        return any(end.shifted(self._wind).range_to(friend) == 0 for friend in self._friends)

    def is_stalled(self, end: Position) -> bool:
        """Return whether she could not begin her next move from there by sailing ahead."""
        ahead = end.ahead().bow
        return not self._speeds[end.heading] or ahead in self._taken or ahead in self._land
