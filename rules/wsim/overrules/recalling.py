"""Orders that an overrule has spoiled are dropped, and asked for again."""

from collections.abc import Iterator

from rules.core.audience import Audience
from rules.core.refusals import Illegal
from rules.wsim import rulebook
from rules.wsim.anchors import anchor_restriction
from rules.wsim.events import Recalled
from rules.wsim.fleet_plots import runs_of
from rules.wsim.orders import Action
from rules.wsim.preview.actions import preview_action, preview_with_plot
from rules.wsim.preview.plots import follow_restriction, preview_plot
from rules.wsim.sailing import full_sail_restriction
from rules.wsim.sea import Lookout
from rules.wsim.ship import Ship
from rules.wsim.state import Phase, Secrets, State
from rules.wsim.terms import Sail
from rules.wsim.turn import taking_part, wait_for
from rules.wsim.view import View, known_to


def review_orders(before: State, state: State, in_public: bool) -> list[Recalled]:
    """Work out afresh whom the step waits for."""
    sealed = {ship.id for ship in taking_part(before, before.phase)} - set(before.awaited)
    spoiled = set(_spoiled(before, state))
    carried = {ship for ship in spoiled if _has_carried_orders(state.secrets[ship], state.phase)}
    for ship_id in spoiled:
        _drop(state.secrets[ship_id], state.phase)

    if state.phase is Phase.GRAPPLE:
        _forget_full_sail(state)

    wait_for(state, state.phase)
    again = [ship for ship in state.awaited if ship in (sealed & spoiled) | carried]
    state.awaited = [ship for ship in state.awaited if ship not in sealed - spoiled]
    newly_asked = [ship for ship in state.awaited if ship not in before.awaited]
    state.asked_quietly = [*before.asked_quietly, *([] if in_public else newly_asked)]
    return [_recalled(state.sea.ships[ship]) for ship in again]


def _has_carried_orders(orders: Secrets, phase: Phase) -> bool:
    """Return whether she has orders for the action step, even if only those of her plot."""
    return phase is Phase.ACTION and orders.action not in (None, Action())


def _spoiled(before: State, state: State) -> Iterator[str]:
    if state.in_lobby:
        return
    if state.phase is Phase.PLOT:
        yield from _lose_leaders(state)

    was = Lookout(before.sea)
    for side in state.sea.sides:
        view = known_to(state, Audience(side.id))
        lookout = Lookout(view.sea)
        for ship in (view.sea.ships[key] for key in view.secrets):
            if _is_spoiled(ship, view, lookout, was):
                yield ship.id


def _is_spoiled(ship: Ship, view: View, lookout: Lookout, was: Lookout) -> bool:
    """Only by this ruling: tidying anything else would show that a secret one was made."""
    old = was.sea.ships.get(ship.id)
    if not old or (old.side, old.position) != (ship.side, ship.position):
        return True
    if view.step == Phase.GRAPPLE:
        return _neighbours(old, was) != _neighbours(ship, lookout)
    if not ship.able and (old.able or not ship.held_hulk):
        return old.resists
    return not _orders_hold(ship, view, lookout)


def _neighbours(ship: Ship, lookout: Lookout) -> list[str]:
    return [other.id for other in lookout.alongside(ship)]


def _lose_leaders(state: State) -> Iterator[str]:
    for ship_id, orders in state.secrets.items():
        ship = state.sea.ships[ship_id]
        if orders.leader and (not ship.able or follow_restriction(ship, orders.leader, state.sea)):
            orders.leader = None
            yield ship_id


def _orders_hold(ship: Ship, view: View, lookout: Lookout) -> bool:
    """Judged on her side's view, as they were when they were sealed."""
    orders = view.secrets[ship.id]
    if orders.anchor and anchor_restriction(ship, orders.anchor, view.sea):
        return False

    try:
        if view.step == Phase.ACTION:
            preview_action(ship, orders.loads, orders.action or Action(), lookout)
        elif orders.plot is not None:
            run = runs_of(view.secrets, lookout)[ship.id]
            preview_plot(ship, orders, run, lookout)
            preview_with_plot(ship, orders, run, lookout)
    except Illegal:
        return False
    return True


def _forget_full_sail(state: State) -> None:
    """An order that went with the plot would otherwise stand as a default that is refused."""
    for ship_id, orders in state.secrets.items():
        if orders.action and full_sail_restriction(state.sea.ships[ship_id], state.sea.wind):
            orders.action.sail = orders.action.sail and Sail.BATTLE


def _drop(orders: Secrets, phase: Phase) -> None:
    if phase is Phase.GRAPPLE:
        orders.intents = {}
    else:
        orders.plot, orders.anchor, orders.action = None, None, None


def _recalled(ship: Ship) -> Recalled:
    return Recalled(
        text=f"{ship.name}'s sealed orders no longer hold. She needs new ones.",
        rule=rulebook.OVERRULING,
        secret_to=(ship.side,),
        ship=ship.id,
    )
