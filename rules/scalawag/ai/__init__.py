"""The computer's captains. Each sees only its own side's view."""

from random import Random

from rules.core.audience import Actor
from rules.core.contract import Command, Level
from rules.scalawag.ai import novice, random, skilled
from rules.scalawag.play.view import View

_CAPTAINS = {
    Level.RANDOM: random.choose_order,
    Level.NOVICE: novice.choose_order,
    Level.SKILLED: skilled.choose_order,
}


def captain(view: View, actor: Actor, level: Level, rng: Random) -> Command:
    """Return the order that the computer gives at a level, for an actor that is awaited."""
    return _CAPTAINS[level](view, actor, rng)
