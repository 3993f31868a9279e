"""Loading: which sides can be loaded, with what, and how long it takes."""

from collections.abc import Collection, Iterator, Mapping, Set

from rules.core.events import Event
from rules.core.refusals import Restriction
from rules.wsim.gunnery.targets import idle_guns_restriction
from rules.wsim.model import citations
from rules.wsim.model.enums import Ammo, Broadside
from rules.wsim.model.events import Loaded
from rules.wsim.model.orders import Action, Load
from rules.wsim.model.sea import Sea
from rules.wsim.model.ship import Charge, Loads, Ship
from rules.wsim.model.state import State
from rules.wsim.model.tables import TURNS_TO_LOAD


def ammo_restriction(ship: Ship, ammo: Ammo, sea: Sea) -> Restriction | None:
    """Return why she cannot load that kind of shot, if she cannot."""
    if ammo is Ammo.CHAIN and ship.owner in sea.no_chain_shot:
        return Restriction(f"{ship.name} carries no chain shot in this scenario.", citations.SHOT)
    return None


def empty_guns_restriction(ship: Ship, side: Broadside, charge: Charge) -> Restriction | None:
    """Return why that side cannot fire, if it is not loaded."""
    if charge.ready:
        return None
    return Restriction(f"{ship.name}'s {side} guns are not loaded.", citations.LOADING)


def loadable_sides(loads: Loads, firing: Collection[Broadside]) -> list[Broadside]:
    """Return the sides that will be empty once she has fired."""
    return [side for side in Broadside if side in firing or not loads[side].ready]


def load_restriction(
    ship: Ship, loads: Loads, load: Load, firing: Collection[Broadside]
) -> Restriction | None:
    """Return why she cannot load that side this turn, if she cannot."""
    if load.side not in loadable_sides(loads, firing):
        reason = f"{ship.name}'s {load.side} guns are loaded. Fire them, into the sea if need be."
        return Restriction(reason, citations.LOADING)
    return None


def usual_load(ship: Ship, loads: Loads, firing: Collection[Broadside]) -> Load | None:
    """Return the load that she makes with no order, if she has an empty side.

    She finishes what was begun, or else reloads an empty side, preferring one just fired.
    """
    empty = loadable_sides(loads, firing)
    if not empty:
        return None

    def urgency(side: Broadside) -> tuple[bool, int, bool]:
        return ship.batteries[side].squares > 0, loads[side].turns_loading, side in firing

    side = max(empty, key=urgency)
    return Load(side, loads[side].shot)


def loads_after_turn(loads: Loads, fired: Collection[Broadside], load: Load | None) -> Loads:
    """Return her loads at the end of the turn.

    Work on double shot is lost unless it goes on in the very next turn.
    """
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


def load_guns(state: State, actions: Mapping[str, Action], loaders: Set[str]) -> Iterator[Event]:
    """Empty the guns that were fired, and carry out each ship's loading.

    Only the `loaders` can load, since only they had hands at the guns all turn.
    """
    for ship_id, action in sorted(actions.items()):
        ship, secrets = state.sea.ships[ship_id], state.secrets[ship_id]
        ordered = action.load or usual_load(ship, secrets.loads, action.fire)
        can_load = ship_id in loaders and ship.able and not idle_guns_restriction(ship)
        load = ordered if can_load else None
        secrets.loads = loads_after_turn(secrets.loads, action.fire, load)
        if load:
            yield _loaded_event(ship, load.side, secrets.loads[load.side])


def _loaded_event(ship: Ship, side: Broadside, charge: Charge) -> Loaded:
    verb = "loads" if charge.ready else "begins to load"
    return Loaded(
        text=f"{ship.name} {verb} {charge.shot} shot to {side}.",
        rule=citations.LOADING,
        secret_to=(ship.side,),
        ship=ship.id,
        side=side,
        ammo=charge.shot,
        ready=charge.ready,
    )
