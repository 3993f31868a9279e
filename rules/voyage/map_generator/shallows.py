"""Shallows and bays."""

from collections.abc import Iterator
from random import Random

from rules.voyage.map_generator.geometry import Point, ahead, random_heading, sides, square_at
from rules.voyage.map_generator.ground import Ground
from rules.voyage.map_generator.harbours import anchorage
from rules.voyage.map_generator.noise import noise
from rules.voyage.model.enums import Terrain
from rules.voyage.model.squares import STEPS, Square

_SHELF = {1: 0.1, 2: 0.45, 3: 0.8}
"""By distance from land, how high the shelf must stand for the water to be shallow."""
_SQUARES_TO_A_BANK = 2200
_BAY_SHORES = 5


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
