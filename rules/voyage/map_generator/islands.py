"""Where the islands go, and their shapes.

A few large ones come first, then arcs of small ones, then skerries. Each aims for a shape of round
lobes along a bent spine, with spurs off it.
"""

import math
from collections.abc import Iterator
from itertools import repeat
from operator import sub
from random import Random

from rules.voyage.map_generator.geometry import (
    Point,
    ahead,
    middle_of,
    random_heading,
    sides,
    square_at,
)
from rules.voyage.map_generator.ground import Depth, Ground
from rules.voyage.map_generator.ports import voyage_length
from rules.voyage.model.islands import THICKEST_SMALL_ISLAND
from rules.voyage.model.squares import Square, distance, within

_LEAST_LARGE = 21
"""The area of a solid core thick enough to be large, with a few squares to hide its corners."""
_DEEPEST = 6.0
_MOST_LARGE = 120

_Lobe = tuple[Point, float]

_MOST_LOBES = 11
_MOST_INLETS = 4
_INLET_DEPTH = 7.0


def raise_islands(rng: Random, width: int, height: int, area: int) -> Ground:
    """Return a map's land, which covers `area` squares."""
    layout = _Layout(rng, Ground(rng, width, height), area)
    layout.raise_first_two()
    layout.raise_large(until=round(area * (0.66 + 0.55 * layout.share)))
    layout.raise_arcs(until=area - round(math.sqrt(area) * 0.7))
    layout.raise_skerries()
    if layout.left:
        layout.ground.swell(layout.left)
    return layout.ground


class _Layout:
    """Chooses the place and size of each island, until the land has its area."""

    def __init__(self, rng: Random, ground: Ground, area: int) -> None:
        self.rng, self.ground, self.area = rng, ground, area
        self.share = area / (ground.width * ground.height)
        self.grain = random_heading(rng)
        """Large islands tend to lie the same way, as if folded together."""
        narrow = min(ground.width, ground.height)
        # A crowded sea gets fewer and larger islands, which leaves more water between them.
        largest = area**0.76 * rng.uniform(1.0, 1.3) * (1 + 1.5 * self.share**2)
        self.largest = min(largest, narrow**2 * 0.45, area * 0.33)
        self.deeps = [ground.random_square(rng) for _ in range(2)]
        """The middles of stretches of open water."""
        self.deep_reach = math.sqrt(ground.width * ground.height) * 0.3 * (0.65 - self.share)

    @property
    def left(self) -> int:
        """Return the squares of land that have yet to be raised."""
        return self.area - len(self.ground.land)

    def raise_first_two(self) -> None:
        """Raise two islands a voyage apart.

        However little land there is, the voyage then has a start and an end.
        """
        first, second = self._far_apart()
        if self.area >= _LEAST_LARGE + 2:
            side = range(THICKEST_SMALL_ISLAND + 1)
            core = [(first[0] + dx - 1, first[1] + dy - 1) for dx in side for dy in side]
            area = min(max(_LEAST_LARGE, round(self.largest)), self.area - 2)
            depth = _random_outline(self.rng, first, area, self.grain)
            self.ground.raise_isle(core, area, depth, math.inf)
        else:
            self._raise(first, max(2, self.area // 3), self.grain)

        while not self.ground.has_room(second):
            second = self.ground.random_square(self.rng)
        self._raise(second, max(2, round(self.largest * 0.3)), self.grain)

    def raise_large(self, until: int) -> None:
        for _ in range(_MOST_LARGE):
            wanted = self.largest * (0.06 + 0.7 * self.rng.random() ** (2.6 - 3 * self.share))
            area = min(max(_LEAST_LARGE, round(wanted)), until - len(self.ground.land))
            if area < _LEAST_LARGE:
                return
            self._raise(self._roomy_square(area), area, self.grain + self.rng.gauss(0, 0.6))

    def raise_arcs(self, until: int) -> None:
        for _ in range(6 + round(math.sqrt(self.area) / 3)):
            if len(self.ground.land) >= until:
                return
            self._raise_arc(*self._start_of_arc(), until)

    def raise_skerries(self) -> None:
        offshore = self.ground.waters(3)
        for _ in range(2 + round(math.sqrt(self.area) / 3)):
            if not (self.left and offshore):
                return
            point: Point = self.rng.choice(offshore)
            for _ in range(self.rng.randint(1, 4)):
                self._raise(square_at(point), self.rng.choice((1, 1, 1, 2, 3)), self.grain)
                point = ahead(point, random_heading(self.rng), 2.6)

    def _raise(self, centre: Square, area: int, heading: float) -> None:
        if self.left > 0 and self.ground.has_room(centre):
            area = min(area, self.left)
            depth = _random_outline(self.rng, centre, area, heading)
            self.ground.raise_isle([centre], area, depth, _DEEPEST)

    def _raise_arc(self, point: Point, heading: float, until: int) -> None:
        """Raise a curved chain of islands, which dwindle along it."""
        rng = self.rng
        size = min(self.area**0.44, 60) * rng.uniform(0.5, 1.4)
        bend = rng.choice((-1, 1)) * rng.uniform(0.1, 0.3)
        for _ in range(rng.randint(4, 9)):
            area = min(math.ceil(size * rng.uniform(0.3, 1.3)), until - len(self.ground.land))
            if area < 1:
                return
            half_step = math.sqrt(area) * 0.7 + rng.uniform(0.9, 1.7)
            point = ahead(point, heading, half_step)
            if self.ground.offing.get(square_at(point)) not in (1, 2):
                self._raise(square_at(point), area, heading)
            point = ahead(point, heading, half_step)
            heading += bend
            size *= 0.82

    def _start_of_arc(self) -> tuple[Point, float]:
        """Return an arc's first point and heading: off an island's cape, or out on its own."""
        if self.rng.random() < 0.5:
            return self._roomy_square(60), random_heading(self.rng)
        isle = self.rng.choice(self.ground.isles[: 2 + self.area // 300])
        x, y = middle = middle_of(isle.coast)
        cape = max(self.rng.choices(isle.coast, k=6), key=lambda each: math.dist(each, middle))
        heading = math.atan2(cape[1] - y, cape[0] - x)
        return ahead(cape, heading, 1.5), heading

    def _far_apart(self) -> tuple[Square, Square]:
        """Return two squares that are a voyage apart."""
        ground = self.ground
        inset = max(3, min(ground.width, ground.height) // 7)
        while True:
            first, second = (ground.random_square(self.rng, inset) for _ in range(2))
            if distance(first, second) in voyage_length(ground)[1:-1]:
                return first, second

    def _roomy_square(self, area: int) -> Square:
        """Return the best of a few squares for an island: clear of land, edge and deeps."""
        ground, step = self.ground, math.ceil(math.sqrt(area) * 0.4)

        def crowding(square: Square) -> float:
            x, y = square
            around = [(x + dx * step, y + dy * step) for dx, dy in within((0, 0), 2)]
            blocked = sum(each in ground.land or 0.6 * (not ground.holds(each)) for each in around)
            deep = any(math.dist(square, each) < self.deep_reach + step for each in self.deeps)
            return blocked + 6 * deep + 50 * (square in ground.land)

        return min((ground.random_square(self.rng, 2) for _ in range(12)), key=crowding)


def _random_outline(rng: Random, centre: Square, area: int, heading: float) -> Depth:
    """Return the depth function of a new island, whose spine lies along a heading."""
    count = min(_MOST_LOBES, 1 + round(math.sqrt(area) / 2.2))
    radius = math.sqrt(area / count / 2.3)
    lobes = _lobes(rng, centre, count, radius, heading)
    cleft = rng.sample(lobes, min(_MOST_INLETS, math.isqrt(area // 22)))
    inlets = {square for lobe in cleft for square in _inlet(rng, lobe, heading)}
    # Gentle sides let the sea bed fray a large island's coast. A small one would fray to a thread.
    slope = max(0.7, 2.9 / (radius + 0.6))
    middles, reaches = [middle for middle, _ in lobes], [reach for _, reach in lobes]

    def depth(square: Square) -> float:
        beyond: float = min(map(sub, map(math.dist, repeat(square), middles), reaches))
        return slope * beyond + _INLET_DEPTH * (square in inlets)

    return depth


def _lobes(rng: Random, centre: Point, count: int, radius: float, heading: float) -> list[_Lobe]:
    """Return the middle and the radius of each of an island's lobes."""
    lobes = [(centre, radius * 1.2)]
    tips = [(centre, heading), (centre, heading + math.pi)]
    for index in range(1, count):
        if index % 3 == 0:
            root, _ = rng.choice(lobes)
            spur = heading + rng.choice((-1, 1)) * rng.uniform(1.0, 2.1)
            lobes.append((ahead(root, spur, radius * 1.8), radius * rng.uniform(0.5, 0.9)))
        else:
            tip, course = tips.pop(0)
            course += rng.gauss(0, 0.6)
            tip = ahead(tip, course, radius * rng.uniform(1.2, 1.7))
            tips.append((tip, course))
            lobes.append((tip, radius * rng.uniform(0.65, 1.2)))
    return lobes


def _inlet(rng: Random, lobe: _Lobe, spine: float) -> Iterator[Square]:
    """Yield the squares of a drowned valley, which winds out of a lobe's side and widens."""
    middle, reach = lobe
    heading = spine + rng.choice((-1, 1)) * rng.uniform(0.8, 2.3)
    point = ahead(middle, heading, reach * rng.uniform(0.1, 0.6) + 0.5)
    for gone in range(round(reach * 2.2) + 2):
        square = square_at(point)
        yield square
        yield from sides(square)[: 1 + gone // 2]
        heading += rng.gauss(0, 0.3)
        point = ahead(point, heading, 0.8)
