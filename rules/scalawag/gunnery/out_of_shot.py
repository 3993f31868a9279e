"""Tells a captain that a ship has no shot for lack of ammunition, and where to take on more."""

from collections.abc import Collection

from rules.core.prose import listed
from rules.scalawag.gunnery.targets import Gunner
from rules.scalawag.model.ship import Sighting
from rules.scalawag.movement.steps import Waters
from rules.scalawag.movement.supply import nearest_supply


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
    usable = {ammo for each in weapons for ammo in each.ordnance.ammo}
    if weapons and not any(map(gunner.has_ammo, usable)):
        return f"{ship.name} is out of ammunition."

    unfired = (each for number, each in enumerate(ship.design.weapons) if number not in ship.fired)
    ready = [each for each in unfired if each in weapons]
    kinds = dict.fromkeys(ammo for each in ready for ammo in gunner.ammo_that_reaches(each, seen))
    if not kinds or any(map(gunner.has_ammo, kinds)):
        return ""
    lacking = listed(ammo.words for ammo in kinds)
    return f"{ship.name} is out of {lacking}, and nothing else would reach from there."
