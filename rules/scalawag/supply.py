"""A ship's want of ammunition, and where she can make it good."""

from collections.abc import Collection

from rules.core.hexes import Hex, hexes_in
from rules.core.prose import listed
from rules.scalawag.aiming import Gunner
from rules.scalawag.board import Board
from rules.scalawag.movement import Waters, can_turn, entry_restriction
from rules.scalawag.routes import line_of, ways_to
from rules.scalawag.ship import Ship, Sighting


def nearest_supply(ship: Ship, board: Board, waters: Waters) -> Hex | None:
    """Return the nearest supply island that is free and that she can reach, if there is one."""
    free = sorted(
        each for each in hexes_in(board.supply) if not entry_restriction(ship, each, waters)
    )
    if free and can_turn(ship):
        way = ways_to(board, ship.hull.ship_class, ship.hex)
        costs = {each: way[each] for each in free if each in way}
    else:
        costs = {each: ship.hex.distance(each) for each in line_of(ship, waters) if each in free}
    return min(costs, key=costs.__getitem__, default=None)


def out_of_shot(gunner: Gunner, seen: Collection[Sighting], waters: Waters, can_move: bool) -> str:
    """Return what to tell a ship that has no shot for want of ammunition, or else nothing."""
    if not (want := _want(gunner, seen)):
        return ""
    if can_move and (island := nearest_supply(gunner.ship, gunner.board, waters)):
        return f"{want} End a move on the supply island at {island.label} to take on more."
    return want


def _want(gunner: Gunner, seen: Collection[Sighting]) -> str:
    ship = gunner.ship
    weapons = ship.working_weapons(gunner.options)
    if weapons and not any(gunner.has(ammo) for each in weapons for ammo in each.ordnance.ammo):
        return f"{ship.name} is out of ammunition."

    ready = [
        weapon
        for number, weapon in enumerate(ship.design.weapons)
        if number not in ship.fired and weapon in weapons
    ]
    kinds = dict.fromkeys(ammo for each in ready for ammo in gunner.ammo_that_reaches(each, seen))
    if not kinds or any(map(gunner.has, kinds)):
        return ""
    lacking = listed(ammo.words for ammo in kinds)
    return f"{ship.name} is out of {lacking}, and nothing else would reach from there."
