"""Whether an order is legal, and what it would do."""

from msgspec import Struct

from rules.core.audience import Actor
from rules.core.contract import Command
from rules.core.refusals import Illegal
from rules.regatta.model import citations
from rules.regatta.model.orders import Sail
from rules.regatta.play.view import View


class Reach(Struct):
    """The most cables that an order could make."""

    most: int


def preview(view: View, actor: Actor, command: Command) -> Reach:
    """Return how far an order could take a boat, or raise `Illegal`."""
    assert isinstance(command, Sail)
    if actor.side not in actor.posts:
        raise Illegal("You do not command that boat.", citations.SAILING)
    if command.press and not view.boats[actor.side].spars:
        raise Illegal("She has no spar to spare.", citations.PRESSING)
    return Reach(most=12 if command.press else 6)
