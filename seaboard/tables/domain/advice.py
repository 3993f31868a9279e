"""The skilled captain's order, offered to a player as a draft."""

from random import Random

from msgspec import Struct

from rules.core.audience import Audience
from rules.core.contract import Level
from seaboard.errors import Conflict, Forbidden
from seaboard.tables.domain.commands import as_message
from seaboard.tables.domain.permissions import require_playing
from seaboard.tables.domain.room import Seat
from seaboard.tables.domain.state import Plain, Table


class Advice(Struct):
    """A suggested order, ready to send, with the reason for it."""

    command: Plain
    why: str


def advise(table: Table, seat: Seat) -> Advice:
    """Return the order that the skilled captain would give for a seat.

    It uses only the side's view, even for a GM. Asking again gives the same advice.
    """
    scene, seat = table.scene, table.room.current(seat)
    if not seat.side:
        raise Forbidden("Advice is for a player with a side.")
    if not table.room.pace.advice:
        raise Forbidden("This table plays without advice.")
    require_playing(scene)

    audience, actor = Audience(seat.side), table.actor(seat.number, seat.side)
    view, step = scene.view(audience), scene.step(audience)
    if scene.game.prompt(view, actor) is None:
        raise Conflict("You have no order to give just now.")
    command = scene.game.captain(view, actor, Level.SKILLED, Random(step))
    return Advice(as_message(command, step), scene.game.explain(view, actor, command))
