"""The computer captains. Each sees only its own side's view.

The novice and the skilled captain share their code, and differ where it asks
`Situation.is_skilled`. `steering` chooses their move.
"""

from random import Random

from rules.core.audience import Actor
from rules.core.contract import Command, Level
from rules.skirmish.ai import duties, steering
from rules.skirmish.ai.random import random_command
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
        return random_command(view, actor, rng)

    situation = Situation.of(view, ship, level)
    return (
        duties.new_job(situation, actor)
        or duties.move_to_get_free(situation)
        or steering.best_move(situation, rng)
    )
