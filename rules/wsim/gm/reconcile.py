"""Putting the game back into a state from which it can go on, after the GM has changed it.

Sealed orders that the change has made invalid are dropped, and asked for again.
"""

from collections.abc import Iterator

from rules.core.audience import SPECTATORS, Audience
from rules.core.dice import Dice
from rules.core.events import Event
from rules.core.refusals import Illegal
from rules.core.structs import clone
from rules.wsim.boarding.parties import stand_down
from rules.wsim.boarding.prizes import recall_idle_crews
from rules.wsim.model import citations
from rules.wsim.model.enums import Sail
from rules.wsim.model.events import Recalled
from rules.wsim.model.orders import Action
from rules.wsim.model.sea import SeaIndex
from rules.wsim.model.ship import Ship
from rules.wsim.model.state import Phase, Secrets, State
from rules.wsim.movement.anchors import anchor_restriction
from rules.wsim.movement.fleet import follow_restriction, runs_of
from rules.wsim.movement.fouling import forget_cleared_fouls
from rules.wsim.movement.speed import change_sail, full_sail_restriction
from rules.wsim.play.awaited import ships_awaited, wait_for
from rules.wsim.play.preview_actions import preview_action, preview_plotted_action
from rules.wsim.play.preview_plots import preview_plot
from rules.wsim.play.turn import resume_play
from rules.wsim.play.view import View, base_view
from rules.wsim.visibility.history import record_unseen
from rules.wsim.visibility.sight import mark_positions, sight_of
from rules.wsim.visibility.witnesses import address_events


def working_copy(before: State) -> State:
    """Return a copy of the state for an overrule to change.

    It first records what the overrule may take away: each side's post, and what it can see.
    """
    state = clone(before)
    for ship in state.sea.all_ships():
        state.first_posts.setdefault(ship.owner, (ship.prisoners or ship).post)
    if not state.in_lobby:
        mark_positions(state)
        record_unseen(state)
    return state


def reconcile(
    before: State, state: State, rulings: list[Event], dice: Dice, subject: str | None = None
) -> tuple[State, list[Event]]:
    """Apply an overrule's consequences, and return the state with all the events.

    The `subject` is the ship that was ruled on. The `rulings` already say if she came into sight.
    """
    if not state.cover.fog:
        state.cover.exposed, state.cover.last_seen = [], {}

    was, now = sight_of(before), sight_of(state)
    known = {name: was[name] - {subject} | (now[name] & {subject}) for name in now}
    events = [*rulings, *address_events(state, _apply_consequences(state), known)]

    in_public = subject is None or subject in was[SPECTATORS] | now[SPECTATORS]
    events += _review_orders(before, state, in_public)
    if not state.in_lobby:
        events += resume_play(state, dice)
    return state, events


def _apply_consequences(state: State) -> Iterator[Event]:
    recall_idle_crews(state.sea)
    stand_down(state.sea)
    forget_cleared_fouls(state)
    yield from change_sail(state.sea, {})


def _review_orders(before: State, state: State, in_public: bool) -> list[Recalled]:
    """Drop the orders that are now invalid, and work out afresh whom the step waits for."""
    sealed = {ship.id for ship in ships_awaited(before, before.phase)} - set(before.awaited)
    invalidated = set(_invalidated_ships(before, state))
    carried = {
        ship for ship in invalidated if _has_carried_orders(state.secrets[ship], state.phase)
    }
    for ship_id in invalidated:
        _drop_orders(state.secrets[ship_id], state.phase)

    if state.phase is Phase.GRAPPLE:
        _cancel_full_sail(state)

    wait_for(state, state.phase)
    again = [ship for ship in state.awaited if ship in (sealed & invalidated) | carried]
    state.awaited = [ship for ship in state.awaited if ship not in sealed - invalidated]
    newly_asked = [ship for ship in state.awaited if ship not in before.awaited]
    state.asked_quietly = [*before.asked_quietly, *([] if in_public else newly_asked)]
    return [_recalled_event(state.sea.ships[ship]) for ship in again]


def _has_carried_orders(orders: Secrets, phase: Phase) -> bool:
    """Return whether she has orders for the action step, even if only those of her plot."""
    return phase is Phase.ACTION and orders.action not in (None, Action())


def _invalidated_ships(before: State, state: State) -> Iterator[str]:
    if state.in_lobby:
        return
    if state.phase is Phase.PLOT:
        yield from _drop_invalid_leaders(state)

    was = SeaIndex(before.sea)
    for side in state.sea.sides:
        view = base_view(state, Audience(side.id))
        index = SeaIndex(view.sea)
        for ship in (view.sea.ships[key] for key in view.secrets):
            if _is_invalidated(ship, view, index, was):
                yield ship.id


def _is_invalidated(ship: Ship, view: View, index: SeaIndex, was: SeaIndex) -> bool:
    """Return whether this ruling, and not something earlier, has made her orders invalid.

    Tidying up anything else would show that a secret ruling was made.
    """
    old = was.sea.ships.get(ship.id)
    if not old or (old.side, old.position) != (ship.side, ship.position):
        return True
    if view.step == Phase.GRAPPLE:
        return _neighbours(old, was) != _neighbours(ship, index)
    if not ship.able and (old.able or not ship.held_hulk):
        return old.resists
    return not _are_orders_legal(ship, view, index)


def _neighbours(ship: Ship, index: SeaIndex) -> list[str]:
    return [other.id for other in index.alongside(ship)]


def _drop_invalid_leaders(state: State) -> Iterator[str]:
    """Cancel each order to follow that is no longer legal, and yield the follower's id."""
    for ship_id, orders in state.secrets.items():
        ship = state.sea.ships[ship_id]
        if orders.leader and (not ship.able or follow_restriction(ship, orders.leader, state.sea)):
            orders.leader = None
            yield ship_id


def _are_orders_legal(ship: Ship, view: View, index: SeaIndex) -> bool:
    """Return whether her orders are legal on her side's view, as they were when sealed."""
    orders = view.secrets[ship.id]
    if orders.anchor and anchor_restriction(ship, orders.anchor, view.sea):
        return False

    try:
        if view.step == Phase.ACTION:
            preview_action(ship, orders.loads, orders.action or Action(), index)
        elif orders.plot is not None:
            run = runs_of(view.secrets, index)[ship.id]
            preview_plot(ship, orders, run, index)
            preview_plotted_action(ship, orders, run, index)
    except Illegal:
        return False
    return True


def _cancel_full_sail(state: State) -> None:
    """Change sail orders to battle sail for each ship that cannot now carry full sail.

    An order that went with the plot would otherwise stand as a default that is refused.
    """
    for ship_id, orders in state.secrets.items():
        if orders.action and full_sail_restriction(state.sea.ships[ship_id], state.sea.wind):
            orders.action.sail = orders.action.sail and Sail.BATTLE


def _drop_orders(orders: Secrets, phase: Phase) -> None:
    if phase is Phase.GRAPPLE:
        orders.intents = {}
    else:
        orders.plot, orders.anchor, orders.action = None, None, None


def _recalled_event(ship: Ship) -> Recalled:
    return Recalled(
        text=f"{ship.name}'s sealed orders no longer hold. She needs new ones.",
        rule=citations.OVERRULING,
        secret_to=(ship.side,),
        ship=ship.id,
    )
