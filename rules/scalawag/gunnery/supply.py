"""A ship's shortage of ammunition, and where she can take on more."""

from collections.abc import Collection

from rules.core.hexes import Hex, hexes_in
from rules.core.prose import listed
from rules.scalawag.gunnery.targets import Gunner
from rules.scalawag.model.sea import Board
from rules.scalawag.model.ship import Ship, Sighting
from rules.scalawag.movement.routes import costs_to, hexes_on_her_line
from rules.scalawag.movement.steps import Waters, can_turn, entry_restriction


def nearest_supply(ship: Ship, board: Board, waters: Waters) -> Hex | None:
    """Return the nearest supply island that is free and that she can reach, if there is one."""
    free = sorted(
        each for each in hexes_in(board.supply) if not entry_restriction(ship, each, waters)
    )
    if free and can_turn(ship):
        way = costs_to(board, ship.hull.ship_class, ship.hex)
        costs = {each: way[each] for each in free if each in way}
    else:
        costs = {
            each: ship.hex.distance(each)
            for each in hexes_on_her_line(ship, waters)
            if each in free
        }
    return min(costs, key=costs.__getitem__, default=None)


def out_of_shot_message(
    gunner: Gunner, seen: Collection[Sighting], waters: Waters, can_move: bool
) -> str:
    """Return the cause and any remedy if a ship has no shot for lack of ammunition, or ""."""
    if not (shortage := _describe_shortage(gunner, seen)):
        return ""
    if can_move and (island := nearest_supply(gunner.ship, gunner.board, waters)):
        return f"{shortage} End a move on the supply island at {island.label} to take on more."
    return shortage


def _describe_shortage(gunner: Gunner, seen: Collection[Sighting]) -> str:
    """Return which ammunition a ship lacks, if that alone keeps her from firing, or ""."""
    ship = gunner.ship
    weapons = ship.working_weapons(gunner.options)
    if weapons and not any(
        gunner.has_ammo(ammo) for each in weapons for ammo in each.ordnance.ammo
    ):
        return f"{ship.name} is out of ammunition."

    ready = [
        weapon
        for number, weapon in enumerate(ship.design.weapons)
        if number not in ship.fired and weapon in weapons
    ]
    kinds = dict.fromkeys(ammo for each in ready for ammo in gunner.ammo_that_reaches(each, seen))
    if not kinds or any(map(gunner.has_ammo, kinds)):
        return ""
    lacking = listed(ammo.words for ammo in kinds)
    return f"{ship.name} is out of {lacking}, and nothing else would reach from there."
