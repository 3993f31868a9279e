"""Hills and beaches."""

from random import Random

from rules.voyage.archipelago.geometry import beside, sides
from rules.voyage.archipelago.ground import Ground, Isle
from rules.voyage.archipelago.noise import Field, noise
from rules.voyage.squares import Square
from rules.voyage.terms import Terrain

_RIDGE_SHARE = 0.3
_SMALL = 20


def shape_land(chance: Random, ground: Ground) -> dict[Square, Terrain]:
    folds = noise(
        chance, ground.width, ground.height, {7 + ground.width * ground.height // 10_000: 1}
    )
    sand = noise(chance, ground.width, ground.height, {4: 1})

    terrain = dict.fromkeys(ground.land, Terrain.LAND)
    for isle in ground.isles:
        beaches = [(x, y) for x, y in isle.coast if sand[y][x] > 0.22]
        hills = _ridges(isle, folds) + _heights_on_coast(chance, ground, isle, sand)
        terrain.update(dict.fromkeys(beaches, Terrain.BEACH))
        terrain.update(dict.fromkeys(hills, Terrain.HILL))
    return terrain


def is_headland(ground: Ground, square: Square) -> bool:
    return len(ground.land.keys() & sides(square)) == 1


def _ridges(isle: Isle, folds: Field) -> list[Square]:
    """Where smooth noise crosses zero it draws winding lines, and the hills follow them."""
    coast = set(isle.coast)
    inland = [square for square in isle.squares if square not in coast]
    lowland = beside(coast) if inland else set()
    inland.sort(key=lambda at: abs(folds[at[1]][at[0]]) + 0.2 * (at in lowland))
    return inland[: round(len(inland) * _RIDGE_SHARE)]


def _heights_on_coast(chance: Random, ground: Ground, isle: Isle, sand: Field) -> list[Square]:
    """Only the coast is seen from the sea, so these are the hills that a crew can find."""
    if len(isle.squares) < _SMALL:
        peaked = chance.random() < (0.3 if len(isle.squares) < 3 else 0.6)
        return isle.coast[: 1 + len(isle.squares) // 8] if peaked else []

    headlands = [at for at in isle.coast if chance.random() < 0.3 and is_headland(ground, at)]
    cliffs = [(x, y) for x, y in isle.coast if sand[y][x] < -0.65]
    return headlands + cliffs or [chance.choice(isle.coast)]
