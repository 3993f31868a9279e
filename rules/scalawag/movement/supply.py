"""Supply islands: what a ship takes on at one, and which is nearest to her."""

from rules.core.hexes import Hex, hexes_in
from rules.scalawag.model.enums import Ammo
from rules.scalawag.model.sea import Board
from rules.scalawag.model.ship import Ship
from rules.scalawag.movement.routes import costs_to, hexes_on_her_line
from rules.scalawag.movement.steps import Waters, can_turn, entry_restriction

SUPPLY_ROUNDS = 2
"""The rounds of each kind that a ship takes on at a supply island."""


def resupplied(magazine: dict[Ammo, int]) -> dict[Ammo, int]:
    """Return a magazine as it is once the ship's move has ended on a supply island."""
    return {ammo: rounds + SUPPLY_ROUNDS for ammo, rounds in magazine.items()}


def nearest_supply(ship: Ship, board: Board, waters: Waters) -> Hex | None:
    """Return the nearest supply island that is free and that she can reach, if there is one."""
    free = [each for each in hexes_in(board.supply) if not entry_restriction(ship, each, waters)]
    if free and can_turn(ship):
        way = costs_to(board, ship.hull.ship_class, ship.hex)
        return min(sorted(way.keys() & free), key=way.__getitem__, default=None)
    on_her_line = (each for each in hexes_on_her_line(ship, waters) if each in free)
    return min(on_her_line, key=ship.hex.distance, default=None)
