"""How a battle ended, in words that can be counted over many games."""

from rules.core.contract import OUT_OF_TIME
from rules.wsim.ship import Ship
from rules.wsim.terms import Standing
from rules.wsim.view import View
from rules.wsim.wind import HURRICANE


def ending(view: View) -> str:
    sea = view.sea
    standing = {ship.side for ship in sea.able_ships()}
    standing |= {due.ship.side for due in view.expected.values()}

    if len(standing) < len(sea.sides):
        return _defeat([ship for ship in sea.all_ships() if ship.owner not in standing], view)
    if sea.wind.velocity == HURRICANE:
        return "a hurricane"
    return OUT_OF_TIME if view.turn >= sea.options.turn_limit else "called off"


def _defeat(beaten: list[Ship], view: View) -> str:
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
