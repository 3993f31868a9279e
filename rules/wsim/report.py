"""What a report says of a battle: how much of each ship is left, and how the battle ended."""

from msgspec.structs import replace

from rules.core.contract import OUT_OF_TIME, Condition
from rules.wsim.model.enums import Standing
from rules.wsim.model.sea import HURRICANE
from rules.wsim.model.ship import Ship, condition_of
from rules.wsim.play.view import View


def conditions(view: View) -> dict[str, Condition]:
    """Return each ship's condition. One that is lost in the fog is as she was last seen."""
    found = {ship.id: condition_of(ship) for ship in view.sea.all_ships()}
    for key in view.sea.withdrawn:
        found[key] = replace(found[key], fate="withdrew")
    for key, mark in view.last_seen.items():
        if mark.condition:
            found.setdefault(key, replace(mark.condition, in_sight=False))
    return found


def ending(view: View) -> str:
    """Return how the battle ended, in a phrase that can be counted over many games."""
    sea = view.sea
    standing = {ship.side for ship in sea.able_ships()}
    standing |= {due.ship.side for due in view.expected.values()}

    if len(standing) < len(sea.sides):
        beaten = [ship for ship in sea.all_ships() if ship.owner not in standing]
        return _describe_defeat(beaten, view)
    if sea.wind.velocity == HURRICANE:
        return "a hurricane"
    return OUT_OF_TIME if view.turn >= sea.options.turn_limit else "called off"


def _describe_defeat(beaten: list[Ship], view: View) -> str:
    if len({ship.owner for ship in beaten}) > 1:
        return "both sides beaten"
    if len(beaten) != 1:
        return "a fleet beaten"

    (ship,) = beaten
    if ship.id in view.sea.withdrawn:
        return "a ship withdrew"
    if ship.prisoners:
        return "a ship taken"
    return "a ship struck" if ship.standing is Standing.STRUCK else "a ship surrendered"
