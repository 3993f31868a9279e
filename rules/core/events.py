"""What happened, as the log tells it."""

from typing import Self

from msgspec import Struct

from rules.core.dice import Roll
from rules.core.refusals import Rule


class Event(Struct, kw_only=True, omit_defaults=True, tag_field="kind", tag="event"):
    """One version of the facts. Each kind of event is a subclass, with its own typed data."""

    text: str
    turn: int | None = None
    """Left out, it is the turn in which the command was given."""
    rule: Rule | None = None
    why: tuple[str, ...] = ()
    rolls: tuple[Roll, ...] = ()
    secret_to: tuple[str, ...] | None = None
    """The only sides that may know it, besides those who see everything. None is public."""
    version_for: tuple[str, ...] | None = None
    """The audiences for this telling, where others get another. `gm` is all who see everything.

    It is never sent, so nobody learns that there is another version.
    """

    def of_turn(self, turn: int) -> Self:
        self.turn = turn
        return self


class Noted(Event, tag="noted"):
    """Anything that needs no more than its words."""


class Ruled(Event, tag="ruling"):
    """The GM changed something."""


class Ended(Event, tag="ended"):
    """The game is over."""
