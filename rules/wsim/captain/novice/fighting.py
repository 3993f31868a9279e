"""Firing at will, reloading with round shot, and shortening sail in good time."""

from collections.abc import Set
from functools import partial

from rules.wsim.captain.fighting import may_set_full_sail, nearest_enemy
from rules.wsim.captain.manning import in_turn
from rules.wsim.captain.novice.boarding import musters
from rules.wsim.loading import loadable
from rules.wsim.orders import Act, Action, Load
from rules.wsim.parties import with_parties
from rules.wsim.ship import Ship
from rules.wsim.targets import idle_guns_restriction
from rules.wsim.terms import Ammo, Sail
from rules.wsim.view import View

_OUT_OF_HARMS_WAY = 9


def act(view: View, ships: list[Ship]) -> Act:
    return Act(orders=in_turn(view, ships, partial(_action, view)))


def _action(view: View, ship: Ship, manned: Set[str]) -> Action:
    if ship.held_hulk:
        return Action()

    parties, sail = musters(view, ship, manned), sail_for(view, ship)
    if idle_guns_restriction(with_parties(ship, parties)):
        return Action(parties=parties, sail=sail)

    fire = dict(view.choices[ship.id].at_will)
    empty = loadable(view.secrets[ship.id].loads, fire)
    engaged = max(
        empty, key=lambda side: (side in fire, ship.batteries[side].squares), default=None
    )
    load = Load(engaged, Ammo.ROUND) if engaged else None
    return Action(fire=fire, load=load, sail=sail, parties=parties)


def sail_for(view: View, ship: Ship) -> Sail:
    """Full sail to close from afar, and battle sail under fire or with no enemy in sight."""
    enemy = nearest_enemy(view, ship)
    far = enemy and ship.position.bow.distance(enemy.position.bow) > _OUT_OF_HARMS_WAY
    return Sail.FULL if far and may_set_full_sail(view, ship) else Sail.BATTLE
