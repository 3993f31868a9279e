"""Where the ports are, and above all the two that a voyage runs between."""

import math
from itertools import islice
from random import Random

from rules.voyage.archipelago.geometry import sides, some_of, spaced
from rules.voyage.archipelago.ground import Ground
from rules.voyage.coasts import can_pass
from rules.voyage.sea import HOME, Sea
from rules.voyage.squares import Square, distance, neighbours, within
from rules.voyage.terms import HAZARDS, LANDS, Terrain

MOST_PORTS = 50

_SHELTER = {Terrain.BAY: 2, Terrain.SHALLOWS: 1}
_BEST_SHELTER = 11
"""Of the 25 squares around an anchorage, this much land shelters it without shutting it in."""


def roadstead(sea: Sea) -> Square:
    """The water beside the home port, where ships start."""
    home = sea.places[HOME].square

    def is_land(square: Square) -> bool:
        return sea.at(square) in LANDS

    def merit(square: Square) -> tuple[bool, bool, int, bool]:
        terrain = sea.at(square)
        afloat = not is_land(square) and can_pass(square, home, is_land)
        return afloat, terrain not in HAZARDS, _SHELTER.get(terrain, 0), square in sides(home)

    return max(neighbours(home), key=merit)


def voyage_length(ground: Ground) -> range:
    longer = max(ground.width, ground.height)
    return range(math.ceil(longer * 45 / 100), longer * 60 // 100 + 1)


def found_ports(chance: Random, ground: Ground) -> list[Square]:
    """Home, then the goal, then the rest."""
    faults = {
        square: _fault(ground, square) + chance.random() * 3
        for isle in ground.isles
        for square in some_of(chance, isle.coast, 2 + len(isle.coast) // 12)
    }
    sites = sorted(faults, key=faults.__getitem__)
    ends = _ends(chance, ground, sites) or _ends_anywhere(chance, ground)

    wanted = min(MOST_PORTS - 2, round(math.sqrt(len(ground.land)) / 4) - 1)
    gap = 5 + max(ground.width, ground.height) // 20
    roomy = (site for site in sites if len(ground.isles[ground.land[site]].squares) > 3)
    return [*ends, *islice(spaced(roomy, gap, ends), max(0, wanted))]


def anchorage(ground: Ground, port: Square) -> Square:
    return next(side for side in sides(port) if side not in ground.land)


def _fault(ground: Ground, site: Square) -> float:
    """How poor a port it would make: exposed, shut in, on a mere rock or at the map's edge."""
    shelter = sum(square in ground.land for square in within(anchorage(ground, site), 2))
    area = len(ground.isles[ground.land[site]].squares)
    return abs(shelter - _BEST_SHELTER) / 2 + 12 / area + max(0, 4 - ground.inset(site))


def _ends(chance: Random, ground: Ground, sites: list[Square]) -> tuple[Square, Square] | None:
    """Of a few voyages between good sites, the one with most to discover."""
    good = sites[: max(10, len(sites) // 3)]
    voyages = []
    for home in some_of(chance, good, 8):
        if goals := [goal for goal in good if _miss(ground, home, goal) == 0]:
            voyages.append((home, chance.choice(goals)))
    return max(voyages, key=lambda ends: min(5, _isles_between(ground, *ends)), default=None)


def _ends_anywhere(chance: Random, ground: Ground) -> tuple[Square, Square]:
    """With so few islands, the length of the voyage counts for more than the harbours."""
    sites = [site for isle in ground.isles[:12] for site in some_of(chance, isle.coast, 20)]
    chance.shuffle(sites)
    voyages = ((home, goal) for home in sites for goal in sites)
    return min(voyages, key=lambda ends: _miss(ground, *ends))


def _miss(ground: Ground, home: Square, goal: Square) -> float:
    """By how much the voyage is too long or too short."""
    if ground.land[home] == ground.land[goal]:
        return math.inf
    wanted, length = voyage_length(ground), distance(home, goal)
    return max(0, wanted[0] - length, length - wanted[-1])


def _isles_between(ground: Ground, home: Square, goal: Square) -> int:
    (x, y), length = home, distance(home, goal)
    track = [
        (x + (goal[0] - x) * gone // length, y + (goal[1] - y) * gone // length)
        for gone in range(0, length, 5)
    ]
    return len({ground.land.get(near) for square in track for near in within(square, 3)} - {None})
