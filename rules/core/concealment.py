"""The rules that the table adds to every battle game. Each game's reference gives their words.

MERGED: Hidden ships, fog and reinforcements, for games whose ships move one at a time.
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
    """What follows from these fields, for a state whose struct declares them."""

    __slots__ = ()

    sides: dict[str, str]
    ships: dict[str, ShipT]
    round: int
    fog: int
    flashes: list[str]
    in_sight: dict[str, list[str]]

    def working_copy(self) -> Self:
        raise NotImplementedError

    def is_withheld(self, ship: ShipT) -> bool:
        """In the lobby anyone may take any side, so not even her own knows of a concealed ship."""
        raise NotImplementedError

    @property
    def audiences(self) -> list[str]:
        return [GM, SPECTATORS, *self.sides]

    @property
    def present(self) -> list[ShipT]:
        """With those that have sunk."""
        return [ship for ship in self.ships.values() if not ship.arrives]

    def sees(self, audience: str, *ships: str) -> bool:
        return audience == GM or all(ship in self.in_sight[audience] for ship in ships)

    def audiences_aware_of(self, ship: ShipT) -> list[str]:
        """Those who see her, and her own side while she is still to come."""
        her_own = None if self.is_withheld(ship) else ship.side
        return [name for name in self.audiences if name == her_own or self.sees(name, ship.id)]

    def unseen_by(self, sides: list[str]) -> dict[str, list[str]]:
        """By ship, which of the sides cannot see her."""
        return {
            ship.id: blind
            for ship in self.present
            if (blind := [side for side in sides if not self.sees(side, ship.id)])
        }


StateT = TypeVar("StateT", bound=StateWithSight[Any])


class BaseCommandContext(Generic[StateT]):
    """A state while one command is changing it: the dice, and who is told what."""

    def __init__(self, state: StateT, dice: Dice) -> None:
        self.state = state.working_copy()
        self.events: list[Event] = []
        self._dice = dice

    @property
    def dice(self) -> Dice:
        return TurnDice(self._dice, self.state.round)

    def update_sight(self, quietly: bool = False) -> None:
        """Bring up to date who sees what, and tell each audience what it has gained or lost."""
        raise NotImplementedError

    def witnesses(self, *ships: HasId) -> list[str]:
        """Those who can see all the ships."""
        ids = [ship.id for ship in ships]
        return [name for name in self.state.audiences if self.state.sees(name, *ids)]

    def emit_for(self, event: Event, hearers: Iterable[str]) -> None:
        if names := tuple(hearers):
            self.events.append(replace(event, version_for=names).of_turn(self.state.round))

    def emit_secret(self, event: Event, *sides: str) -> None:
        """With no side, to the GM alone."""
        self.events.append(replace(event, secret_to=sides).of_turn(self.state.round))

    def emit_secret_about(self, event: Event, ship: Concealable) -> None:
        """To her side, if it may know of her yet."""
        self.emit_secret(event, *(() if self.state.is_withheld(ship) else (ship.side,)))

    def expose(self, *ships: HasId) -> None:
        """They have fired, been fired on or met, and so are seen by all."""
        state = self.state
        for ship in ships:
            state.ships[ship.id].hidden = False
            if state.fog and ship.id not in state.flashes:
                state.flashes.append(ship.id)
        self.update_sight()

    def emit_arrival(self, ship: Concealable) -> None:
        self.emit_secret(
            Noted(text=f"{ship.name} joins the fight.", rule=REINFORCEMENTS), ship.side
        )

    def emit_lost_sight(self, audience: str, ship: Concealable) -> None:
        self.emit_for(Noted(text=f"{ship.name} is lost in the fog.", rule=FOG), [audience])

    def emit_sighting(self, audience: str, ship: Concealable, is_playing: bool) -> None:
        """The GM hears of it too, if the audience is a side that is playing."""
        rule = FOG if self.state.fog else HIDDEN
        self.emit_for(Noted(text=f"{ship.name} is sighted.", rule=rule), [audience])
        if is_playing:
            text = f"{ship.name} is sighted by {self.state.sides[audience]}."
            self.emit_for(Noted(text=text, rule=rule), [GM])


def describe_arrival(ship: Concealable) -> str:
    return f"arrives in round {ship.arrives}" if ship.arrives else "joins the fight"
