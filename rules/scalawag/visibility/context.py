"""The context of one command: a working copy of the state, the dice, and the events emitted."""

from rules.core.concealment import BaseCommandContext
from rules.core.dice import Dice
from rules.core.events import Event
from rules.scalawag.model.ship import Ship
from rules.scalawag.model.state import LastSeen, State
from rules.scalawag.visibility import sight


class CommandContext(BaseCommandContext[State]):
    """A fight while one command is changing it."""

    def __init__(self, state: State, dice: Dice) -> None:
        super().__init__(state, dice)
        self._positions = self._current_positions()

    def emit(self, event: Event, *ships: Ship) -> None:
        """Add an event for those who see all the given ships, or for everyone if none is given."""
        self.emit_for(event, self.witnesses(*ships))

    def update_sight(self, quietly: bool = False) -> None:
        """Work out again who sees which ship, revealing any hidden one that is found or sunk.

        Each audience is told of the ships that it has sighted or lost, unless `quietly` is set or
        the rounds have yet to begin.
        """
        state = self.state
        for ship in state.present:
            ship.hidden = ship.hidden and ship.is_afloat and not sight.is_found(ship, state)

        before, state.in_sight = state.in_sight, sight.in_sight(state)
        for name, seen in state.in_sight.items():
            if seen != before.get(name):
                self._record_sight_changes(
                    name, before.get(name, []), quietly or not state.is_under_way
                )
        self._positions = self._current_positions()

    def _record_sight_changes(self, audience: str, before: list[str], quietly: bool) -> None:
        """Tell an audience of the ships that it has sighted or lost, and update `last_seen`."""
        state, seen = self.state, self.state.in_sight[audience]
        marks = state.last_seen.pop(audience, {})
        for ship in () if quietly else state.present:
            if ship.id in seen and ship.id not in before and ship.side != audience:
                self.emit_sighting(audience, ship, audience in state.captains)
            elif ship.id in before and ship.id not in seen and not ship.hidden:
                marks[ship.id] = self._positions[ship.id]
                self.emit_lost_sight(audience, ship)
        if marks := {key: mark for key, mark in marks.items() if key not in seen}:
            state.last_seen[audience] = marks

    def _current_positions(self) -> dict[str, LastSeen]:
        """Return where each ship is now, to be remembered by an audience that loses her."""
        state = self.state
        return {
            ship.id: LastSeen(ship.name, ship.side, ship.pose, state.round)
            for ship in state.present
        }
