"""Where the ports are, and above all the two that a voyage runs between."""

import math
from itertools import islice
from random import Random

from rules.voyage.map_generator.geometry import sample_up_to, sides, spaced
from rules.voyage.map_generator.ground import Ground
from rules.voyage.model.coasts import can_pass
from rules.voyage.model.enums import HAZARDS, LANDS, Terrain
from rules.voyage.model.sea import HOME, Sea
from rules.voyage.model.squares import Square, distance, neighbours, within

MOST_PORTS = 50

_SHELTER = {Terrain.BAY: 2, Terrain.SHALLOWS: 1}
_BEST_SHELTER = 11
"""Of the 25 squares around an anchorage, this much land shelters it without shutting it in."""


def roadstead(sea: Sea) -> Square:
    """Return the water beside the home port where ships start."""
    home = sea.places[HOME].square

    def is_land(square: Square) -> bool:
        return sea.at(square) in LANDS

    def merit(square: Square) -> tuple[bool, bool, int, bool]:
        terrain = sea.at(square)
        afloat = not is_land(square) and can_pass(square, home, is_land)
        return afloat, terrain not in HAZARDS, _SHELTER.get(terrain, 0), square in sides(home)

    return max(neighbours(home), key=merit)


def voyage_length(ground: Ground) -> range:
    """Return the distances that are wanted between the home port and the goal."""
    longer = max(ground.width, ground.height)
    return range(math.ceil(longer * 45 / 100), longer * 60 // 100 + 1)


def place_ports(rng: Random, ground: Ground) -> list[Square]:
    """Return the squares of the ports: home, then the goal, then the rest."""
    faults = {
        square: _site_penalty(ground, square) + rng.random() * 3
        for isle in ground.isles
        for square in sample_up_to(rng, isle.coast, 2 + len(isle.coast) // 12)
    }
    sites = sorted(faults, key=faults.__getitem__)
    ends = _choose_ends(rng, ground, sites) or _choose_ends_anywhere(rng, ground)

    wanted = min(MOST_PORTS - 2, round(math.sqrt(len(ground.land)) / 4) - 1)
    gap = 5 + max(ground.width, ground.height) // 20
    roomy = (site for site in sites if len(ground.isles[ground.land[site]].squares) > 3)
    return [*ends, *islice(spaced(roomy, gap, ends), max(0, wanted))]


def anchorage(ground: Ground, port: Square) -> Square:
    """Return a square of water along a side of a port."""
    return next(side for side in sides(port) if side not in ground.land)


def _site_penalty(ground: Ground, site: Square) -> float:
    """Return how poor a port a site would make.

    It is poor if it is exposed, shut in, on a mere rock or at the map's edge.
    """
    shelter = sum(square in ground.land for square in within(anchorage(ground, site), 2))
    area = len(ground.isles[ground.land[site]].squares)
    return abs(shelter - _BEST_SHELTER) / 2 + 12 / area + max(0, 4 - ground.inset(site))


def _choose_ends(rng: Random, ground: Ground, sites: list[Square]) -> tuple[Square, Square] | None:
    """Return the voyage with most to discover, of a few between good sites, or None."""
    good = sites[: max(10, len(sites) // 3)]
    voyages = []
    for home in sample_up_to(rng, good, 8):
        if goals := [goal for goal in good if _length_error(ground, home, goal) == 0]:
            voyages.append((home, rng.choice(goals)))
    return max(voyages, key=lambda ends: min(5, _isles_between(ground, *ends)), default=None)


def _choose_ends_anywhere(rng: Random, ground: Ground) -> tuple[Square, Square]:
    """Return the two coasts whose distance is nearest that wanted, however poor as harbours.

    It is for a sea with so few islands that no two good sites are a voyage apart.
    """
    sites = [site for isle in ground.isles[:12] for site in sample_up_to(rng, isle.coast, 20)]
    rng.shuffle(sites)
    voyages = ((home, goal) for home in sites for goal in sites)
    return min(voyages, key=lambda ends: _length_error(ground, *ends))


def _length_error(ground: Ground, home: Square, goal: Square) -> float:
    """Return by how much a voyage is too long or too short. On one island it is infinite."""
    if ground.land[home] == ground.land[goal]:
        return math.inf
    wanted, length = voyage_length(ground), distance(home, goal)
    return max(0, wanted[0] - length, length - wanted[-1])


def _isles_between(ground: Ground, home: Square, goal: Square) -> int:
    """Return how many islands lie near the straight line between two ports."""
    (x, y), length = home, distance(home, goal)
    track = [
        (x + (goal[0] - x) * gone // length, y + (goal[1] - y) * gone // length)
        for gone in range(0, length, 5)
    ]
    return len({ground.land.get(near) for square in track for near in within(square, 3)} - {None})
