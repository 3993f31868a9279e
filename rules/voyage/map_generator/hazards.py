"""Reefs and whirlpools. None closes a passage, so all safe water can be reached in safety."""

import math
from collections.abc import Mapping
from random import Random

from rules.voyage.map_generator.geometry import (
    Point,
    ahead,
    parts_water,
    random_heading,
    sample_up_to,
    square_at,
)
from rules.voyage.map_generator.ground import Ground
from rules.voyage.model.enums import Terrain
from rules.voyage.model.squares import STEPS, Square, neighbours, within

_SHARE_OF_WATER = 0.012
_WATER_TO_A_WHIRLPOOL = 3500
_CLEAR_OF_PORTS = 2


def place_hazards(
    rng: Random, ground: Ground, terrain: Mapping[Square, Terrain], ports: list[Square]
) -> dict[Square, Terrain]:
    """Return the reefs and whirlpools, which keep clear of ports and bays."""
    water = ground.width * ground.height - len(ground.land)
    clear = {square for port in ports for square in within(port, _CLEAR_OF_PORTS)}
    clear.update(square for square, kind in terrain.items() if kind is Terrain.BAY)
    hazards = _HazardPlacer(rng, ground, clear)

    offshore = ground.waters(2)
    hazards.add_whirlpools(int(water / _WATER_TO_A_WHIRLPOOL + rng.random()), offshore)
    total = round(water * _SHARE_OF_WATER)
    hazards.add_coastal_reefs(min(round(total * 0.8), len(offshore) // 3), offshore)
    hazards.add_open_reefs(total)
    return hazards.placed


class _HazardPlacer:
    def __init__(self, rng: Random, ground: Ground, clear: set[Square]) -> None:
        self.rng, self.ground, self.clear = rng, ground, clear
        self.solid = set(ground.land)
        self.placed: dict[Square, Terrain] = {}

    def add_whirlpools(self, count: int, offshore: list[Square]) -> None:
        sites = sample_up_to(self.rng, offshore, 60 * count)
        for site in sorted(sites, key=self._is_strait, reverse=True):
            if len(self.placed) < count and self._add(site, Terrain.WHIRLPOOL):
                self.clear.update(within(site, 3))

    def add_coastal_reefs(self, until: int, offshore: list[Square]) -> None:
        for start in sample_up_to(self.rng, offshore, until * 2):
            self._add_string(start, self._along_shore(start), until)

    def add_open_reefs(self, until: int) -> None:
        for _ in range(until * 2):
            self._add_string(self.ground.random_square(self.rng), random_heading(self.rng), until)

    def _add_string(self, point: Point, heading: float, until: int) -> None:
        """Add a short, winding line of reefs, stopping once there are `until` hazards."""
        for _ in range(min(self.rng.randint(2, 5), until - len(self.placed))):
            square = square_at(point)
            if square not in self.placed and not self._add(square, Terrain.REEF):
                return
            heading += self.rng.gauss(0, 0.45)
            point = ahead(point, heading, 1.15)

    def _add(self, square: Square, hazard: Terrain) -> bool:
        """Add a hazard if the square can take one, and return whether it could."""
        if square in self.solid or square in self.clear or self.ground.inset(square) < 1:
            return False
        if parts_water(square, self.solid):
            return False
        self.solid.add(square)
        self.placed[square] = hazard
        return True

    def _along_shore(self, square: Square) -> float:
        """Return a heading that runs along the nearby shore."""
        shore = [near for near in neighbours(square) if self.ground.offing.get(near) == 1]
        east, south = sum(x - square[0] for x, _ in shore), sum(y - square[1] for _, y in shore)
        return math.atan2(south, east) + self.rng.choice((-1, 1)) * math.pi / 2

    def _is_strait(self, square: Square) -> bool:
        """Return whether different islands lie on either hand of a square."""
        x, y = square
        shores = [self.ground.land.get((x + 2 * dx, y + 2 * dy)) for dx, dy in STEPS]
        pairs = zip(shores[:4], shores[4:], strict=True)
        return any(None not in pair and pair[0] != pair[1] for pair in pairs)
