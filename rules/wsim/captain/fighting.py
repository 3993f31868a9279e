"""Choosing fire, loads and sail."""

from rules.core.contract import Level
from rules.wsim.captain.boarding import musters
from rules.wsim.loading import loadable
from rules.wsim.orders import Act, Action, Load
from rules.wsim.parties import with_parties
from rules.wsim.ship import Ship
from rules.wsim.targets import idle_guns_bar
from rules.wsim.terms import Ammo, Broadside, Sail
from rules.wsim.view import View

_OUT_OF_HARMS_WAY = 9
_WORTH_A_FIRST_BROADSIDE = 5


def act(view: View, ships: list[Ship], level: Level) -> Act:
    return Act(orders={ship.id: _action(view, ship, level) for ship in ships})


def _action(view: View, ship: Ship, level: Level) -> Action:
    parties, sail = musters(view, ship), sail_for(view, ship)
    if idle_guns_bar(with_parties(ship, parties)):
        return Action(parties=parties, sail=sail)

    fire = {
        side: order
        for side, order in view.choices[ship.id].at_will.items()
        if level is Level.NOVICE or not _too_soon(ship, side, view.sea.ships[order.target])
    }
    empty = loadable(view.secrets[ship.id].loads, fire)
    engaged = max(
        empty, key=lambda side: (side in fire, ship.batteries[side].squares), default=None
    )
    load = Load(engaged, Ammo.ROUND) if engaged else None
    return Action(fire=fire, load=load, sail=sail, parties=parties)


def _too_soon(ship: Ship, side: Broadside, target: Ship) -> bool:
    """The first broadside is the best, and is wasted at long range."""
    far = ship.position.range_to(target.position) > _WORTH_A_FIRST_BROADSIDE
    return far and ship.batteries[side].initial and target.sail is Sail.BATTLE


def sail_for(view: View, ship: Ship) -> Sail:
    """Full sail to close from afar, and battle sail under fire or with no enemy in sight."""
    enemies = (other for other in view.sea.able_ships() if other.side != ship.side)
    ranges = (ship.position.bow.distance(enemy.position.bow) for enemy in enemies)
    nearest = min(ranges, default=0)
    can = not ship.anchor and not view.choices[ship.id].full_sail_bar
    return Sail.FULL if can and nearest > _OUT_OF_HARMS_WAY else Sail.BATTLE
