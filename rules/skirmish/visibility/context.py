"""The context of one command: the state that it is changing, its dice and its events."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from rules.core.audience import GM
from rules.core.concealment import BaseCommandContext
from rules.core.dice import Dice
from rules.core.events import Event
from rules.skirmish.model.ship import Ship, Sighting
from rules.skirmish.model.state import State
from rules.skirmish.visibility import sight

Workings = Mapping[str, Sequence[str]]
"""The lines of an event's `why` that only one side may read, by side.

The GM reads those under `gm` if it is there, and otherwise all of them.
"""


class CommandContext(BaseCommandContext[State]):
    """A working copy of a skirmish, with the events that one command has emitted so far."""

    def __init__(self, state: State, dice: Dice) -> None:
        super().__init__(state, dice)
        self._marks = {ship.id: sight.mark_of(ship, state) for ship in state.present}

    def emit(self, event: Event, *ships: Sighting, workings: Workings | None = None) -> None:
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

    def update_sight(self, quietly: bool = False) -> None:
        """Work out again who sees which ship, and update the last-seen marks.

        Unless it is done `quietly`, each audience gets an event for each ship that it has sighted
        or lost.
        """
        state = self.state
        for ship in state.present:
            ship.hidden = ship.hidden and not sight.is_found(ship, state)

        before, state.in_sight = state.in_sight, sight.in_sight(state)
        for name, seen in state.in_sight.items():
            marks = state.last_seen.pop(name, {})
            for ship in state.present:
                was_seen = ship.id in before.get(name, ())
                if ship.id in seen and not was_seen and not quietly:
                    self._report_sighting(name, ship)
                elif was_seen and ship.id not in seen and not ship.hidden:
                    marks[ship.id] = self._marks[ship.id]
                    if not quietly:
                        self.emit_lost_sight(name, ship)
            if marks := {key: mark for key, mark in marks.items() if key not in seen}:
                state.last_seen[name] = marks
        self._marks = {ship.id: sight.mark_of(ship, state) for ship in state.present}

    def _report_sighting(self, audience: str, ship: Ship) -> None:
        """Emit the sighting of another side's ship, and alarm the side that sights her."""
        if audience == ship.side:
            return
        self.emit_sighting(audience, ship, audience in self.state.sides)
        if audience in self.state.sides:
            lookouts = (each for each in self.state.present if each.side == audience)
            self.raise_alarm(f"{ship.name} is sighted", lookouts)
