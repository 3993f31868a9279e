"""Fouled rigging: locking two ships together, and rolling to clear them."""

from collections.abc import Iterator

from rules.core.dice import Dice, Roll
from rules.core.events import Event
from rules.wsim.model import citations
from rules.wsim.model.events import Unfouling
from rules.wsim.model.orders import KeepFouled, keep_fouls
from rules.wsim.model.ship import Ship
from rules.wsim.model.state import State
from rules.wsim.model.tables import Attempt


def foul(first: Ship, second: Ship) -> None:
    """Mark two ships as fouled with each other."""
    first.fouled = sorted({*first.fouled, second.id})
    second.fouled = sorted({*second.fouled, first.id})


def unfoul(state: State, dice: Dice) -> Iterator[Event]:
    """Roll for each foul that at least one of its two ships tries to clear."""
    ships = state.sea.ships
    pairs = sorted((s.id, other) for s in ships.values() for other in s.fouled if s.id < other)
    for first, second in pairs:
        pair = ships[first], ships[second]
        willing = [
            ship
            for ship, other in zip(pair, (second, first), strict=True)
            if ship.able and state.secrets[ship.id].tries_to_clear(other)
        ]
        if willing:
            yield _try_to_unfoul(*pair, willing, dice)


def forget_cleared_fouls(state: State) -> None:
    """Remove the fouls that have ended from each ship's order to keep some of her fouls."""
    for key, orders in state.secrets.items():
        if isinstance(orders.unfoul, KeepFouled):
            orders.unfoul = keep_fouls(orders.unfoul.keep, state.sea.ships[key].fouled)


def _try_to_unfoul(first: Ship, second: Ship, willing: list[Ship], dice: Dice) -> Unfouling:
    rolls: list[Roll] = [
        dice.roll("unfouling", ship.id, second.id if ship is first else first.id)
        for ship in willing
    ]
    freed = any(Attempt.UNFOUL.succeeds(roll.face) for roll in rolls)
    if freed:
        first.fouled.remove(second.id)
        second.fouled.remove(first.id)

    outcome = "clear their rigging, and are free" if freed else "are still fouled"
    return Unfouling(
        text=f"{first.name} and {second.name} {outcome}.",
        rule=citations.FOULING,
        why=(f"Either ship frees both on a {Attempt.UNFOUL.needs}.",),
        rolls=tuple(rolls),
        ships=(first.id, second.id),
        freed=freed,
    )
