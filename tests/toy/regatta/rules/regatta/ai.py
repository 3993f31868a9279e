"""The computer captain, and its advice."""

from random import Random

from rules.core.audience import Actor
from rules.core.contract import Command, Level
from rules.regatta.model.orders import Sail
from rules.regatta.play.view import View


def captain(view: View, actor: Actor, level: Level, rng: Random) -> Sail:
    """Return the computer's order, which is to press while she can. At random, it may not."""
    is_willing = level is not Level.RANDOM or rng.random() < 0.5
    return Sail(press=is_willing and bool(view.boats[actor.side].spars))


def explain(view: View, actor: Actor, command: Command) -> str:
    """Return the reason for an advised order."""
    return "Press while she has a spar: one is worth nothing past the line."
