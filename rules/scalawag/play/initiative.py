"""The roll for initiative, which decides the order of the captains in a round."""

from collections.abc import Sequence

from msgspec import Struct

from rules.core.dice import Dice, Roll
from rules.core.events import Noted
from rules.scalawag.model import citations
from rules.scalawag.visibility.context import CommandContext


class Throw(Struct, frozen=True):
    """One player's roll of 2d6."""

    who: str
    rolls: tuple[Roll, ...]

    @property
    def total(self) -> int:
        return sum(roll.face for roll in self.rolls)


def roll_initiative(context: CommandContext) -> None:
    """Roll the round's order, and announce it.

    Captains with no ships roll too, so that the order gives away nothing of hidden ones.
    """
    state = context.state
    players = state.not_resigned(state.captains)
    state.order, throws = roll_order(players, context.dice)
    state.queue = list(state.order)

    names = {post: captain.name for post, captain in state.captains.items()}
    why = (
        f"{names[throw.who]} rolls {throw.total}{' to break a tie' if at >= len(players) else ''}."
        for at, throw in enumerate(throws)
    )
    text = f"The order is {', then '.join(names[post] for post in state.order)}."
    rolls = tuple(roll for throw in throws for roll in throw.rolls)
    context.emit(Noted(text=text, rule=citations.INITIATIVE, why=tuple(why), rolls=rolls))


def roll_order(players: Sequence[str], dice: Dice) -> tuple[list[str], list[Throw]]:
    """Return the players in order, lowest roll first, and every throw that was made.

    Players who tie roll again among themselves. Each tie is fully broken before the next.
    """
    thrown = [
        Throw(who, (dice.roll("initiative", who), dice.roll("initiative", who))) for who in players
    ]
    order, throws = [], list(thrown)
    for total in sorted({throw.total for throw in thrown}):
        tied = [throw.who for throw in thrown if throw.total == total]
        untied, again = roll_order(tied, dice) if len(tied) > 1 else (tied, [])
        order += untied
        throws += again
    return order, throws
