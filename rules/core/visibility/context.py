"""The context of one command: the state that it changes, and who is sent each of its events."""

from collections.abc import Iterable
from typing import Any, Generic

from msgspec.structs import replace

from rules.core.audience import GM
from rules.core.dice import Dice, TurnDice
from rules.core.events import Event, Noted
from rules.core.visibility.sight import (
    FOG,
    HIDDEN,
    REINFORCEMENTS,
    BaseSight,
    Concealable,
    HasId,
    LastSeen,
    StateT,
)


class BaseCommandContext(Generic[StateT]):
    """A state while one command is changing it, with the dice and the events so far."""

    sight_type: type[BaseSight[StateT, Any]]
    marks_quiet_losses = True
    """Whether a ship that is lost to sight in play, but with no event, leaves a last-seen mark."""

    def __init__(self, state: StateT, dice: Dice) -> None:
        self.state = state.working_copy()
        self.events: list[Event] = []
        self._dice = dice
        self._marks = self._present_marks()

    @property
    def dice(self) -> Dice:
        """Return dice whose labels begin with the present round."""
        return TurnDice(self._dice, self.state.round)

    def witnesses(self, *ships: HasId) -> list[str]:
        """Return the audiences that can see all of the ships."""
        ids = [ship.id for ship in ships]
        return [name for name in self.state.audiences if self.state.sees(name, *ids)]

    def emit(self, event: Event, *ships: HasId) -> None:
        """Add an event for those who can see all the ships. With no ships, it is for everyone."""
        self.emit_for(event, self.witnesses(*ships))

    def emit_for(self, event: Event, audiences: Iterable[str]) -> None:
        """Add a version of an event that only these audiences get."""
        if names := tuple(audiences):
            self.events.append(replace(event, version_for=names).of_turn(self.state.round))

    def emit_secret(self, event: Event, *sides: str) -> None:
        """Add an event that only these sides and the GM may know of."""
        self.events.append(replace(event, secret_to=sides).of_turn(self.state.round))

    def emit_secret_about(self, event: Event, ship: Concealable) -> None:
        """Add an event for the GM, and for a ship's side if it may know of her yet."""
        self.emit_secret(event, *(() if self.state.is_withheld(ship) else (ship.side,)))

    def expose(self, *ships: HasId) -> None:
        """Show ships to everyone, because they have fired, been fired on or met."""
        state = self.state
        for ship in ships:
            state.ships[ship.id].hidden = False
            if state.fog and ship.id not in state.flashes:
                state.flashes.append(ship.id)
        self.update_sight()

    def emit_arrival(self, ship: Concealable) -> None:
        """Tell a ship's side that she has arrived."""
        self.emit_secret(
            Noted(text=f"{ship.name} joins the fight.", rule=REINFORCEMENTS), ship.side
        )

    def update_sight(self, quietly: bool = False) -> None:
        """Work out again who sees which ship, and update the last-seen marks.

        Each audience gets an event for each ship that it has sighted or lost, unless `quietly` is
        set or the rounds have yet to begin.
        """
        state, sight = self.state, self.sight_type(self.state)
        for ship in state.present:
            ship.hidden = ship.hidden and not sight.is_found(ship)

        before, state.in_sight = state.in_sight, sight.by_audience()
        quietly = quietly or not state.is_under_way
        for audience in state.in_sight:
            self._note_changes(audience, before.get(audience, []), quietly)
        self._marks = self._present_marks()

    def _note_changes(self, audience: str, before: list[str], quietly: bool) -> None:
        """Tell an audience of the ships that it has sighted or lost, and update its marks."""
        state, seen = self.state, self.state.in_sight[audience]
        marks = state.last_seen.pop(audience, {})
        for ship in state.present:
            if ship.id in seen and ship.id not in before and ship.side != audience and not quietly:
                self.on_sighting(audience, ship)
            elif ship.id in before and ship.id not in seen and not ship.hidden:
                if not quietly or (self.marks_quiet_losses and state.is_under_way):
                    marks[ship.id] = self._marks[ship.id]
                if not quietly:
                    lost = Noted(text=f"{ship.name} is lost in the fog.", rule=FOG)
                    self.emit_for(lost, [audience])
        if marks := {key: mark for key, mark in marks.items() if key not in seen}:
            state.last_seen[audience] = marks

    def on_sighting(self, audience: str, ship: Concealable) -> None:
        """Tell an audience that it has sighted a ship, and the GM too if that side is playing."""
        rule = FOG if self.state.fog else HIDDEN
        self.emit_for(Noted(text=f"{ship.name} is sighted.", rule=rule), [audience])
        if audience in self.state.playing:
            text = f"{ship.name} is sighted by {self.state.sides[audience]}."
            self.emit_for(Noted(text=text, rule=rule), [GM])

    def _present_marks(self) -> dict[str, LastSeen[Any]]:
        """Return where each ship is now, to be remembered by an audience that loses her."""
        ships, now = self.state.present, self.state.round
        return {ship.id: LastSeen(ship.name, ship.side, ship.pose, now) for ship in ships}
