"""Hills and beaches."""

from random import Random

from rules.voyage.map_generator.geometry import beside, sides
from rules.voyage.map_generator.ground import Ground, Isle
from rules.voyage.map_generator.noise import Field, noise
from rules.voyage.model.enums import Terrain
from rules.voyage.model.squares import Square

_RIDGE_SHARE = 0.3
_SMALL = 20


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
    if len(isle.squares) < _SMALL:
        peaked = rng.random() < (0.3 if len(isle.squares) < 3 else 0.6)
        return isle.coast[: 1 + len(isle.squares) // 8] if peaked else []

    headlands = [at for at in isle.coast if rng.random() < 0.3 and is_headland(ground, at)]
    cliffs = [(x, y) for x, y in isle.coast if sand[y][x] < -0.65]
    return headlands + cliffs or [rng.choice(isle.coast)]
