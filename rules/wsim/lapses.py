"""Sealed orders that cannot be carried out when their time comes.

A transfer that went with the plot may find its friend gone. A stored game may also hold an order
that was sealed under an earlier version of the rules.
"""

from msgspec.structs import replace

from rules.core.events import Event
from rules.wsim import rulebook
from rules.wsim.events import HeldFire, Stayed
from rules.wsim.gunnery import shot_restriction
from rules.wsim.loading import Loads
from rules.wsim.orders import THE_SEA, Action, Muster
from rules.wsim.parties import muster_restriction, usual_musters, with_parties
from rules.wsim.sea import Sea
from rules.wsim.ship import Ship
from rules.wsim.targets import shot_at


def without_lapsed(
    ship: Ship, loads: Loads, action: Action, sea: Sea
) -> tuple[Action, list[Event]]:
    """Return the orders that still hold, and what her side is told of the rest."""
    secret = (ship.side,)
    musters, events = _standing_musters(ship, action, sea)
    if events:
        action = replace(action, parties=musters)

    for side, order in action.fire.items():
        if order.target == THE_SEA:
            continue
        shot = shot_at(ship, side, sea.ships[order.target], order.aim, loads[side].shot, sea)
        if bar := shot_restriction(shot):
            action = action.holding_fire(side)
            text = f"{ship.name} holds her {side} fire. {bar.reason}"
            events.append(HeldFire(text=text, rule=bar.rule, secret_to=secret, ship=ship.id))
    return action, events


def carried_over(ship: Ship, plotted: Action, sea: Sea) -> tuple[Action, list[Event]]:
    """Return what stands of her plot's orders in an action step, and what her side is told.

    Her sail stands. So does each transfer that can still go, with the usual defence behind it.
    """
    going, events = _standing_musters(ship, plotted, sea)
    parties = [*going, *usual_musters(with_parties(ship, going), sea)] if going else None
    return Action(sail=plotted.sail if ship.able else None, parties=parties), events


def _standing_musters(ship: Ship, action: Action, sea: Sea) -> tuple[list[Muster], list[Event]]:
    """Return the parties that she can still form, and a secret notice of each that she cannot."""
    kept: list[Muster] = []
    events: list[Event] = []
    for muster in action.parties or ():
        if bar := muster_restriction(ship, [*kept, muster], sea):
            text = f"The men that {ship.name} was to send stay aboard. {bar.reason}"
            secret = (ship.side,)
            events.append(Stayed(text=text, rule=rulebook.PARTIES, secret_to=secret, ship=ship.id))
        else:
            kept.append(muster)
    return kept, events
