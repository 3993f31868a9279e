"""The computer captain. It is given a side's view, and so knows only what a player would.

It remembers nothing between orders. The chart and each ship's track are all its memory.
"""

from random import Random

from rules.core.audience import Actor
from rules.core.contract import Command, Level
from rules.voyage.ai import random, skilled
from rules.voyage.ai.context import ShipContext
from rules.voyage.model.orders import ShipOrders
from rules.voyage.play.commands import Steer
from rules.voyage.play.view import View


def captain(view: View, actor: Actor, level: Level, rng: Random) -> Command:
    """Return the computer's orders for the posts that an actor holds."""
    propose = random.propose_orders if level is Level.RANDOM else skilled.propose_orders
    ships = view.accounts[actor.side].afloat()
    contexts = [ShipContext(view, actor, ship, level, rng) for ship in ships]
    orders = {each.ship.id: each.legal_orders(propose(each)) for each in contexts if each.is_asked}
    return Steer(orders={ship: given for ship, given in orders.items() if given != ShipOrders()})
