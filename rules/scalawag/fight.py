"""A fight while one command is changing it: the state, the dice, and who is told what."""

from collections.abc import Iterable

from msgspec.structs import replace

from rules.core.audience import GM
from rules.core.dice import Dice, TurnDice
from rules.core.events import Event, Noted
from rules.scalawag import rulebook, sight
from rules.scalawag.ship import Ship
from rules.scalawag.state import Mark, State


class Fight:
    def __init__(self, state: State, dice: Dice) -> None:
        self.state = state.working_copy()
        self.events: list[Event] = []
        self._dice = dice
        self._marks = self._marks_now()

    @property
    def dice(self) -> Dice:
        return TurnDice(self._dice, self.state.round)

    def witnesses(self, *ships: Ship) -> list[str]:
        """Those who can see all the ships."""
        ids = [ship.id for ship in ships]
        return [name for name in self.state.audiences if self.state.sees(name, *ids)]

    def tell(self, event: Event, *ships: Ship) -> None:
        self.tell_only(event, self.witnesses(*ships))

    def tell_only(self, event: Event, hearers: Iterable[str]) -> None:
        if names := tuple(hearers):
            self.events.append(replace(event, version_for=names).of_turn(self.state.round))

    def confide(self, event: Event, *sides: str) -> None:
        """With no side, to the GM alone."""
        self.events.append(replace(event, secret_to=sides).of_turn(self.state.round))

    def expose(self, *ships: Ship) -> None:
        """They have fired, been fired on or met, and so are seen by all."""
        state = self.state
        for ship in ships:
            ship.hidden = False
            if state.fog and ship.id not in state.flashes:
                state.flashes.append(ship.id)
        self.look_out()

    def look_out(self, quietly: bool = False) -> None:
        """Bring up to date who sees what, and tell each audience what it has gained or lost."""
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
                self._sighted(audience, ship)
            elif ship.id in before and ship.id not in seen and not ship.hidden:
                marks[ship.id] = self._marks[ship.id]
                lost = Noted(text=f"{ship.name} is lost in the fog.", rule=rulebook.FOG)
                self.tell_only(lost, [audience])
        if marks := {key: mark for key, mark in marks.items() if key not in seen}:
            state.last_seen[audience] = marks

    def _sighted(self, audience: str, ship: Ship) -> None:
        rule = rulebook.FOG if self.state.fog else rulebook.HIDDEN
        self.tell_only(Noted(text=f"{ship.name} is sighted.", rule=rule), [audience])
        if audience in self.state.captains:
            text = f"{ship.name} is sighted by {self.state.sides[audience]}."
            self.tell_only(Noted(text=text, rule=rule), [GM])

    def _marks_now(self) -> dict[str, Mark]:
        state = self.state
        return {
            ship.id: Mark(ship.name, ship.side, ship.pose, state.round) for ship in state.present
        }
