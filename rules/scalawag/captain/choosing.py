"""The skilled captain's choice of a fleet from the stock ships."""

from functools import cache
from itertools import combinations_with_replacement

from rules.scalawag.captain.armament import Exposure, as_built
from rules.scalawag.captain.targets import toughness
from rules.scalawag.fleets import Station, stock_for
from rules.scalawag.options import Options
from rules.scalawag.orders import MOST_BROUGHT
from rules.scalawag.stock import STOCK
from rules.scalawag.terms import Area, Mode, Terrain

USUAL_RANGES = (4, 7, 12)
USUAL_TARGET = Exposure(6, Terrain.WATER)


def strongest_fleet(station: Station, options: Options) -> tuple[str, ...]:
    """Empty if no stock ship fits."""
    limit = station.limit(options)
    fleets = (
        fleet
        for size in range(1, MOST_BROUGHT + 1)
        for fleet in combinations_with_replacement(stock_for(station, limit), size)
        if sum(STOCK[key].design.tons for key in fleet) <= limit
    )
    return max(fleets, key=_strength, default=())


def _strength(fleet: tuple[str, ...]) -> float:
    """The damage that it would do before it was all sunk, with the frailest going first."""
    strength = lasted = 0.0
    for key in sorted(fleet, key=_toughness):
        lasted += _toughness(key)
        strength += _firepower(key) * lasted
    return strength


@cache
def _toughness(key: str) -> float:
    return toughness({area: STOCK[key].design.health(area) for area in Area})


@cache
def _firepower(key: str) -> float:
    armament = as_built(STOCK[key].design)
    return sum(armament.heaviest(hexes, Mode.CRUISING, USUAL_TARGET) for hexes in USUAL_RANGES)
