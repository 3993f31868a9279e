"""The land of a sea in the making. It rises a square at a time, so its share comes out exact."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from heapq import heappop, heappush
from random import Random

from rules.voyage.map_generator.geometry import beside, noise, parts_water, sides
from rules.voyage.model.squares import Square, neighbours

Depth = Callable[[Square], float]
"""Roughly how many squares out from the intended coast a square lies: negative inland."""

_ROUGHNESS = {2: 0.8, 4: 2.0, 9: 3.0}
_CROWDING = (12.0, 5.0, 2.0)
"""What is added to the depth at one, two and three squares from a coast, to keep straits open."""


@dataclass
class Isle:
    """One island of a sea in the making."""

    squares: list[Square]
    coast: list[Square]
    """The squares that have water along a side."""


class Ground:
    """The land that has been raised so far, and how far the water lies from it."""

    def __init__(self, rng: Random, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.isles: list[Isle] = []
        self.land: dict[Square, int] = {}
        """The index of each square's isle."""
        self.offing: dict[Square, int] = {}
        """How far water is from land, if within three. A square stays in it once raised."""
        self._roughness = noise(rng, width, height, _ROUGHNESS)
        self._margin = min(width, height) / 16 + 1

    def holds(self, square: Square) -> bool:
        """Return whether a square is on the map."""
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def inset(self, square: Square) -> int:
        """Return how far a square is from the map's outermost ring."""
        x, y = square
        return min(x, y, self.width - 1 - x, self.height - 1 - y)

    def random_square(self, rng: Random, inset: int = 1) -> Square:
        """Return any square that is at least `inset` from the outermost ring."""
        return rng.randrange(inset, self.width - inset), rng.randrange(inset, self.height - inset)

    def has_room(self, square: Square) -> bool:
        """Return whether a new island could start in a square."""
        if square in self.land or self.inset(square) < 1:
            return False
        return self.land.keys().isdisjoint(neighbours(square))

    def raise_isle(self, core: list[Square], area: int, depth: Depth, deepest: float) -> None:
        """Raise an island of some area round its core.

        It stops short of `area` if nothing shallower than `deepest` is left around it.
        """
        self.land |= dict.fromkeys(core, len(self.isles))
        squares = core + self._spread(core, area - len(core), depth, deepest)
        self.isles.append(Isle(squares, self._coast_of(squares)))
        self._update_offing(self.isles[-1].coast)

    def swell(self, area: int) -> None:
        """Add some squares of land to whichever coasts have most room."""
        coasts = [square for isle in self.isles for square in isle.coast]
        added = self._spread(coasts, area, lambda _: 0, math.inf)
        for square in added:
            self.isles[self.land[square]].squares.append(square)
        for isle in self.isles:
            isle.coast = self._coast_of(isle.squares)
        self._update_offing(added)

    def _spread(self, start: list[Square], area: int, depth: Depth, deepest: float) -> list[Square]:
        """Raise the shallowest square beside the land again and again, and return those raised."""
        land = self.land
        added: list[Square] = []
        shore: list[tuple[float, Square, int]] = []
        waiting: set[Square] = set()

        def consider_sides(square: Square) -> None:
            for side in sides(square):
                if side not in land and side not in waiting and (inset := self.inset(side)):
                    waiting.add(side)
                    heappush(shore, (depth(side) + self._bed(side, inset), side, land[square]))

        for square in start:
            consider_sides(square)
        while shore and len(added) < area:
            below, square, number = heappop(shore)
            waiting.remove(square)
            if below > deepest:
                break
            if not parts_water(square, land):
                land[square] = number
                added.append(square)
                consider_sides(square)
        return added

    def _bed(self, square: Square, inset: int) -> float:
        """Return what the sea bed adds to the depth of a square.

        It falls away toward the map's edge, so that no coast follows the edge.
        """
        depth = self._roughness[square[1]][square[0]]
        if inset < self._margin:
            depth += self._margin * 1.5 * (1 - inset / self._margin) ** 2
        if square in self.offing:
            depth += _CROWDING[self.offing[square] - 1]
        return depth

    def _coast_of(self, squares: list[Square]) -> list[Square]:
        own = set(squares)
        return [square for square in squares if not own.issuperset(sides(square))]

    def _update_offing(self, coast: list[Square]) -> None:
        """Record how far the water near a new coast is from land."""
        ring = coast
        for far in range(1, len(_CROWDING) + 1):
            ring = [
                square
                for square in beside(ring)
                if square not in self.land and self.offing.get(square, math.inf) > far
            ]
            self.offing.update(dict.fromkeys(ring, far))

    def waters(self, far: int) -> list[Square]:
        """Return the water on the map that is this far from land."""
        return sorted(
            square
            for square, offing in self.offing.items()
            if offing == far and square not in self.land and self.holds(square)
        )
