"""The skilled captain's shots. Each round goes where it does most towards a sinking."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rules.scalawag.ai.ammunition import ammo_prices
from rules.scalawag.ai.targets import enemies_of, target_priorities
from rules.scalawag.gunnery.targets import Battery
from rules.scalawag.model.enums import Ammo
from rules.scalawag.model.orders import Fire, Shot
from rules.scalawag.model.ship import Ship
from rules.scalawag.play.prompts import has_rounds_to_spare, targets_of
from rules.scalawag.play.view import View

SINKING_PRIORITY = 0.01
"""The priority of a ship that is already sinking. Damage to her only helps to break a tie."""


class _Candidate(NamedTuple):
    """A shot that could be fired, and what it is worth."""

    worth: float
    shot: Shot


def best_volley(view: View) -> Fire:
    """Return the next volley: one ship's, since what it dooms changes where the rest fire."""
    laid = (best_shots(view, view.sheets[key], each) for key, each in view.batteries.items())
    volleys = [shots for shots in laid if shots]
    if len(volleys) > 1 or (volleys and len(targets_of(view)) > 1):
        return Fire(shots=tuple(volleys[0]), more=True)
    return Fire(shots=tuple(shot for volley in volleys for shot in volley))


def best_shots(view: View, ship: Ship, batteries: list[Battery]) -> list[Shot]:
    """Return the shots that a ship should fire from some batteries, the most valuable first."""
    priority, prices = target_priorities(view, enemies_of(view, ship)), ammo_prices(view, ship)
    if has_rounds_to_spare(view, ship):
        priority |= dict.fromkeys(view.sinking, SINKING_PRIORITY)
    offers = (
        offer for battery in batteries for offer in _candidates(ship, battery, priority, prices)
    )

    magazine, shots = dict(ship.magazine), dict[int, Shot]()
    for _, shot in sorted(offers, key=lambda offer: -offer.worth):
        is_stocked = view.options.unlimited_ammunition or magazine[shot.ammo] > 0
        if is_stocked and shot.weapon not in shots:
            magazine[shot.ammo] -= 1
            shots[shot.weapon] = shot
    return list(shots.values())


def _candidates(
    ship: Ship, battery: Battery, priority: Mapping[str, float], prices: Mapping[Ammo, float]
) -> Iterator[_Candidate]:
    """Yield each of a battery's shots that is worth more than the round that it spends."""
    for target, kinds in battery.shots.items():
        for ammo, odds in kinds.items():
            if target in priority and odds.expected > prices[ammo]:
                worth = (odds.expected - prices[ammo]) * priority[target]
                for number in battery.ready:
                    yield _Candidate(worth, Shot(ship.id, number, target, ammo))
