"""Who goes first in a round."""

from collections.abc import Sequence

from msgspec import Struct

from rules.core.dice import Dice, Roll


class Throw(Struct, frozen=True):
    who: str
    rolls: tuple[Roll, ...]

    @property
    def total(self) -> int:
        return sum(roll.face for roll in self.rolls)


def roll_order(players: Sequence[str], dice: Dice) -> tuple[list[str], list[Throw]]:
    """Lowest first. Each tie is settled fully, within its place, before the next."""
    thrown = [
        Throw(who, (dice.roll("initiative", who), dice.roll("initiative", who))) for who in players
    ]
    order, throws = [], list(thrown)
    for total in sorted({throw.total for throw in thrown}):
        tied = [throw.who for throw in thrown if throw.total == total]
        settled, again = roll_order(tied, dice) if len(tied) > 1 else (tied, [])
        order += settled
        throws += again
    return order, throws
