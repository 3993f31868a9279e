"""Hidden ships, fog and reinforcements, for games whose ships move one at a time."""

from collections.abc import Iterable
from typing import Any, Generic, Protocol, Self, TypeVar

from msgspec.structs import replace

from rules.core.audience import GM, SPECTATORS
from rules.core.dice import Dice, TurnDice
from rules.core.events import Event, Noted
from rules.core.rulebook import FOG, HIDDEN, REINFORCEMENTS


class Seen(Protocol):
    id: str


class Concealable(Seen, Protocol):
    name: str
    side: str
    hidden: bool
    arrives: int
    """The round at which she joins, while she is still to come."""


ShipT = TypeVar("ShipT", bound=Concealable)


class Concealing(Generic[ShipT]):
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

    def knowers(self, ship: ShipT) -> list[str]:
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


StateT = TypeVar("StateT", bound=Concealing[Any])


class Telling(Generic[StateT]):
    """A state while one command is changing it: the dice, and who is told what."""

    def __init__(self, state: StateT, dice: Dice) -> None:
        self.state = state.working_copy()
        self.events: list[Event] = []
        self._dice = dice

    @property
    def dice(self) -> Dice:
        return TurnDice(self._dice, self.state.round)

    def look_out(self, quietly: bool = False) -> None:
        """Bring up to date who sees what, and tell each audience what it has gained or lost."""
        raise NotImplementedError

    def witnesses(self, *ships: Seen) -> list[str]:
        """Those who can see all the ships."""
        ids = [ship.id for ship in ships]
        return [name for name in self.state.audiences if self.state.sees(name, *ids)]

    def tell_only(self, event: Event, hearers: Iterable[str]) -> None:
        if names := tuple(hearers):
            self.events.append(replace(event, version_for=names).of_turn(self.state.round))

    def confide(self, event: Event, *sides: str) -> None:
        """With no side, to the GM alone."""
        self.events.append(replace(event, secret_to=sides).of_turn(self.state.round))

    def confide_about(self, event: Event, ship: Concealable) -> None:
        """To her side, if it may know of her yet."""
        self.confide(event, *(() if self.state.is_withheld(ship) else (ship.side,)))

    def expose(self, *ships: Seen) -> None:
        """They have fired, been fired on or met, and so are seen by all."""
        state = self.state
        for ship in ships:
            state.ships[ship.id].hidden = False
            if state.fog and ship.id not in state.flashes:
                state.flashes.append(ship.id)
        self.look_out()

    def tell_of_arrival(self, ship: Concealable) -> None:
        self.confide(Noted(text=f"{ship.name} joins the fight.", rule=REINFORCEMENTS), ship.side)

    def tell_of_losing(self, audience: str, ship: Concealable) -> None:
        self.tell_only(Noted(text=f"{ship.name} is lost in the fog.", rule=FOG), [audience])

    def tell_of_sighting(self, audience: str, ship: Concealable, is_playing: bool) -> None:
        """The GM hears of it too, if the audience is a side that is playing."""
        rule = FOG if self.state.fog else HIDDEN
        self.tell_only(Noted(text=f"{ship.name} is sighted.", rule=rule), [audience])
        if is_playing:
            text = f"{ship.name} is sighted by {self.state.sides[audience]}."
            self.tell_only(Noted(text=text, rule=rule), [GM])


def arrival(ship: Concealable) -> str:
    return f"arrives in round {ship.arrives}" if ship.arrives else "joins the fight"
