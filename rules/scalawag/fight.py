"""A fight while one command is changing it: the state, the dice, and who is told what."""

from rules.core.concealment import BaseCommandContext
from rules.core.dice import Dice
from rules.core.events import Event
from rules.scalawag import sight
from rules.scalawag.ship import Ship
from rules.scalawag.state import Mark, State


class Fight(BaseCommandContext[State]):
    def __init__(self, state: State, dice: Dice) -> None:
        super().__init__(state, dice)
        self._marks = self._marks_now()

    def tell(self, event: Event, *ships: Ship) -> None:
        self.emit_for(event, self.witnesses(*ships))

    def update_sight(self, quietly: bool = False) -> None:
        state = self.state
        for ship in state.present:
            ship.hidden = ship.hidden and ship.is_afloat and not sight.is_found(ship, state)

        before, state.in_sight = state.in_sight, sight.in_sight(state)
        for name, seen in state.in_sight.items():
            if seen != before.get(name):
                self._take_stock(name, before.get(name, []), quietly or not state.is_under_way)
        self._marks = self._marks_now()

    def _take_stock(self, audience: str, before: list[str], quietly: bool) -> None:
        state, seen = self.state, self.state.in_sight[audience]
        marks = state.last_seen.pop(audience, {})
        for ship in () if quietly else state.present:
            if ship.id in seen and ship.id not in before and ship.side != audience:
                self.emit_sighting(audience, ship, audience in state.captains)
            elif ship.id in before and ship.id not in seen and not ship.hidden:
                marks[ship.id] = self._marks[ship.id]
                self.emit_lost_sight(audience, ship)
        if marks := {key: mark for key, mark in marks.items() if key not in seen}:
            state.last_seen[audience] = marks

    def _marks_now(self) -> dict[str, Mark]:
        state = self.state
        return {
            ship.id: Mark(ship.name, ship.side, ship.pose, state.round) for ship in state.present
        }
