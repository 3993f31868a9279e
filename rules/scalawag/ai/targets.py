"""Which enemy is most worth hitting."""

from collections.abc import Mapping

from rules.scalawag.gunnery.damage import FLOWS_TO
from rules.scalawag.model.enums import Area
from rules.scalawag.model.ship import VITALS, Sighting
from rules.scalawag.play.view import View

ARMOR_ON_A_VITAL, ARMOR_ELSEWHERE = 0.9, 0.2
"""The health that unseen armor is taken to add to an area, for each point of her limit."""

_FLOWS_FROM = {area: [source for source, to in FLOWS_TO.items() if to is area] for area in Area}


def enemies_of(view: View, ship: Sighting) -> list[Sighting]:
    """Return the enemies in sight that are neither sunk nor sinking, nearest first."""
    enemies = (each for each in view.ships.values() if each.side != ship.side)
    sound = (each for each in enemies if not each.is_doomed)
    return sorted(sound, key=lambda each: ship.hex.distance(each.hex))


def target_priorities(view: View, enemies: list[Sighting]) -> dict[str, float]:
    """Return for each enemy the tonnage that a point of damage goes towards sinking.

    The figures are scaled so that the greatest is 1.
    """
    worth = {each.id: each.tons / toughness(_estimated_health_left(view, each)) for each in enemies}
    most = max(worth.values(), default=1)
    return {key: each / most for key, each in worth.items()}


def toughness(health: Mapping[Area, float]) -> float:
    """Return the damage that would sink a ship, if it fell evenly on every area."""
    low, high = 0.0, min(health[area] for area in VITALS)
    for _ in range(10):
        each = (low + high) / 2
        sinks = any(_overflow(area, each, health) > 0 for area in VITALS)
        low, high = (low, each) if sinks else (each, high)
    return high * len(Area)


def _overflow(area: Area, each: float, health: Mapping[Area, float]) -> float:
    """Return the damage that an area could not absorb, if every area took `each`."""
    flowing_in = sum(_overflow(source, each, health) for source in _FLOWS_FROM[area])
    return max(0, each + flowing_in - health[area])


def _estimated_health_left(view: View, ship: Sighting) -> dict[Area, float]:
    """Return the health left in each area, guessing at armor that is not known.

    An area that has outlasted the guess is taken to have 1 left.
    """
    whole = view.health.get(ship.id) or _guessed_health(ship)
    return {
        area: 0 if area in ship.destroyed else max(1, whole[area] - ship.taken.get(area, 0))
        for area in Area
    }


def _guessed_health(ship: Sighting) -> dict[Area, int]:
    """Return a guess at each area's health when undamaged, from a ship's tonnage."""
    hull = ship.hull
    shares = {area: ARMOR_ON_A_VITAL if area in VITALS else ARMOR_ELSEWHERE for area in Area}
    return {area: hull.health[area] + round(hull.armor_limit * shares[area]) for area in Area}
