"""What is named on the map: ports, landmarks and islands."""

import math
from collections.abc import Collection, Iterator, Mapping
from itertools import islice, product
from random import Random

from rules.voyage.map_generator import names
from rules.voyage.map_generator.geometry import middle_of, sample_up_to, spaced
from rules.voyage.map_generator.ground import Ground
from rules.voyage.map_generator.names import Namer, id_of
from rules.voyage.map_generator.terrain import is_headland
from rules.voyage.model.enums import Terrain
from rules.voyage.model.sea import GOAL, HOME, Place, PlaceKind
from rules.voyage.model.squares import Square

MOST_NAMED = 300

_MOST_LANDMARKS = 30
_SMALLEST_NAMED = 4
_BROAD_AREA, _BROAD_SPAN = 60, 4


def name_places(
    rng: Random, ground: Ground, terrain: Mapping[Square, Terrain], ports: list[Square]
) -> dict[str, Place]:
    """Return the named ports, landmarks and islands, by id."""
    namer = Namer(rng)
    home, goal, *others = ports
    ends = {
        HOME: Place(PlaceKind.PORT, home, namer.name(names.PORTS), known=True, lit=True),
        GOAL: Place(PlaceKind.PORT, goal, namer.name(names.PORTS), lit=True),
    }
    places = [
        Place(PlaceKind.PORT, port, namer.name(names.PORTS), lit=rng.random() < 0.4)
        for port in others
    ]
    places += [
        _landmark(rng, namer, site, terrain[site])
        for site in _landmark_sites(rng, ground, terrain, ports)
    ]
    taken = {*ports, *(place.square for place in places)}
    places += islice(_island_names(namer, ground, taken), MOST_NAMED - len(taken))
    return ends | {id_of(place.name): place for place in places}


def _landmark_sites(
    rng: Random, ground: Ground, terrain: Mapping[Square, Terrain], ports: list[Square]
) -> Iterator[Square]:
    """Return squares for landmarks. All are on the coast, where a ship can see them."""
    sites = [
        square
        for isle in ground.isles
        if len(isle.squares) >= _SMALLEST_NAMED
        for square in isle.coast
        if terrain[square] is Terrain.HILL or is_headland(ground, square)
    ]
    wanted = min(_MOST_LANDMARKS, math.ceil(math.sqrt(len(ground.land)) / 5))
    return islice(spaced(sample_up_to(rng, sites, wanted * 8), 4, ports), wanted)


def _landmark(rng: Random, namer: Namer, site: Square, terrain: Terrain) -> Place:
    if rng.random() < 0.35:
        return Place(PlaceKind.LANDMARK, site, namer.name(names.LIGHTS), lit=True)
    forms = names.PEAKS if terrain is Terrain.HILL else names.CAPES
    return Place(PlaceKind.LANDMARK, site, namer.name(forms))


def _island_names(namer: Namer, ground: Ground, taken: set[Square]) -> Iterator[Place]:
    """Yield a name for each island, the largest first in case there are too many to name."""
    for isle in sorted(ground.isles, key=lambda isle: -len(isle.squares)):
        area = len(isle.squares)
        if area < _SMALLEST_NAMED:
            return
        middle = middle_of(isle.squares)
        free = (square for square in isle.squares if square not in taken)
        square = min(free, key=lambda each: math.dist(each, middle))
        forms = names.ISLANDS if _is_broad(isle.squares) else names.ISLETS
        yield Place(PlaceKind.ISLAND, square, namer.name(forms))


def _is_broad(isle: Collection[Square]) -> bool:
    """Return whether it is named as an island rather than an islet.

    This is apart from its size under the rules, so that a seed's names outlast any ruling.
    """
    land, block = set(isle), list(product(range(_BROAD_SPAN), repeat=2))
    return len(land) >= _BROAD_AREA or any(
        all((x + dx, y + dy) in land for dx, dy in block) for x, y in land
    )
