"""The computer captains. Each sees only its own side's view."""

from random import Random

from rules.core.audience import Actor
from rules.core.contract import Command, Level
from rules.skirmish.captain import duties, steering
from rules.skirmish.captain.at_random import at_random
from rules.skirmish.captain.bridge import Bridge
from rules.skirmish.prompts import prompt
from rules.skirmish.view import View


def captain(view: View, actor: Actor, level: Level, rng: Random) -> Command:
    ship = view.ours.get(view.acting or "")
    if ship is None or ship.post not in actor.posts:
        asked = prompt(view, actor)
        assert asked is not None, "A captain is called on only when awaited."
        return asked.default
    if level is Level.RANDOM:
        return at_random(view, actor, rng)

    bridge = Bridge.of(view, ship, level)
    return (
        duties.new_job(bridge, actor)
        or duties.getting_free(bridge)
        or steering.best_move(bridge, rng)
    )
