"""What is in the guns, and how it gets there."""

from collections.abc import Collection

from msgspec import Struct

from rules.core.refusals import Restriction
from rules.wsim import rulebook
from rules.wsim.orders import Load
from rules.wsim.sea import Sea
from rules.wsim.ship import Ship
from rules.wsim.tables import TURNS_TO_LOAD
from rules.wsim.terms import Ammo, Broadside


class Charge(Struct, frozen=True):
    """One side's load. An empty side remembers the shot that it last held."""

    shot: Ammo = Ammo.ROUND
    ready: bool = True
    turns_loading: int = 0


Loads = dict[Broadside, Charge]


def ammo_restriction(ship: Ship, ammo: Ammo, sea: Sea) -> Restriction | None:
    if ammo is Ammo.CHAIN and ship.owner in sea.no_chain_shot:
        return Restriction(f"{ship.name} carries no chain shot in this scenario.", rulebook.SHOT)
    return None


def loadable(loads: Loads, firing: Collection[Broadside]) -> list[Broadside]:
    """The sides that will be empty once she has fired."""
    return [side for side in Broadside if side in firing or not loads[side].ready]


def load_restriction(
    ship: Ship, loads: Loads, load: Load, firing: Collection[Broadside]
) -> Restriction | None:
    if load.side not in loadable(loads, firing):
        reason = f"{ship.name}'s {load.side} guns are loaded. Fire them, into the sea if need be."
        return Restriction(reason, rulebook.LOADING)
    return None


def usual_load(ship: Ship, loads: Loads, firing: Collection[Broadside]) -> Load | None:
    """Finish what was begun, or else reload an empty side: one just fired, for choice."""
    empty = loadable(loads, firing)
    if not empty:
        return None

    def urgency(side: Broadside) -> tuple[bool, int, bool]:
        return ship.batteries[side].squares > 0, loads[side].turns_loading, side in firing

    side = max(empty, key=urgency)
    return Load(side, loads[side].shot)


def reloaded(loads: Loads, fired: Collection[Broadside], load: Load | None) -> Loads:
    """The loads at the end of the turn. Work on double shot is lost unless it goes straight on."""
    after = {
        side: charge if charge.ready and side not in fired else Charge(charge.shot, ready=False)
        for side, charge in loads.items()
    }
    if load:
        begun = loads[load.side]
        turns = 1 + (begun.turns_loading if begun.shot is load.shot else 0)
        done = turns >= TURNS_TO_LOAD[load.shot]
        after[load.side] = Charge(load.shot, ready=done, turns_loading=0 if done else turns)
    return after
