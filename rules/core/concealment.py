"""Hidden ships, fog and reinforcements: the rules to cite, and who sees which ship.

All the battle games cite these rules. The classes serve those whose ships move one at a time.
"""

from collections.abc import Iterable
from typing import Any, Generic, Protocol, Self, TypeVar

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

    def working_copy(self) -> Self:
        """Return a copy that a command may change."""
        raise NotImplementedError

    def is_withheld(self, ship: ShipT) -> bool:
        """Return whether a ship is kept even from her own side.

        Anyone may take any side in the lobby, so no side knows of a concealed ship there.
        """
        raise NotImplementedError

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


class BaseCommandContext(Generic[StateT]):
    """A state while one command is changing it, with the dice and the events so far."""

    def __init__(self, state: StateT, dice: Dice) -> None:
        self.state = state.working_copy()
        self.events: list[Event] = []
        self._dice = dice

    @property
    def dice(self) -> Dice:
        """Return dice whose labels begin with the present round."""
        return TurnDice(self._dice, self.state.round)

    def update_sight(self, quietly: bool = False) -> None:
        """Work out again who sees what, and tell each audience what it has gained or lost."""
        raise NotImplementedError

    def witnesses(self, *ships: HasId) -> list[str]:
        """Return the audiences that can see all of the ships."""
        ids = [ship.id for ship in ships]
        return [name for name in self.state.audiences if self.state.sees(name, *ids)]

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

    def emit_lost_sight(self, audience: str, ship: Concealable) -> None:
        """Tell an audience that it has lost a ship in the fog."""
        self.emit_for(Noted(text=f"{ship.name} is lost in the fog.", rule=FOG), [audience])

    def emit_sighting(self, audience: str, ship: Concealable, is_playing: bool) -> None:
        """Tell an audience that it has sighted a ship, and the GM too if it is playing."""
        rule = FOG if self.state.fog else HIDDEN
        self.emit_for(Noted(text=f"{ship.name} is sighted.", rule=rule), [audience])
        if is_playing:
            text = f"{ship.name} is sighted by {self.state.sides[audience]}."
            self.emit_for(Noted(text=text, rule=rule), [GM])


def describe_arrival(ship: Concealable) -> str:
    """Return the words for when a ship joins the fight, to follow her name."""
    return f"arrives in round {ship.arrives}" if ship.arrives else "joins the fight"
