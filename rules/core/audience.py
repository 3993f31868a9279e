"""Who is looking, and who is acting."""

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
        return self.name == GM or self.granted_all

    def knows(self, side: str) -> bool:
        """Whether this audience may know a side's secrets."""
        return self.sees_all or self.name == side

    def commands(self, side: str) -> bool:
        """Whether orders for a side can come from this audience."""
        return self.name in (GM, side)

    def hears(self, event: Event) -> bool:
        if event.version_for is not None:
            return (GM if self.sees_all else self.name) in event.version_for
        return event.secret_to is None or self.sees_all or self.name in event.secret_to


class Actor(Struct, frozen=True):
    """Some posts of one side, held by one person or by the computer. Or else the GM."""

    side: str
    posts: frozenset[str]


GM_POST, TABLE_POST = "@gm", "@table"

THE_GM = Actor(GM, frozenset({GM_POST}))
"""Where nobody sees everything, the table gives the GM's default answers."""
THE_TABLE = Actor(GM, frozenset({TABLE_POST}))
"""A game awaits it to move on by itself. Its default answer is given as a command of its own."""
