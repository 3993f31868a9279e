"""The computer captain. It is given a side's view, and so knows only what a player would."""

from random import Random

from rules.core.audience import Actor
from rules.core.contract import Command, Level
from rules.wsim.captain import at_random, boarding, fighting, novice, steering
from rules.wsim.orders import Plot
from rules.wsim.preview import ships_of
from rules.wsim.state import Phase
from rules.wsim.view import View


def captain(view: View, actor: Actor, level: Level, rng: Random) -> Command:
    ships = ships_of(view, actor)
    if level is Level.RANDOM:
        return at_random.command(view, ships, rng)

    skilled = level is Level.SKILLED
    if view.step == Phase.PLOT:
        plot = steering.plot if skilled else novice.plot
        return plot(view, ships, rng) if ships else Plot(plots={})
    if view.step == Phase.GRAPPLE:
        return (boarding.grapple if skilled else novice.grapple)(view, ships)
    return (fighting.act if skilled else novice.act)(view, ships)
