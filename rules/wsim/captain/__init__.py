"""The computer captain. It is given a side's view, and so knows only what a player would."""

from random import Random

from rules.core.audience import Actor
from rules.core.contract import Command, Level
from rules.wsim.captain import at_random, boarding, fighting, steering
from rules.wsim.preview import ships_of
from rules.wsim.state import Phase
from rules.wsim.view import View


def captain(view: View, actor: Actor, level: Level, rng: Random) -> Command:
    ships = ships_of(view, actor)
    if level is Level.RANDOM:
        return at_random.command(view, ships, rng)
    if view.step == Phase.PLOT:
        return steering.plot(view, ships, level, rng)
    if view.step == Phase.GRAPPLE:
        return boarding.grapple(view, ships)
    return fighting.act(view, ships, level)
