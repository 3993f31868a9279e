"""Gunfire when some ships are unseen: firing at will, masked shots, and giving oneself away."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.wsim.boarding.parties import with_parties
from rules.wsim.gunnery.targets import closest_in_field
from rules.wsim.model import citations
from rules.wsim.model.enums import Broadside
from rules.wsim.model.events import Masked
from rules.wsim.model.orders import THE_SEA, Action
from rules.wsim.model.sea import SeaIndex
from rules.wsim.model.ship import Ship
from rules.wsim.model.state import State
from rules.wsim.play.choices import fire_at_will
from rules.wsim.visibility.sight import (
    expose,
    in_plain_sight,
    reveal_on_contact,
    sea_with_only,
    seen_by,
)


def resolve_hidden_fire(state: State, actions: dict[str, Action]) -> Iterator[Masked]:
    """Decide in `actions` which broadsides are really fired, and reveal the ships concerned."""
    sea, cover = state.sea, state.cover
    _choose_targets(state, actions)
    if not cover.conceals:
        return

    # Exposing them lets a side go on seeing a ship that is taken from it.
    expose(cover, in_plain_sight(sea, cover))

    index = SeaIndex(sea)
    for ship_id, action in sorted(actions.items()):
        for side, order in sorted(action.fire.items()):
            if masks := _masking_ships(sea.ships[ship_id], side, order.target, index):
                actions[ship_id] = actions[ship_id].holding_fire(side)
                expose(cover, [ship_id, *(mask.id for mask in masks)])
                yield _masked_event(sea.ships[ship_id], side, masks[0])
            else:
                expose(cover, {ship_id, order.target} - {THE_SEA})
        for muster in action.parties or ():
            if muster.target:
                reveal_on_contact(sea, cover, (ship_id, muster.target))


def _choose_targets(state: State, actions: dict[str, Action]) -> None:
    """Choose targets for each ship that fires at will, from what her own side can see."""
    for ship_id, action in actions.items():
        if action.at_will:
            ship = with_parties(state.sea.ships[ship_id], action.parties or ())
            index = SeaIndex(sea_with_only(state.sea, seen_by(ship.side, state)))
            chosen = fire_at_will(ship, state.secrets[ship_id].loads, index)
            actions[ship_id] = replace(action, fire=chosen | action.fire)


def _masking_ships(ship: Ship, side: Broadside, target: str, index: SeaIndex) -> tuple[Ship, ...]:
    """Return the closer ships that are in the way of her shot at the target."""
    closest = None if target == THE_SEA else closest_in_field(ship, side, index)
    return closest.ships if closest and index.sea.ships[target] not in closest.ships else ()


def _masked_event(ship: Ship, side: Broadside, mask: Ship) -> Masked:
    return Masked(
        text=f"{ship.name} finds {mask.name} in the way of her {side} guns, and holds their fire.",
        rule=citations.UNSEEN_FIRE,
        ships=(ship.id, mask.id),
    )
