"""The skilled captain's fire: each round where it does most towards a sinking."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rules.scalawag.aiming import Battery
from rules.scalawag.captain import stores
from rules.scalawag.captain.targets import enemies_of, priorities
from rules.scalawag.orders import Fire, Shot
from rules.scalawag.prompts import targets_of
from rules.scalawag.ship import Ship
from rules.scalawag.terms import Ammo
from rules.scalawag.thrift import has_rounds_to_spare
from rules.scalawag.view import View

SINKING_PRIORITY = 0.01
"""Damage to a ship that is already sinking counts only towards breaking a tie."""


class _Offer(NamedTuple):
    worth: float
    shot: Shot


def best_volley(view: View) -> Fire:
    """Return the next volley: one ship's, since what it dooms changes where the rest fire."""
    laid = (shots_of(view, view.sheets[key], each) for key, each in view.batteries.items())
    volleys = [shots for shots in laid if shots]
    if len(volleys) > 1 or (volleys and len(targets_of(view)) > 1):
        return Fire(shots=tuple(volleys[0]), more=True)
    return Fire(shots=tuple(shot for volley in volleys for shot in volley))


def shots_of(view: View, ship: Ship, batteries: list[Battery]) -> list[Shot]:
    """The most telling first."""
    priority, prices = priorities(view, enemies_of(view, ship)), stores.prices(view, ship)
    if has_rounds_to_spare(view, ship):
        priority |= dict.fromkeys(view.sinking, SINKING_PRIORITY)
    offers = (offer for battery in batteries for offer in _offers(ship, battery, priority, prices))

    magazine, shots = dict(ship.magazine), dict[int, Shot]()
    for _, shot in sorted(offers, key=lambda offer: -offer.worth):
        is_stocked = view.options.unlimited_ammunition or magazine[shot.ammo] > 0
        if is_stocked and shot.weapon not in shots:
            magazine[shot.ammo] -= 1
            shots[shot.weapon] = shot
    return list(shots.values())


def _offers(
    ship: Ship, battery: Battery, priority: Mapping[str, float], prices: Mapping[Ammo, float]
) -> Iterator[_Offer]:
    for target, kinds in battery.shots.items():
        for ammo, odds in kinds.items():
            if target in priority and odds.expected > prices[ammo]:
                worth = (odds.expected - prices[ammo]) * priority[target]
                yield from (_Offer(worth, Shot(ship.id, n, target, ammo)) for n in battery.ready)
