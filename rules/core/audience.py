"""Who is looking at a game, and who is giving an order in it."""

from msgspec import Struct

from rules.core.events import Event

GM = "gm"
SPECTATORS = "spectators"


class Audience(Struct, frozen=True):
    """The GM, the spectators, or one side by its id."""

    name: str
    granted_all: bool = False

    @property
    def sees_all(self) -> bool:
        """Return whether this audience is the GM, or has been granted every secret."""
        return self.name == GM or self.granted_all

    def knows(self, side: str) -> bool:
        """Return whether this audience may know a side's secrets."""
        return self.sees_all or self.name == side

    def commands(self, side: str) -> bool:
        """Return whether orders for a side can come from this audience."""
        return self.name in (GM, side)

    def hears(self, event: Event) -> bool:
        """Return whether an event belongs in this audience's log."""
        if event.version_for is not None:
            return (GM if self.sees_all else self.name) in event.version_for
        return event.secret_to is None or self.sees_all or self.name in event.secret_to


class Actor(Struct, frozen=True):
    """Whoever gives an order: the GM, or a person or computer that holds some posts of one side."""

    side: str
    posts: frozenset[str]


GM_POST, TABLE_POST = "@gm", "@table"

THE_GM = Actor(GM, frozenset({GM_POST}))
"""The GM as an actor. Where nobody sees everything, the table gives the default answers."""
THE_TABLE = Actor(GM, frozenset({TABLE_POST}))
"""A game awaits this actor when it should move on by itself. The table gives its default."""
