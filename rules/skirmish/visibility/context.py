"""The context of one command: the state that it is changing, its dice and its events."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from rules.core.audience import GM
from rules.core.events import Event
from rules.core.visibility.context import BaseCommandContext
from rules.core.visibility.sight import Concealable, HasId
from rules.skirmish.model.ship import Ship
from rules.skirmish.model.state import State
from rules.skirmish.visibility.sight import Sight

Workings = Mapping[str, Sequence[str]]
"""The lines of an event's `why` that only one side may read, by side.

The GM reads those under `gm` if it is there, and otherwise all of them.
"""


class CommandContext(BaseCommandContext[State]):
    """A working copy of a skirmish, with the events that one command has emitted so far."""

    sight_type = Sight

    def emit(self, event: Event, *ships: HasId, workings: Workings | None = None) -> None:
        """Add an event for those who can see all the ships. With no ships, it is for all."""
        self.emit_for(event, self.witnesses(*ships), workings)

    def emit_for(
        self, event: Event, audiences: Iterable[str], workings: Workings | None = None
    ) -> None:
        """Add an event for these audiences, each with the workings that it may read."""
        workings = workings or {}
        everything = [line for lines in workings.values() for line in lines]
        versions = defaultdict(list)
        for name in audiences:
            versions[tuple(workings.get(name, everything if name == GM else ()))].append(name)
        for why, names in versions.items():
            super().emit_for(replace(event, why=(*event.why, *why)), names)

    def raise_alarm(self, reason: str, ships: Iterable[Ship]) -> None:
        """Give those of the ships that are holding course a reason to stop."""
        for ship in ships:
            if ship.holding and not ship.alarm:
                ship.alarm = reason

    def on_sighting(self, audience: str, ship: Concealable) -> None:
        """Tell an audience that it has sighted a ship, and alarm its ships that hold course."""
        super().on_sighting(audience, ship)
        lookouts = (each for each in self.state.present if each.side == audience)
        self.raise_alarm(f"{ship.name} is sighted", lookouts)
