"""A skilled captain's fire, loads and sail."""

from collections.abc import Collection, Set
from statistics import fmean

from msgspec.structs import replace

from rules.wsim.boarding import in_melee
from rules.wsim.captain.boarding import musters
from rules.wsim.captain.harm import FIGHTING_RANGE, ROUND_SHOT, Gunner
from rules.wsim.captain.manning import in_turn
from rules.wsim.fields import rakes
from rules.wsim.loading import loadable
from rules.wsim.orders import THE_SEA, Act, Action, Fire, Load
from rules.wsim.parties import with_parties
from rules.wsim.sea import Lookout
from rules.wsim.ship import Ship
from rules.wsim.tables import AMMO_RANGE, TURNS_TO_LOAD
from rules.wsim.targets import idle_guns_restriction, targets
from rules.wsim.terms import Aim, Ammo, Broadside, Sail
from rules.wsim.view import View

CLOSE_ACTION = 4
"""Within this range a ship shortens sail, and leaves the line to fight her own battle."""
HARM_THAT_TELLS = 0.06

_RANGES_AFTER_A_MOVE = (1, 2, 3, 4)


def act(view: View, ships: list[Ship]) -> Act:
    lookout = Lookout(view.sea)
    return Act(
        orders=in_turn(view, ships, lambda ship, manned: _action(view, ship, manned, lookout))
    )


def _action(view: View, ship: Ship, manned: Set[str], lookout: Lookout) -> Action:
    if ship.held_hulk:
        return Action()  # Her men stay, since a prize scores double for whoever holds her.

    parties, sail = musters(view, ship, manned, lookout), sail_for(view, ship, lookout)
    ship = with_parties(ship, parties)
    if idle_guns_restriction(ship):
        return Action(parties=parties, sail=sail)

    orders = {side: _fire(view, ship, side, lookout) for side in loaded(view, ship)}
    fire = {side: order for side, order in orders.items() if order}
    return Action(fire=fire, load=_load(view, ship, fire, lookout), sail=sail, parties=parties)


def loaded(view: View, ship: Ship) -> dict[Broadside, Ammo]:
    return {side: load.shot for side, load in view.secrets[ship.id].loads.items() if load.ready}


def nearest_enemy(view: View, ship: Ship) -> Ship | None:
    enemies = (other for other in view.sea.able_ships() if other.side != ship.side)
    return min(enemies, key=lambda other: ship.position.range_to(other.position), default=None)


def _fire(view: View, ship: Ship, side: Broadside, lookout: Lookout) -> Fire | None:
    found = targets(ship, side, lookout) if view.choices[ship.id].gunnery[side].marks else None
    if not isinstance(found, list):
        return None

    hexes = ship.position.range_to(found[0].position)
    if hexes > AMMO_RANGE[loaded(view, ship)[side]]:
        return Fire(THE_SEA) if _wants_round_shot(ship, side, found[0], lookout) else None
    in_melees = all(in_melee(ship, target, view.sea) for target in found)
    if in_melees and loaded(view, ship)[side] is Ammo.GRAPE:
        return Fire(THE_SEA)

    gunners = {target.id: Gunner(ship, target, loaded(view, ship), lookout) for target in found}
    harms = {
        Fire(target.id, aim): gunners[target.id].harm_with(
            aim, side, hexes, rakes(ship.position, target.position)
        )
        for target in found
        for aim in Aim
    }
    best = max(harms, key=harms.__getitem__)
    can_wait = hexes > FIGHTING_RANGE and _may_come_closer(view, ship, view.sea.ships[best.target])
    worth_keeping = gunners[best.target].first_broadside_bonus(side) if can_wait else 0
    return best if harms[best] > worth_keeping else None


def _may_come_closer(view: View, ship: Ship, target: Ship) -> bool:
    under_way = any(any(view.particulars[each.id].allowances) for each in (ship, target))
    return under_way and view.turn < view.sea.options.turn_limit


def _wants_round_shot(ship: Ship, side: Broadside, target: Ship, lookout: Lookout) -> bool:
    """Shot that falls short is kept only while she can lay herself alongside."""
    hexes = ship.position.range_to(target.position)
    can_close = target.lies_still and not ship.lies_still and not ship.dismasted
    return not can_close and Gunner(ship, target, ROUND_SHOT, lookout).harm(side, hexes) > 0


def _load(view: View, ship: Ship, firing: Collection[Broadside], lookout: Lookout) -> Load | None:
    empty = loadable(view.secrets[ship.id].loads, firing)
    if not empty:
        return None

    side = max(empty, key=lambda side: (side in firing, ship.batteries[side].squares))
    enemy = nearest_enemy(view, ship)
    return Load(side, _best_shot(view, ship, side, enemy, lookout) if enemy else Ammo.ROUND)


def _best_shot(view: View, ship: Ship, side: Broadside, enemy: Ship, lookout: Lookout) -> Ammo:
    """That which does most for each turn spent loading it, at the ranges to be expected."""
    stays = enemy.id in ship.fast_to or (ship.lies_still and enemy.lies_still)
    ranges = (ship.position.range_to(enemy.position),) if stays else _RANGES_AFTER_A_MOVE

    def worth(ammo: Ammo) -> float:
        gunner = Gunner(ship, enemy, {side: ammo}, lookout)
        return fmean(gunner.harm(side, hexes) for hexes in ranges) / TURNS_TO_LOAD[ammo]

    barred = set(view.choices[ship.id].barred_ammo)
    if any(party.target == enemy.id for party in ship.parties):
        barred.add(Ammo.GRAPE)  # Either the melee will be over by then, or it will forbid grape.
    return max((ammo for ammo in Ammo if ammo not in barred), key=worth)


def sail_for(view: View, ship: Ship, lookout: Lookout) -> Sail:
    """Full sail to close or to chase, until the enemy's guns begin to tell."""
    enemy = nearest_enemy(view, ship)
    if not enemy or not may_set_full_sail(view, ship):
        return Sail.BATTLE

    hexes = ship.position.range_to(enemy.position)
    gunner = Gunner(enemy, replace(ship, sail=Sail.FULL), ROUND_SHOT, lookout)
    safe = max(gunner.harm(side, hexes) for side in Broadside) < HARM_THAT_TELLS
    return Sail.FULL if safe and hexes > CLOSE_ACTION else Sail.BATTLE


def may_set_full_sail(view: View, ship: Ship) -> bool:
    return not ship.anchor and not view.choices[ship.id].full_sail_bar
