"""The skilled captain, and its choice of a fleet from the stock ships.

Its moves are chosen in `steering.py`, and its shots in `gunnery.py`.
"""

from functools import cache
from itertools import combinations_with_replacement
from random import Random

from rules.core.audience import Actor
from rules.core.contract import Command
from rules.scalawag.ai.armament import Exposure, armament_as_built
from rules.scalawag.ai.gunnery import best_volley
from rules.scalawag.ai.steering import best_move
from rules.scalawag.ai.targets import toughness
from rules.scalawag.model.design import STOCK
from rules.scalawag.model.enums import Area, Mode, Terrain
from rules.scalawag.model.options import Options
from rules.scalawag.model.orders import MOST_BROUGHT, Bring
from rules.scalawag.model.state import Phase, Station
from rules.scalawag.play.prompts import default_order, next_to_move
from rules.scalawag.play.view import View
from rules.scalawag.shipyard.fleets import stock_for

USUAL_RANGES = (4, 7, 12)
USUAL_TARGET = Exposure(6, Terrain.WATER)
"""The target by which, at each of `USUAL_RANGES`, a stock ship's firepower is measured."""


def choose_order(view: View, actor: Actor, rng: Random) -> Command:
    """Return the skilled captain's fleet, move or volley."""
    if view.phase is Phase.MOVEMENT:
        return best_move(view, next_to_move(view), rng)
    default = default_order(view, actor)
    if isinstance(default, Bring):
        ships = _strongest_fleet(view.stations[actor.side], view.options) or default.ships
        return Bring(captain=default.captain, ships=ships)
    return best_volley(view)


def _strongest_fleet(station: Station, options: Options) -> tuple[str, ...]:
    """Return the strongest fleet of stock ships that fits, which is empty if none does."""
    limit = station.limit(options)
    fleets = (
        fleet
        for size in range(1, MOST_BROUGHT + 1)
        for fleet in combinations_with_replacement(stock_for(station, limit), size)
        if sum(STOCK[key].design.tons for key in fleet) <= limit
    )
    return max(fleets, key=_fleet_strength, default=())


def _fleet_strength(fleet: tuple[str, ...]) -> float:
    """Return a measure of the damage that a fleet would do before it sank, frailest ship first."""
    strength = lasted = 0.0
    for key in sorted(fleet, key=_stock_toughness):
        lasted += _stock_toughness(key)
        strength += _stock_firepower(key) * lasted
    return strength


@cache
def _stock_toughness(key: str) -> float:
    """Return the damage that it takes to sink a stock ship."""
    return toughness({area: STOCK[key].design.health(area) for area in Area})


@cache
def _stock_firepower(key: str) -> float:
    """Return the damage to expect from a stock ship's best mount, summed over usual ranges."""
    armament = armament_as_built(STOCK[key].design)
    return sum(
        armament.best_expected_damage(hexes, Mode.CRUISING, USUAL_TARGET) for hexes in USUAL_RANGES
    )
