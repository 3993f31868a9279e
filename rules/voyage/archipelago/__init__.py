"""Invents a sea of islands. The same arguments always give the same sea."""

from random import Random

from rules.voyage.archipelago.harbours import found_ports, roadstead
from rules.voyage.archipelago.hazards import strew_hazards
from rules.voyage.archipelago.layout import raise_islands
from rules.voyage.archipelago.places import name_places
from rules.voyage.archipelago.relief import shape_land
from rules.voyage.archipelago.waters import sound_waters
from rules.voyage.sea import Sea
from rules.voyage.terms import Terrain

__all__ = ["generate", "roadstead"]


def generate(seed: int, width: int, height: int, land: int) -> Sea:
    """`land` is a percentage from 1 to 50, and each side is from 20 to 200 squares."""
    chance = Random(seed)
    ground = raise_islands(chance, width, height, round(width * height * land / 100))
    ports = found_ports(chance, ground)

    terrain = shape_land(chance, ground) | sound_waters(chance, ground, ports)
    terrain |= dict.fromkeys(ports, Terrain.PORT)
    terrain |= strew_hazards(chance, ground, terrain, ports)

    places = name_places(chance, ground, terrain, ports)
    return Sea(width, height, {}, places).painted(terrain)
