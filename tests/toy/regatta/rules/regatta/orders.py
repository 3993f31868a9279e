"""The one order: when it is asked for, whether it is legal, and how the computer chooses it."""

from random import Random

from msgspec import Struct

from rules.core.audience import Actor
from rules.core.contract import Command, Level, Prompt
from rules.core.refusals import Illegal
from rules.regatta import rulebook
from rules.regatta.state import View


class Sail(Command, tag="sail"):
    press: bool = False


class Reach(Struct):
    most: int


def prompt(view: View, actor: Actor) -> Prompt | None:
    is_awaited = actor.posts.intersection(view.awaited)
    return Prompt("Sail easy, or press her.", Sail()) if is_awaited else None


def preview(view: View, actor: Actor, command: Command) -> Reach:
    assert isinstance(command, Sail)
    if actor.side not in actor.posts:
        raise Illegal("You do not command that boat.", rulebook.SAILING)
    if command.press and not view.boats[actor.side].spars:
        raise Illegal("She has no spar to spare.", rulebook.PRESSING)
    return Reach(most=12 if command.press else 6)


def captain(view: View, actor: Actor, level: Level, rng: Random) -> Sail:
    is_willing = level is not Level.RANDOM or rng.random() < 0.5
    return Sail(press=is_willing and bool(view.boats[actor.side].spars))


def explain(view: View, actor: Actor, command: Command) -> str:
    return "Press while she has a spar: one is worth nothing past the line."
