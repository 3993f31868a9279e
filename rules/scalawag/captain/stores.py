"""What a round is worth, and when the magazine needs filling."""

from collections import Counter

from rules.core.hexes import Hex
from rules.scalawag import gunnery
from rules.scalawag.movement import SUPPLY_ROUNDS
from rules.scalawag.ship import Ship
from rules.scalawag.supply import nearest_supply
from rules.scalawag.terms import Ammo, Terrain
from rules.scalawag.thrift import has_rounds_to_spare
from rules.scalawag.view import View

POOREST_SHOT = 0.2
"""The chance below which her best gun keeps a round that she may want later."""
NEARLY_EMPTY, ENOUGH, PLENTY = 1, 3, 6
"""In broadsides."""
HITS_A_ROUND = 0.5


def broadsides_left(view: View, ship: Ship) -> float:
    """A ship that has no use for more rounds has any number."""
    weapons = ship.working_weapons(view.options)
    if view.options.unlimited_ammunition or not weapons:
        return float("inf")
    rounds = sum(ship.magazine[ammo] for ammo in _best_damage(view, ship))
    return rounds / max(Counter(each.mount for each in weapons).values())


def prices(view: View, ship: Ship) -> dict[Ammo, float]:
    """Return the worth of keeping a round of each kind that she has.

    Rounds that would outlast the fight, or go down with her, cost nothing.
    """
    rounds_to_come = view.options.round_limit - view.turn
    is_ample = has_rounds_to_spare(view, ship) or broadsides_left(view, ship) > rounds_to_come
    return {
        ammo: 0 if is_ample else POOREST_SHOT * damage
        for ammo, damage in _best_damage(view, ship).items()
        if view.options.unlimited_ammunition or ship.magazine[ammo]
    }


def worth_of_supply(view: View, ship: Ship) -> float:
    """In damage, of ending one move on a supply island."""
    want = max(0, 1 - broadsides_left(view, ship) / PLENTY)
    return want * HITS_A_ROUND * SUPPLY_ROUNDS * sum(_best_damage(view, ship).values())


def supply_to_make_for(view: View, ship: Ship) -> Hex | None:
    """Return the nearest supply island that she can reach, if she is short of shot.

    Once there, she stays for more than the next broadside.
    """
    is_there = view.board.terrain[ship.hex] is Terrain.SUPPLY
    if broadsides_left(view, ship) >= (ENOUGH if is_there else NEARLY_EMPTY):
        return None
    return nearest_supply(ship, view.board, view.waters_for(ship))


def _best_damage(view: View, ship: Ship) -> dict[Ammo, float]:
    """Of a hit, for each kind that she can fire."""
    best: dict[Ammo, float] = {}
    for ordnance in dict.fromkeys(each.ordnance for each in ship.working_weapons(view.options)):
        for ammo in ordnance.ammo:
            best[ammo] = max(best.get(ammo, 0), gunnery.mean_damage(ordnance, ammo))
    return best
