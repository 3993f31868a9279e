"""What a round of ammunition is worth to the computer, and when a ship should resupply."""

from collections import Counter

from rules.core.hexes import Hex
from rules.scalawag.gunnery.hits import mean_damage
from rules.scalawag.model.enums import Ammo, Terrain
from rules.scalawag.model.ship import Ship
from rules.scalawag.movement.supply import SUPPLY_ROUNDS, nearest_supply
from rules.scalawag.play.prompts import has_rounds_to_spare
from rules.scalawag.play.view import View

LEAST_CHANCE = 0.2
"""The chance below which her best gun keeps a round that she may want later."""
NEARLY_EMPTY, ENOUGH, PLENTY = 1, 3, 6
"""Levels of a magazine, in broadsides."""
HITS_PER_ROUND = 0.5
"""The share of the rounds taken on that are expected to hit."""


def broadsides_left(view: View, ship: Ship) -> float:
    """Return how many broadsides a ship's magazine holds, or infinity if she needs no more."""
    weapons = ship.working_weapons(view.options)
    if view.options.unlimited_ammunition or not weapons:
        return float("inf")
    rounds = sum(ship.magazine[ammo] for ammo in _best_damage_by_ammo(view, ship))
    return rounds / max(Counter(each.mount for each in weapons).values())


def ammo_prices(view: View, ship: Ship) -> dict[Ammo, float]:
    """Return the worth of keeping a round of each kind that she has.

    Rounds that would outlast the fight, or go down with her, cost nothing.
    """
    rounds_to_come = view.options.round_limit - view.turn
    is_ample = has_rounds_to_spare(view, ship) or broadsides_left(view, ship) > rounds_to_come
    return {
        ammo: 0 if is_ample else LEAST_CHANCE * damage
        for ammo, damage in _best_damage_by_ammo(view, ship).items()
        if view.options.unlimited_ammunition or ship.magazine[ammo]
    }


def worth_of_supply(view: View, ship: Ship) -> float:
    """Return what it is worth to end one move on a supply island, in points of damage."""
    shortage = max(0, 1 - broadsides_left(view, ship) / PLENTY)
    damage = sum(_best_damage_by_ammo(view, ship).values())
    return shortage * HITS_PER_ROUND * SUPPLY_ROUNDS * damage


def supply_to_make_for(view: View, ship: Ship) -> Hex | None:
    """Return the nearest supply island that she can reach, if she is short of shot.

    Once there, she stays for more than the next broadside.
    """
    is_there = view.board.terrain[ship.hex] is Terrain.SUPPLY
    if broadsides_left(view, ship) >= (ENOUGH if is_there else NEARLY_EMPTY):
        return None
    return nearest_supply(ship, view.board, view.waters_for(ship))


def _best_damage_by_ammo(view: View, ship: Ship) -> dict[Ammo, float]:
    """Return the mean damage of a hit by her best weapon, for each kind that she can fire."""
    best: dict[Ammo, float] = {}
    for ordnance in dict.fromkeys(each.ordnance for each in ship.working_weapons(view.options)):
        for ammo in ordnance.ammo:
            best[ammo] = max(best.get(ammo, 0), mean_damage(ordnance, ammo))
    return best
