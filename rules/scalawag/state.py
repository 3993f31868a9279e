"""The whole truth of a fight."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from rules.core.concealment import StateWithSight
from rules.core.contract import Result
from rules.core.structs import clone
from rules.scalawag.board import Board
from rules.scalawag.fleets import Station
from rules.scalawag.options import StoredOptions
from rules.scalawag.orders import Rest
from rules.scalawag.ship import Pose, Ship, Sighting
from rules.scalawag.stock import Pick


class Phase(StrEnum):
    LOBBY = "lobby"
    FLEETS = "fleets"
    MOVEMENT = "movement"
    COMBAT = "combat"


class Captain(Struct, frozen=True):
    """One player's place in the order, with a fleet of its own."""

    name: str
    side: str


class Score(Struct):
    tons: int = 0
    damage: int = 0


class Mark(Struct, frozen=True):
    """Where a ship was last seen."""

    name: str
    side: str
    pose: Pose
    round: int


class State(Struct, StateWithSight[Ship], kw_only=True):
    sides: dict[str, str]
    """Each one's name, by its id."""
    stations: dict[str, Station]
    posts: dict[str, str]
    """Each one's side, whether or not it is filled."""
    captains: dict[str, Captain]
    """By post: those that take part."""
    options: StoredOptions
    own_board: Board
    """The scenario's, to go back to from a generated one."""
    board: Board
    ships: dict[str, Ship]

    phase: Phase = Phase.LOBBY
    round: int = 1
    brought: dict[str, tuple[Pick, ...]] = {}
    order: list[str] = []
    queue: list[str] = []
    """The captains who have yet to finish this phase. It is the first one's turn."""
    rest: dict[str, Rest] = {}
    """By post, how a captain who has fired some weapons in this round has laid the others."""
    scores: dict[str, Score] = {}
    steps: dict[str, int] = {}
    """Counted for each audience, so that an unseen order leaves no gap."""
    resigned: list[str] = []
    """The sides that have given up."""
    result: Result | None = None

    fog: int = 0
    flashes: list[str] = []
    """Ships that have given themselves away in the fog, until they next move."""
    in_sight: dict[str, list[str]] = {}
    """The ships that each side, and the spectators, can see."""
    last_seen: dict[str, dict[str, Mark]] = {}
    missed_moves: dict[str, list[str]] = {}
    """By ship, the audiences that did not see her move, or stay, in this round."""

    def working_copy(self) -> Self:
        """The boards are shared, for what is worked out from them is kept."""
        blank = Board(0, 0)
        copy = clone(replace(self, board=blank, own_board=blank))
        return replace(copy, board=self.board, own_board=self.own_board)

    @property
    def playing(self) -> list[str]:
        """The sides that take part."""
        return [side for side in self.sides if side in self.captains]

    @property
    def acting(self) -> str | None:
        return self.queue[0] if self.queue else None

    @property
    def is_under_way(self) -> bool:
        return self.phase in (Phase.MOVEMENT, Phase.COMBAT)

    @property
    def afloat(self) -> list[Ship]:
        return [ship for ship in self.present if ship.is_afloat]

    def fleet_of(self, post: str) -> list[Ship]:
        return [ship for ship in self.afloat if ship.post == post]

    def not_resigned(self, posts: Iterable[str]) -> list[str]:
        return [post for post in posts if self.captains[post].side not in self.resigned]

    def missed_move(self, audience: str, ship: Sighting) -> bool:
        return audience in self.missed_moves.get(ship.id, ())

    def sighting(self, audience: str, ship: Ship) -> Sighting:
        """Return a ship as an audience sees her, which leaves out a move that it did not see."""
        seen = ship.sighting()
        if self.missed_move(audience, ship):
            seen.start, seen.mode, seen.is_move_unseen = ship.hex, None, True
        return seen

    def sightings(self, audience: str) -> list[Sighting]:
        """Return the ships that an audience can see, with those that have sunk."""
        return [self.sighting(audience, s) for s in self.present if self.sees(audience, s.id)]

    def is_withheld(self, ship: Ship) -> bool:
        return self.phase is Phase.LOBBY and (ship.hidden or ship.arrives > 0)
