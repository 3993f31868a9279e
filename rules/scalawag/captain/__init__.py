"""The computer's captains. Each sees only its own side's view."""

from random import Random

from rules.core.audience import Actor
from rules.core.contract import Command, Level
from rules.scalawag.captain.at_random import at_random
from rules.scalawag.view import View


def captain(view: View, actor: Actor, level: Level, rng: Random) -> Command:
    return at_random(view, actor, rng)
