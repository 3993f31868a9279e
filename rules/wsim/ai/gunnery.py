"""A skilled captain's fire and loads."""

from collections.abc import Collection
from statistics import fmean

from rules.wsim.ai.shot_value import FIGHTING_RANGE, ROUND_SHOT, HarmEstimator
from rules.wsim.boarding.phase import in_melee
from rules.wsim.gunnery.loading import loadable_sides
from rules.wsim.gunnery.targets import legal_targets, rakes
from rules.wsim.model.enums import Aim, Ammo, Broadside
from rules.wsim.model.orders import THE_SEA, Fire, Load
from rules.wsim.model.sea import SeaIndex
from rules.wsim.model.ship import Ship
from rules.wsim.model.tables import AMMO_RANGE, TURNS_TO_LOAD
from rules.wsim.play.view import View

CLOSE_ACTION = 4
"""Within this range a ship shortens sail, and leaves the line to fight her own battle."""
SIGNIFICANT_HARM = 0.06
"""The least harm that makes a shot worth having, or worth fearing."""

_RANGES_AFTER_A_MOVE = (1, 2, 3, 4)


def loaded_shot(view: View, ship: Ship) -> dict[Broadside, Ammo]:
    """Return the shot in each of her sides that is ready to fire."""
    return {side: load.shot for side, load in view.secrets[ship.id].loads.items() if load.ready}


def nearest_enemy(view: View, ship: Ship) -> Ship | None:
    """Return the nearest enemy in sight that can still fight, if there is one."""
    enemies = (other for other in view.sea.able_ships() if other.side != ship.side)
    return min(enemies, key=lambda other: ship.position.range_to(other.position), default=None)


def choose_fire(view: View, ship: Ship, side: Broadside, index: SeaIndex) -> Fire | None:
    """Return the best target and aim for a loaded side, or None to hold its fire.

    A load that is of no use is fired into the sea.
    """
    found = legal_targets(ship, side, index) if view.choices[ship.id].gunnery[side].marks else None
    if not isinstance(found, list):
        return None

    hexes, loaded = ship.position.range_to(found[0].position), loaded_shot(view, ship)
    if hexes > AMMO_RANGE[loaded[side]]:
        return Fire(THE_SEA) if _wants_round_shot(ship, side, found[0], index) else None
    if loaded[side] is Ammo.GRAPE and all(in_melee(ship, target, view.sea) for target in found):
        return Fire(THE_SEA)

    estimators = {target.id: HarmEstimator(ship, target, loaded, index) for target in found}
    harms = {
        Fire(target.id, aim): estimators[target.id].harm_with(
            aim, side, hexes, rakes(ship.position, target.position)
        )
        for target in found
        for aim in Aim
    }
    best = max(harms, key=harms.__getitem__)
    can_wait = hexes > FIGHTING_RANGE and _may_come_closer(view, ship, view.sea.ships[best.target])
    worth_keeping = estimators[best.target].first_broadside_bonus(side) if can_wait else 0
    return best if harms[best] > worth_keeping else None


def _may_come_closer(view: View, ship: Ship, target: Ship) -> bool:
    under_way = any(any(view.particulars[each.id].allowances) for each in (ship, target))
    return under_way and view.turn < view.sea.options.turn_limit


def _wants_round_shot(ship: Ship, side: Broadside, target: Ship, index: SeaIndex) -> bool:
    """Return whether to discard a load that falls short, for round shot that would hit.

    The load is kept while she can lay herself alongside.
    """
    hexes = ship.position.range_to(target.position)
    can_close = target.lies_still and not ship.lies_still and not ship.dismasted
    return not can_close and HarmEstimator(ship, target, ROUND_SHOT, index).harm(side, hexes) > 0


def side_to_load(view: View, ship: Ship, firing: Collection[Broadside]) -> Broadside | None:
    """Return the empty side to load, if any: one that is firing, and then the heavier."""
    empty = loadable_sides(view.secrets[ship.id].loads, firing)
    return max(empty, key=lambda side: (side in firing, ship.batteries[side].squares), default=None)


def choose_load(
    view: View, ship: Ship, firing: Collection[Broadside], index: SeaIndex
) -> Load | None:
    """Return the side to load and the shot for it, or None if no side will be empty."""
    if not (side := side_to_load(view, ship, firing)):
        return None
    enemy = nearest_enemy(view, ship)
    return Load(side, _best_shot(view, ship, side, enemy, index) if enemy else Ammo.ROUND)


def _best_shot(view: View, ship: Ship, side: Broadside, enemy: Ship, index: SeaIndex) -> Ammo:
    """Return the shot that does most for each turn of loading, at the ranges to be expected."""
    stays = enemy.id in ship.fast_to or (ship.lies_still and enemy.lies_still)
    ranges = (ship.position.range_to(enemy.position),) if stays else _RANGES_AFTER_A_MOVE

    def worth(ammo: Ammo) -> float:
        estimator = HarmEstimator(ship, enemy, {side: ammo}, index)
        return fmean(estimator.harm(side, hexes) for hexes in ranges) / TURNS_TO_LOAD[ammo]

    barred = set(view.choices[ship.id].barred_ammo)
    if any(party.target == enemy.id for party in ship.parties):
        barred.add(Ammo.GRAPE)  # Either the melee will be over by then, or it will forbid grape.
    return max((ammo for ammo in Ammo if ammo not in barred), key=worth)
