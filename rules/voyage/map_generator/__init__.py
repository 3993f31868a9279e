"""The generator of seas of islands. The same arguments always give the same sea."""

from random import Random

from rules.voyage.map_generator.islands import raise_islands
from rules.voyage.map_generator.places import name_places
from rules.voyage.map_generator.ports import place_ports, roadstead
from rules.voyage.map_generator.terrain import place_hazards, place_shallows, shape_land
from rules.voyage.model.enums import Terrain
from rules.voyage.model.sea import Sea

__all__ = ["generate", "roadstead"]


def generate(seed: int, width: int, height: int, land: int) -> Sea:
    """Return a new sea, with its islands, ports, hazards and names.

    `land` is a percentage from 1 to 50, and each side is from 20 to 200 squares.
    """
    rng = Random(seed)
    ground = raise_islands(rng, width, height, round(width * height * land / 100))
    ports = place_ports(rng, ground)

    terrain = shape_land(rng, ground) | place_shallows(rng, ground, ports)
    terrain |= dict.fromkeys(ports, Terrain.PORT)
    terrain |= place_hazards(rng, ground, terrain, ports)

    places = name_places(rng, ground, terrain, ports)
    return Sea(width, height, {}, places).painted(terrain)
