"""The computer captains. Each sees only its own side's view.

The novice and the skilled captain share `skilled`, and differ where the code asks
`Situation.is_skilled`.
"""

from random import Random

from rules.core.audience import Actor
from rules.core.contract import Command, Level
from rules.skirmish.ai import random, skilled
from rules.skirmish.ai.situation import Situation
from rules.skirmish.play.prompts import prompt
from rules.skirmish.play.view import View


def captain(view: View, actor: Actor, level: Level, rng: Random) -> Command:
    """Return the command that a computer captain of this level gives."""
    ship = view.ours.get(view.acting or "")
    if ship is None or ship.post not in actor.posts:
        asked = prompt(view, actor)
        assert asked is not None, "A captain is called on only when awaited."
        return asked.default
    if level is Level.RANDOM:
        return random.choose_order(view, actor, rng)
    return skilled.choose_order(Situation.of(view, ship, level), actor, rng)
