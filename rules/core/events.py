"""The events that commands give rise to, which become the entries of the log."""

from typing import Self

from msgspec import Struct

from rules.core.dice import Roll
from rules.core.refusals import Rule


class Event(Struct, kw_only=True, omit_defaults=True, tag_field="kind", tag="event"):
    """Something that happened. Each kind is a subclass, with its own tag and typed data."""

    text: str
    turn: int | None = None
    """The turn to log it under. By default it is the turn in which the command was given."""
    rule: Rule | None = None
    why: tuple[str, ...] = ()
    rolls: tuple[Roll, ...] = ()
    secret_to: tuple[str, ...] | None = None
    """The only sides that may know it, besides those who see everything. None is public."""
    version_for: tuple[str, ...] | None = None
    """The audiences that get this version, where others get another.

    `gm` stands for all who see everything. The field is never sent, so nobody learns that there is
    another version.
    """

    def of_turn(self, turn: int) -> Self:
        """Set the event's turn, and return the event."""
        self.turn = turn
        return self


class Noted(Event, tag="noted"):
    """Anything that needs no more than its words."""


class Ruled(Event, tag="ruling"):
    """The GM changed something."""


class Ended(Event, tag="ended"):
    """The game is over."""
