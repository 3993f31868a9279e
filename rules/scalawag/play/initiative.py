"""The roll for initiative, which decides the order of the captains in a round."""

from collections.abc import Sequence

from msgspec import Struct

from rules.core.dice import Dice, Roll


class Throw(Struct, frozen=True):
    """One player's roll of 2d6."""

    who: str
    rolls: tuple[Roll, ...]

    @property
    def total(self) -> int:
        return sum(roll.face for roll in self.rolls)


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
