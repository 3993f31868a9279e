"""The computer's captains. Each sees only its own side's view."""

from random import Random

from rules.core.audience import Actor
from rules.core.contract import Command, Level
from rules.scalawag.captain import novice, skilled
from rules.scalawag.captain.at_random import at_random
from rules.scalawag.captain.choosing import strongest_fleet
from rules.scalawag.captain.volleys import best_volley
from rules.scalawag.orders import Bring
from rules.scalawag.prompts import next_to_move, prompt
from rules.scalawag.state import Phase
from rules.scalawag.view import View


def captain(view: View, actor: Actor, level: Level, rng: Random) -> Command:
    if level is Level.RANDOM:
        return at_random(view, actor, rng)
    if view.phase is Phase.MOVEMENT:
        best_move = skilled.best_move if level is Level.SKILLED else novice.best_move
        return best_move(view, next_to_move(view), rng)

    asked = prompt(view, actor)
    assert asked is not None, "A captain is called on only when awaited."
    if level is Level.NOVICE:
        return asked.default
    if isinstance(asked.default, Bring):
        station = view.stations[actor.side]
        ships = strongest_fleet(station, view.options) or asked.default.ships
        return Bring(captain=asked.default.captain, ships=ships)
    return best_volley(view)
