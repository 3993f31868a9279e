"""Hidden ships, fog and reinforcements: the rules to cite, and who sees which ship.

All the battle games cite these rules. The classes serve those whose ships move one at a time.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, Generic, Protocol, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rules.core.audience import GM, SPECTATORS
from rules.core.dice import Dice, TurnDice
from rules.core.events import Event, Noted
from rules.core.refusals import Rule

HIDDEN = Rule("hidden", "Hidden ships")
FOG = Rule("fog", "Fog")
REINFORCEMENTS = Rule("reinforcements", "Reinforcements")


class HasId(Protocol):
    id: str


class Concealable(HasId, Protocol):
    name: str
    side: str
    hidden: bool
    sighted_within: int
    arrives: int
    """The round at which she joins, while she is still to come."""


ShipT = TypeVar("ShipT", bound=Concealable)


class StateWithSight(Generic[ShipT]):
    """A mixin that says who sees what, for a state whose struct declares these fields."""

    __slots__ = ()

    sides: dict[str, str]
    ships: dict[str, ShipT]
    round: int
    fog: int
    flashes: list[str]
    in_sight: dict[str, list[str]]
    last_seen: dict[str, dict[str, Any]]

    def working_copy(self) -> Self:
        """Return a copy that a command may change."""
        raise NotImplementedError

    def is_withheld(self, ship: ShipT) -> bool:
        """Return whether a ship is kept even from her own side.

        Anyone may take any side in the lobby, so no side knows of a concealed ship there.
        """
        raise NotImplementedError

    @property
    def is_under_way(self) -> bool:
        """Return whether the rounds have begun."""
        return self.round > 0

    @property
    def playing(self) -> list[str]:
        """Return the sides that take part."""
        return list(self.sides)

    @property
    def audiences(self) -> list[str]:
        return [GM, SPECTATORS, *self.sides]

    @property
    def present(self) -> list[ShipT]:
        """Return the ships that have arrived, including those that have sunk."""
        return [ship for ship in self.ships.values() if not ship.arrives]

    def sees(self, audience: str, *ships: str) -> bool:
        """Return whether an audience can see all of the ships with these ids."""
        return audience == GM or all(ship in self.in_sight[audience] for ship in ships)

    def audiences_aware_of(self, ship: ShipT) -> list[str]:
        """Return the audiences that see a ship, and her own side while she is still to come."""
        her_own = None if self.is_withheld(ship) else ship.side
        return [name for name in self.audiences if name == her_own or self.sees(name, ship.id)]

    def unseen_by(self, sides: list[str]) -> dict[str, list[str]]:
        """Return, for each ship that any of the sides cannot see, which sides those are."""
        return {
            ship.id: blind
            for ship in self.present
            if (blind := [side for side in sides if not self.sees(side, ship.id)])
        }


StateT = TypeVar("StateT", bound=StateWithSight[Any])


class BaseSight(ABC, Generic[StateT, ShipT]):
    """Works out who sees which ship in a state. A game supplies what its own rules decide."""

    def __init__(self, state: StateT) -> None:
        self.state = state

    @abstractmethod
    def keeps_watch(self, ship: ShipT) -> bool:
        """Return whether a ship is still in action, so that she has lookouts and fog hides her."""

    @abstractmethod
    def sees_through_fog(self, lookout: ShipT, ship: ShipT) -> bool:
        """Return whether one ship is near enough to another to see her in the fog."""

    @abstractmethod
    def is_found(self, ship: ShipT) -> bool:
        """Return whether a hidden ship has been given away."""

    @abstractmethod
    def spectators_see(self, ship: ShipT, unhidden: list[ShipT]) -> bool:
        """Return whether spectators see a ship that is not hidden.

        Only `unhidden` ships may serve as lookouts for this, or it would betray the others.
        """

    @abstractmethod
    def mark_of(self, ship: ShipT) -> Struct:
        """Return the last-seen mark that a ship would leave if she were lost to sight now."""

    def by_audience(self) -> dict[str, list[str]]:
        """Return the ids of the ships that each side, and the spectators, can see."""
        known = [ship for ship in self.state.present if not self.state.is_withheld(ship)]
        unhidden = [ship for ship in known if not ship.hidden]
        seen = {
            side: [ship.id for ship in known if self.side_sees(side, ship, known)]
            for side in self.state.sides
        }
        seen[SPECTATORS] = [ship.id for ship in unhidden if self.spectators_see(ship, unhidden)]
        return seen

    def side_sees(self, side: str, ship: ShipT, lookouts: list[ShipT]) -> bool:
        """Return whether a side sees a ship, from those of the lookouts that are its own."""
        if ship.side == side or ship.hidden:
            return ship.side == side
        return self.is_in_plain_sight(ship) or any(
            lookout.side == side
            and self.keeps_watch(lookout)
            and self.sees_through_fog(lookout, ship)
            for lookout in lookouts
        )

    def is_in_plain_sight(self, ship: ShipT) -> bool:
        """Return whether there is no fog, or a ship is out of action or has given herself away."""
        return not self.state.fog or not self.keeps_watch(ship) or ship.id in self.state.flashes

    def sighting_range(self, ship: ShipT) -> int:
        """Return the distance within which a hidden ship is found, which fog may shorten."""
        return min(ship.sighted_within, self.state.fog or ship.sighted_within)


class BaseCommandContext(Generic[StateT]):
    """A state while one command is changing it, with the dice and the events so far."""

    sight_type: type[BaseSight[StateT, Any]]
    marks_quiet_losses = True
    """Whether a ship that is lost to sight without an event still leaves a last-seen mark."""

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
                if self.marks_quiet_losses or not quietly:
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

    def _present_marks(self) -> dict[str, Struct]:
        """Return where each ship is now, to be remembered by an audience that loses her."""
        sight = self.sight_type(self.state)
        return {ship.id: sight.mark_of(ship) for ship in self.state.present}
