"""Who sees which ship, and where a ship was last seen.

All the battle games cite these rules. The classes serve those whose ships move one at a time.
"""

from abc import ABC, abstractmethod
from typing import Any, Generic, Protocol, Self, TypeVar

from msgspec import Struct

from rules.core.audience import GM, SPECTATORS
from rules.core.refusals import Rule

HIDDEN = Rule("hidden", "Hidden ships")
FOG = Rule("fog", "Fog")
REINFORCEMENTS = Rule("reinforcements", "Reinforcements")

PoseT = TypeVar("PoseT")


class LastSeen(Struct, Generic[PoseT], frozen=True):
    """Where and when a ship was last seen, before she was lost in the fog."""

    name: str
    side: str
    pose: PoseT
    round: int


class HasId(Protocol):
    """A ship, or a sighting of one."""

    id: str


class Concealable(HasId, Protocol):
    """What the shared rules need to know of a ship."""

    name: str
    side: str
    pose: Any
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
    last_seen: dict[str, dict[str, LastSeen[Any]]]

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
