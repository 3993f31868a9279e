"""Leaving room for the move after this one, in which a ship that cannot make way may drift."""

from collections.abc import Sequence

from rules.wsim.position import Position
from rules.wsim.sea import Lookout
from rules.wsim.ship import Ship

_ROOM_ENOUGH = 2

# In the measure of `harm`, in which a whole ship is 1.
_COST_OF_CROWDING = 0.1
_COST_OF_A_FOUL_BERTH = 0.6
_COST_OF_STALLING = 0.2


class SeaRoom:
    def __init__(
        self,
        ship: Ship,
        speeds: tuple[int, ...],
        around: Sequence[tuple[Ship, Position]],
        lookout: Lookout,
    ) -> None:
        """`around` has the nearest ships, with where each is expected to end her move."""
        self._ship, self._speeds, self._land = ship, speeds, lookout.land
        self._wind = lookout.sea.wind.toward
        self._taken = {spot for _, end in around for spot in end.hexes}
        self._friends = [end for other, end in around if other.side == ship.side]
        self._under_a_drifter = {
            spot
            for other, end in around
            if other.side == ship.side and not other.anchor and end.bow == other.position.bow
            for spot in end.shifted(self._wind).hexes
        }

    def cost(self, end: Position) -> float:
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
        return any(end.shifted(self._wind).range_to(friend) == 0 for friend in self._friends)

    def is_stalled(self, end: Position) -> bool:
        """She could not begin her next move by sailing ahead."""
        ahead = end.ahead().bow
        return not self._speeds[end.heading] or ahead in self._taken or ahead in self._land
