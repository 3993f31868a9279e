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
        return event.secret_to is None or self.sees_all or self.name in event.secret_to


class Actor(Struct, frozen=True):
    """Some posts of one side, held by one person or by the computer."""

    side: str
    posts: frozenset[str]
