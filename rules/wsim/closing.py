"""The work that closes a turn: loading, and setting or taking in sail."""

from collections.abc import Iterator, Mapping, Set

from rules.core.events import Event
from rules.wsim import rulebook
from rules.wsim.events import Loaded, SailChanged
from rules.wsim.loading import Charge, reloaded, usual_load
from rules.wsim.orders import Action
from rules.wsim.sailing import full_sail_restriction
from rules.wsim.sea import Sea
from rules.wsim.ship import Ship
from rules.wsim.state import State
from rules.wsim.targets import idle_guns_restriction
from rules.wsim.terms import Broadside, Sail


def load_guns(state: State, actions: Mapping[str, Action], loaders: Set[str]) -> Iterator[Event]:
    """Guns that were fired are emptied. Only the `loaders` had hands at the guns all turn."""
    for ship_id, action in sorted(actions.items()):
        ship, secrets = state.sea.ships[ship_id], state.secrets[ship_id]
        ordered = action.load or usual_load(ship, secrets.loads, action.fire)
        load = (
            ordered
            if ship_id in loaders and ship.able and not idle_guns_restriction(ship)
            else None
        )
        secrets.loads = reloaded(secrets.loads, action.fire, load)
        if load:
            yield _loaded(ship, load.side, secrets.loads[load.side])


def _loaded(ship: Ship, side: Broadside, charge: Charge) -> Loaded:
    verb = "loads" if charge.ready else "begins to load"
    return Loaded(
        text=f"{ship.name} {verb} {charge.shot} shot to {side}.",
        rule=rulebook.LOADING,
        secret_to=(ship.side,),
        ship=ship.id,
        side=side,
        ammo=charge.shot,
        ready=charge.ready,
    )


def change_sail(sea: Sea, actions: Mapping[str, Action]) -> Iterator[Event]:
    """Carry out sail orders, and take in any full sail that a ship can no longer carry."""
    for ship_id, ship in sorted(sea.ships.items()):
        ordered = actions[ship_id].sail if ship_id in actions and ship.able else None
        bar = full_sail_restriction(ship, sea.wind)
        sail = Sail.BATTLE if bar else ordered or ship.sail
        if sail is not ship.sail:
            ship.sail = sail
            deed = "sets full sail" if sail is Sail.FULL else "shortens to battle sail"
            yield SailChanged(
                text=f"{ship.name} {deed}.",
                rule=rulebook.FULL_SAIL,
                why=(bar.reason,) if bar else (),
                ship=ship.id,
                sail=sail,
            )
