"""A skirmish while one command is changing it: the state, the dice, and who is told what."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from rules.core.audience import GM
from rules.core.concealment import BaseCommandContext
from rules.core.dice import Dice
from rules.core.events import Event
from rules.skirmish import sight
from rules.skirmish.ship import Ship, Sighting
from rules.skirmish.state import State

Workings = Mapping[str, Sequence[str]]
"""By side, the lines that only it may read. The GM reads them all, or those under `gm`."""


class Fight(BaseCommandContext[State]):
    def __init__(self, state: State, dice: Dice) -> None:
        super().__init__(state, dice)
        self._marks = {ship.id: sight.mark_of(ship, state) for ship in state.present}

    def tell(self, event: Event, *ships: Sighting, workings: Workings | None = None) -> None:
        self.emit_for(event, self.witnesses(*ships), workings)

    def emit_for(
        self, event: Event, hearers: Iterable[str], workings: Workings | None = None
    ) -> None:
        workings = workings or {}
        everything = [line for lines in workings.values() for line in lines]
        versions = defaultdict(list)
        for name in hearers:
            versions[tuple(workings.get(name, everything if name == GM else ()))].append(name)
        for why, names in versions.items():
            super().emit_for(replace(event, why=(*event.why, *why)), names)

    def alarm(self, news: str, ships: Iterable[Ship]) -> None:
        for ship in ships:
            if ship.holding and not ship.alarm:
                ship.alarm = news

    def update_sight(self, quietly: bool = False) -> None:
        state = self.state
        for ship in state.present:
            ship.hidden = ship.hidden and not sight.is_found(ship, state)

        before, state.in_sight = state.in_sight, sight.in_sight(state)
        for name, seen in state.in_sight.items():
            marks = state.last_seen.pop(name, {})
            for ship in state.present:
                was_seen = ship.id in before.get(name, ())
                if ship.id in seen and not was_seen and not quietly:
                    self._sighted(name, ship)
                elif was_seen and ship.id not in seen and not ship.hidden:
                    marks[ship.id] = self._marks[ship.id]
                    if not quietly:
                        self.emit_lost_sight(name, ship)
            if marks := {key: mark for key, mark in marks.items() if key not in seen}:
                state.last_seen[name] = marks
        self._marks = {ship.id: sight.mark_of(ship, state) for ship in state.present}

    def _sighted(self, audience: str, ship: Ship) -> None:
        if audience == ship.side:
            return
        self.emit_sighting(audience, ship, audience in self.state.sides)
        if audience in self.state.sides:
            lookouts = (each for each in self.state.present if each.side == audience)
            self.alarm(f"{ship.name} is sighted", lookouts)
