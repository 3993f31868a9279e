"""Which enemy is most worth hitting."""

from collections.abc import Mapping

from rules.scalawag.damage import FLOWS_TO
from rules.scalawag.ship import VITALS, Sighting
from rules.scalawag.terms import Area
from rules.scalawag.view import View

ON_A_VITAL, ELSEWHERE = 0.9, 0.2
"""The health that unseen armor is taken to add to an area, for each point of her limit."""

_FED_BY = {area: [source for source, to in FLOWS_TO.items() if to is area] for area in Area}


def enemies_of(view: View, ship: Sighting) -> list[Sighting]:
    """Return the enemies in sight that are neither sunk nor sinking, nearest first."""
    enemies = (
        each for each in view.ships.values() if each.side != ship.side and not each.is_doomed
    )
    return sorted(enemies, key=lambda each: ship.hex.distance(each.hex))


def priorities(view: View, enemies: list[Sighting]) -> dict[str, float]:
    """By ship, up to 1: the tonnage that a point of damage goes towards sinking."""
    worth = {each.id: each.tons / toughness(_health_left(view, each)) for each in enemies}
    most = max(worth.values(), default=1)
    return {key: each / most for key, each in worth.items()}


def toughness(health: Mapping[Area, float]) -> float:
    """The damage that would sink her, if it fell evenly on every area."""
    low, high = 0.0, min(health[area] for area in VITALS)
    for _ in range(10):
        each = (low + high) / 2
        sinks = any(_beyond(area, each, health) > 0 for area in VITALS)
        low, high = (low, each) if sinks else (each, high)
    return high * len(Area)


def _beyond(area: Area, each: float, health: Mapping[Area, float]) -> float:
    flowing_in = sum(_beyond(source, each, health) for source in _FED_BY[area])
    return max(0, each + flowing_in - health[area])


def _health_left(view: View, ship: Sighting) -> dict[Area, float]:
    """An area that has outlasted the guess must be near its end."""
    whole = view.health.get(ship.id) or _guessed_health(ship)
    return {
        area: 0 if area in ship.destroyed else max(1, whole[area] - ship.taken.get(area, 0))
        for area in Area
    }


def _guessed_health(ship: Sighting) -> dict[Area, int]:
    hull = ship.hull
    return {
        area: bare + round(hull.armor_limit * (ON_A_VITAL if area in VITALS else ELSEWHERE))
        for area, bare in hull.health.items()
    }
