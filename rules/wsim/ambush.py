"""Gunfire when some ships are unseen: firing at will, masked shots, and giving oneself away."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.wsim import rulebook
from rules.wsim.choices import fire_at_will
from rules.wsim.events import Masked
from rules.wsim.fields import closest_in_field
from rules.wsim.orders import THE_SEA, Action
from rules.wsim.parties import with_parties
from rules.wsim.sea import Lookout
from rules.wsim.ship import Ship
from rules.wsim.sight import expose, in_plain_sight, sea_of, seen_by, touch
from rules.wsim.state import State
from rules.wsim.terms import Broadside


def break_cover(state: State, actions: dict[str, Action]) -> Iterator[Masked]:
    """Settle in `actions` which broadsides are really fired, and reveal the ships concerned."""
    sea, cover = state.sea, state.cover
    _choose_targets(state, actions)
    if not cover.conceals:
        return

    # So that a side still sees a ship that is taken from it.
    expose(cover, in_plain_sight(sea, cover))

    lookout = Lookout(sea)
    for ship_id, action in sorted(actions.items()):
        for side, order in sorted(action.fire.items()):
            if masks := _in_the_way(sea.ships[ship_id], side, order.target, lookout):
                actions[ship_id] = actions[ship_id].holding_fire(side)
                expose(cover, [ship_id, *(mask.id for mask in masks)])
                yield _masked(sea.ships[ship_id], side, masks[0])
            else:
                expose(cover, {ship_id, order.target} - {THE_SEA})
        for muster in action.parties or ():
            if muster.target:
                touch(sea, cover, (ship_id, muster.target))


def _choose_targets(state: State, actions: dict[str, Action]) -> None:
    """For the ships that fire at will, each on what her own side can see."""
    for ship_id, action in actions.items():
        if action.at_will:
            ship = with_parties(state.sea.ships[ship_id], action.parties or ())
            lookout = Lookout(sea_of(state.sea, seen_by(ship.side, state)))
            chosen = fire_at_will(ship, state.secrets[ship_id].loads, lookout)
            actions[ship_id] = replace(action, fire=chosen | action.fire)


def _in_the_way(ship: Ship, side: Broadside, target: str, lookout: Lookout) -> tuple[Ship, ...]:
    closest = None if target == THE_SEA else closest_in_field(ship, side, lookout)
    return closest.ships if closest and lookout.sea.ships[target] not in closest.ships else ()


def _masked(ship: Ship, side: Broadside, mask: Ship) -> Masked:
    return Masked(
        text=f"{ship.name} finds {mask.name} in the way of her {side} guns, and holds their fire.",
        rule=rulebook.UNSEEN_FIRE,
        ships=(ship.id, mask.id),
    )
