"""Generates a map from a seed. Islands stand apart, so that the biggest ship can pass."""

from collections.abc import Collection, Iterable
from random import Random

from rules.core.hexes import HEADINGS, Hex
from rules.scalawag.model.enums import Terrain
from rules.scalawag.model.sea import Board, hexes_within

HEXES_PER_ISLAND, HEXES_PER_REEF, HEXES_PER_SUPPLY = 110, 220, 300
ISLAND_SIZES, REEF_SIZES = (2, 3, 4, 5, 7, 9, 13), (1, 2, 3, 4)
CHANNEL_WIDTH = 2
"""The hexes of water that are left between one island or reef and the next."""
ROCKY_SHORE_CHANCE = 0.15


def generate_board(width: int, height: int, seed: int, clear: Collection[Hex]) -> Board:
    """Return a map with islands, reefs and supply islands, and with the `clear` hexes open."""
    board, rng = Board(width, height), Random(seed)
    free = {place for place in board.hexes() if _is_inside(place, board)} - set(clear)
    terrain: dict[Hex, Terrain] = {}

    def count(hexes_each: int) -> range:
        return range(max(1, round(width * height / hexes_each)))

    wanted = [
        *((Terrain.SUPPLY, 1) for _ in count(HEXES_PER_SUPPLY)),
        *((Terrain.ISLAND, rng.choice(ISLAND_SIZES)) for _ in count(HEXES_PER_ISLAND)),
        *((Terrain.ROCKS, rng.choice(REEF_SIZES)) for _ in count(HEXES_PER_REEF)),
    ]
    for kind, size in wanted:
        patch = dict.fromkeys(_grow_patch(size, free, rng), kind)
        if kind is Terrain.ISLAND:
            shore = _fringe(patch, free)
            patch |= {place: Terrain.ROCKS for place in shore if rng.random() < ROCKY_SHORE_CHANCE}
        terrain |= patch
        free -= {near for place in patch for near in hexes_within(place, CHANNEL_WIDTH)}
    pools = _enclosed_water(board, terrain) - set(clear)
    return board.with_terrain(terrain | dict.fromkeys(pools, Terrain.ROCKS))


def _enclosed_water(board: Board, land: Collection[Hex]) -> set[Hex]:
    """Return the water that land cuts off from the sea.

    A big ship that was set out there could never leave.
    """
    cut_off, fringe = set(board.hexes()) - set(land), {board.hex_at(0, 0)}
    while fringe:
        cut_off -= fringe
        fringe = {place.step(heading) for place in fringe for heading in HEADINGS} & cut_off
    return cut_off


def _is_inside(place: Hex, board: Board) -> bool:
    """Return whether a hex is away from the map's edge."""
    return all(place.step(heading) in board.terrain for heading in HEADINGS)


def _grow_patch(size: int, free: set[Hex], rng: Random) -> list[Hex]:
    """Return a random patch of adjoining free hexes, of up to `size` hexes."""
    patch = [rng.choice(sorted(free))] if free else []
    while len(patch) < size and (fringe := _fringe(patch, free)):
        patch.append(rng.choice(fringe))
    return patch


def _fringe(patch: Iterable[Hex], free: set[Hex]) -> list[Hex]:
    """Return the free hexes next to a patch.

    A hex is listed once for each side that it shares with the patch, so that a random choice from
    the list keeps an island compact.
    """
    inside = list(patch)
    around = (place.step(heading) for place in inside for heading in HEADINGS)
    return [place for place in around if place in free and place not in inside]
