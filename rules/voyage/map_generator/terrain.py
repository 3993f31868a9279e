"""The terrain of the land and the water: hills, beaches, shallows, bays, reefs and whirlpools."""

import math
from collections.abc import Iterator, Mapping
from random import Random

from rules.voyage.map_generator.geometry import (
    Field,
    Point,
    ahead,
    beside,
    noise,
    parts_water,
    random_heading,
    sample_up_to,
    sides,
    square_at,
)
from rules.voyage.map_generator.ground import Ground, Isle
from rules.voyage.map_generator.ports import anchorage
from rules.voyage.model.enums import Terrain
from rules.voyage.model.squares import STEPS, Square, neighbours, within

_RIDGE_SHARE = 0.3
_SMALL_AREA = 20

_SHELF = {1: 0.1, 2: 0.45, 3: 0.8}
"""By distance from land, how high the shelf must stand for the water to be shallow."""
_SQUARES_TO_A_BANK = 2200
_BAY_SHORES = 5

_SHARE_OF_WATER = 0.012
_WATER_TO_A_WHIRLPOOL = 3500
_CLEAR_OF_PORTS = 2


def shape_land(rng: Random, ground: Ground) -> dict[Square, Terrain]:
    """Return the terrain of every square of land: plain, beach or hill."""
    folds = noise(rng, ground.width, ground.height, {7 + ground.width * ground.height // 10_000: 1})
    sand = noise(rng, ground.width, ground.height, {4: 1})

    terrain = dict.fromkeys(ground.land, Terrain.LAND)
    for isle in ground.isles:
        beaches = [(x, y) for x, y in isle.coast if sand[y][x] > 0.22]
        hills = _ridges(isle, folds) + _heights_on_coast(rng, ground, isle, sand)
        terrain.update(dict.fromkeys(beaches, Terrain.BEACH))
        terrain.update(dict.fromkeys(hills, Terrain.HILL))
    return terrain


def is_headland(ground: Ground, square: Square) -> bool:
    """Return whether a square joins the land along only one side."""
    return len(ground.land.keys() & sides(square)) == 1


def _ridges(isle: Isle, folds: Field) -> list[Square]:
    """Return an island's inland hills.

    Where smooth noise crosses zero it draws winding lines, and the hills follow them.
    """
    coast = set(isle.coast)
    inland = [square for square in isle.squares if square not in coast]
    lowland = beside(coast) if inland else set()
    inland.sort(key=lambda at: abs(folds[at[1]][at[0]]) + 0.2 * (at in lowland))
    return inland[: round(len(inland) * _RIDGE_SHARE)]


def _heights_on_coast(rng: Random, ground: Ground, isle: Isle, sand: Field) -> list[Square]:
    """Return the hills on an island's coast.

    Only the coast is seen from the sea, so these are the hills that a crew can find.
    """
    if len(isle.squares) < _SMALL_AREA:
        peaked = rng.random() < (0.3 if len(isle.squares) < 3 else 0.6)
        return isle.coast[: 1 + len(isle.squares) // 8] if peaked else []

    headlands = [at for at in isle.coast if rng.random() < 0.3 and is_headland(ground, at)]
    cliffs = [(x, y) for x, y in isle.coast if sand[y][x] < -0.65]
    return headlands + cliffs or [rng.choice(isle.coast)]


def place_shallows(rng: Random, ground: Ground, ports: list[Square]) -> dict[Square, Terrain]:
    """Return the shallows and bays. Every port has one or the other beside it."""
    shallows = [*_fringes(rng, ground), *(anchorage(ground, port) for port in ports)]
    for _ in range(1 + (ground.width * ground.height - len(ground.land)) // _SQUARES_TO_A_BANK):
        shallows += _bank(rng, ground)

    bays = [square for square in ground.waters(1) if _is_enclosed(ground, square)]
    return dict.fromkeys(shallows, Terrain.SHALLOWS) | dict.fromkeys(bays, Terrain.BAY)


def _fringes(rng: Random, ground: Ground) -> list[Square]:
    """Return the shallows along the coasts."""
    shelf = noise(rng, ground.width, ground.height, {7: 1})
    return [
        (x, y)
        for (x, y), far in ground.offing.items()
        if (x, y) not in ground.land and ground.holds((x, y)) and shelf[y][x] > _SHELF[far]
    ]


def _bank(rng: Random, ground: Ground) -> Iterator[Square]:
    """Yield the squares of one winding bank of shallows."""
    point: Point = ground.random_square(rng, 3)
    heading = random_heading(rng)
    for _ in range(rng.randint(3, 5 + ground.width * ground.height // 5000)):
        middle = square_at(point)
        for square in (middle, *sides(middle)):
            if square not in ground.land and ground.inset(square) > 0:
                yield square
        heading += rng.gauss(0, 0.4)
        point = ahead(point, heading, 1)


def _is_enclosed(ground: Ground, square: Square) -> bool:
    """Return whether one island lies close by in most directions, as in a bay but no strait."""
    land, (x, y) = ground.land, square
    shores = []
    for looked, (dx, dy) in enumerate(STEPS, 1):
        for far in (1, 2, 3):
            if (shore := land.get((x + dx * far, y + dy * far))) is not None:
                shores.append(shore)
                break
        if looked - len(shores) > len(STEPS) - _BAY_SHORES:
            return False
    return max(map(shores.count, shores)) >= _BAY_SHORES


def place_hazards(
    rng: Random, ground: Ground, terrain: Mapping[Square, Terrain], ports: list[Square]
) -> dict[Square, Terrain]:
    """Return the reefs and whirlpools, which keep clear of ports and bays.

    None closes a passage, so all safe water can be reached in safety.
    """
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
    """Adds hazards to a sea one by one, and keeps them in `placed`."""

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
