"""The computer captain. It is given a side's view, and so knows only what a player would.

It remembers nothing between orders. The chart and each ship's track are all its memory.
"""

from random import Random

from rules.core.audience import Actor
from rules.core.contract import Command, Level
from rules.voyage.captain import at_random, officers
from rules.voyage.captain.bridge import Bridge
from rules.voyage.commands.helm import ShipOrders
from rules.voyage.commands.orders import Steer
from rules.voyage.view import View


def captain(view: View, actor: Actor, level: Level, rng: Random) -> Command:
    wishes = at_random.wishes if level is Level.RANDOM else officers.wishes
    bridges = [Bridge(view, actor, ship, level, rng) for ship in view.accounts[actor.side].afloat()]
    orders = {each.ship.id: each.lawful(wishes(each)) for each in bridges if each.is_asked}
    return Steer(orders={ship: given for ship, given in orders.items() if given != ShipOrders()})
