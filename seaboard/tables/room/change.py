"""A table while one command is changing it."""

from collections.abc import Iterable
from dataclasses import dataclass

from rules.core.events import Event
from rules.core.structs import clone
from seaboard.tables.room.table import Table


class Notice(Event):
    """News of the table itself, as against its game."""


@dataclass(frozen=True)
class Told:
    event: Event
    audiences: frozenset[str]


class Change:
    """Works on a copy, so a command that is refused halfway leaves no trace."""

    def __init__(self, before: Table) -> None:
        self.before = before
        self.room = clone(before.room)
        self.scene = before.scene
        self.told: list[Told] = []

    @property
    def table(self) -> Table:
        return Table(self.room, self.scene)

    def tell(self, event: Event, audiences: Iterable[str]) -> None:
        self.told.append(Told(event, frozenset(audiences)))

    def announce(self, text: str) -> None:
        self.tell(Notice(text=text), self.table.audiences)

    def report(self, events: Iterable[Event]) -> None:
        """Tell a game's events to those who may know them."""
        table = self.table
        for event in events:
            self.tell(
                event, (name for name in table.audiences if table.audience(name).hears(event))
            )
