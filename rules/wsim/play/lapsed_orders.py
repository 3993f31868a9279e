"""Sealed orders that cannot be carried out when their time comes.

A transfer that went with the plot may find its friend gone. A stored game may also hold an order
that was sealed under an earlier version of the rules.
"""

from msgspec.structs import replace

from rules.core.events import Event
from rules.wsim.boarding.parties import muster_restriction, usual_musters, with_parties
from rules.wsim.gunnery.hits import shot_restriction
from rules.wsim.gunnery.targets import shot_at
from rules.wsim.model import citations
from rules.wsim.model.events import HeldFire, Stayed
from rules.wsim.model.orders import THE_SEA, Action, Muster
from rules.wsim.model.sea import Sea
from rules.wsim.model.ship import Ship
from rules.wsim.model.state import Secrets


def drop_lapsed_orders(ship: Ship, orders: Secrets, sea: Sea) -> tuple[Action, list[Event]]:
    """Return the orders that still hold, and secret events that tell her side of the rest."""
    action, loads, secret = orders.action or Action(), orders.loads, (ship.side,)
    musters, events = _valid_musters(ship, action, sea)
    if events:
        action = replace(action, parties=musters)

    for side, order in action.fire.items():
        if order.target == THE_SEA:
            continue
        shot = shot_at(ship, side, sea.ships[order.target], order.aim, loads[side].shot, sea)
        if restriction := shot_restriction(shot):
            action = action.holding_fire(side)
            text = f"{ship.name} holds her {side} fire. {restriction.reason}"
            held = HeldFire(text=text, rule=restriction.rule, secret_to=secret, ship=ship.id)
            events.append(held)
    return action, events


def carry_over_orders(ship: Ship, plotted: Action, sea: Sea) -> tuple[Action, list[Event]]:
    """Return what stands of her plot's orders in an action step, and events for the rest.

    Her sail stands. So does each transfer that can still go, with the usual defence behind it.
    """
    going, events = _valid_musters(ship, plotted, sea)
    parties = [*going, *usual_musters(with_parties(ship, going), sea)] if going else None
    return Action(sail=plotted.sail if ship.able else None, parties=parties), events


def _valid_musters(ship: Ship, action: Action, sea: Sea) -> tuple[list[Muster], list[Event]]:
    """Return the parties that she can still form, and a secret notice of each that she cannot."""
    valid: list[Muster] = []
    events: list[Event] = []
    for muster in action.parties or ():
        if restriction := muster_restriction(ship, [*valid, muster], sea):
            text = f"The men that {ship.name} was to send stay aboard. {restriction.reason}"
            secret = (ship.side,)
            events.append(Stayed(text=text, rule=citations.PARTIES, secret_to=secret, ship=ship.id))
        else:
            valid.append(muster)
    return valid, events
