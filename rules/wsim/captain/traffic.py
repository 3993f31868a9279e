"""Where ships will be at each point of a move, for steering clear of them."""

from collections.abc import Sequence

from rules.core.hexes import Hex
from rules.wsim.position import Position

_POINTS = 8

Slot = tuple[int, Hex]


class Traffic:
    def __init__(self) -> None:
        self._ships_in: dict[Slot, set[str]] = {}
        self._slots_of: dict[str, list[Slot]] = {}

    def book(self, ship: str, track: Sequence[Position]) -> None:
        """In place of whatever she had booked before."""
        for slot in self._slots_of.get(ship, ()):
            self._ships_in[slot].discard(ship)
        self._slots_of[ship] = _slots(track)
        for slot in self._slots_of[ship]:
            self._ships_in.setdefault(slot, set()).add(ship)

    def is_clear(self, ship: str, track: Sequence[Position]) -> bool:
        return not any(
            other != ship for slot in _slots(track) for other in self._ships_in.get(slot, ())
        )


def _slots(track: Sequence[Position]) -> list[Slot]:
    at_each_point = (track[min(point, len(track) - 1)] for point in range(1, _POINTS))
    return [(point, spot) for point, at in enumerate(at_each_point) for spot in at.hexes]
