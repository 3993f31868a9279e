"""Sealed orders that cannot be carried out when their time comes.

A transfer that went with the plot may find its friend gone. A stored game may also hold an order
that was sealed under an earlier version of the rules.
"""

from msgspec.structs import replace

from rules.core.events import Event
from rules.wsim import rulebook
from rules.wsim.events import HeldFire, Stayed
from rules.wsim.gunnery import shot_bar
from rules.wsim.loading import Loads
from rules.wsim.orders import THE_SEA, Action
from rules.wsim.parties import muster_bar
from rules.wsim.sea import Sea
from rules.wsim.ship import Ship
from rules.wsim.targets import shot_at


def without_lapsed(
    ship: Ship, loads: Loads, action: Action, sea: Sea
) -> tuple[Action, list[Event]]:
    """Return the orders that still hold, and what her side is told of the rest."""
    events: list[Event] = []
    secret = (ship.side,)

    for muster in action.parties or ():
        if bar := muster_bar(ship, [muster], sea):
            kept = [other for other in action.parties or () if other is not muster]
            action = replace(action, parties=kept)
            text = f"The men that {ship.name} was to send stay aboard. {bar.reason}"
            events.append(Stayed(text=text, rule=rulebook.PARTIES, secret_to=secret, ship=ship.id))

    for side, order in action.fire.items():
        if order.target == THE_SEA:
            continue
        shot = shot_at(ship, side, sea.ships[order.target], order.aim, loads[side].shot, sea)
        if bar := shot_bar(shot):
            action = action.holding_fire(side)
            text = f"{ship.name} holds her {side} fire. {bar.reason}"
            events.append(HeldFire(text=text, rule=bar.rule, secret_to=secret, ship=ship.id))
    return action, events
