"""The state of a fight, including everything that is secret."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from rules.core.contract import Result
from rules.core.structs import clone
from rules.core.visibility.sight import LastSeen, StateWithSight
from rules.scalawag.model.design import Pick
from rules.scalawag.model.enums import ShipClass
from rules.scalawag.model.options import Options, StoredOptions
from rules.scalawag.model.orders import RemainingShots
from rules.scalawag.model.sea import Board
from rules.scalawag.model.ship import Pose, Ship, Sighting
from rules.scalawag.model.tables import HULLS


class Phase(StrEnum):
    """The part of the fight, or of its round, that is being played."""

    LOBBY = "lobby"
    FLEETS = "fleets"
    MOVEMENT = "movement"
    COMBAT = "combat"


class Station(Struct, frozen=True):
    """Where a side's ships are set out, and what it may bring."""

    pose: Pose
    classes: tuple[ShipClass, ...]
    usual: tuple[Pick, ...]
    """The fleet that the scenario suggests."""

    def limit(self, options: Options) -> int:
        """Return the tons that a captain may bring.

        It is never less than the lightest ship that the side may have.
        """
        lightest = min(tons for tons, hull in HULLS.items() if hull.ship_class in self.classes)
        return max(options.tonnage_limit, lightest)


class Captain(Struct, frozen=True):
    """One player's place in the order, with a fleet of its own."""

    name: str
    side: str


class Score(Struct):
    """The tonnage that a side has sunk, and the damage that it has dealt."""

    tons: int = 0
    damage: int = 0


class State(Struct, StateWithSight[Ship], kw_only=True):
    """Everything that is true of a fight."""

    sides: dict[str, str]
    """Each side's name, by its id."""
    stations: dict[str, Station]
    posts: dict[str, str]
    """The side of each post, whether or not the post is filled."""
    captains: dict[str, Captain]
    """The captains who take part, by post."""
    options: StoredOptions
    own_board: Board
    """The scenario's map, which is restored when the option of a map seed is set back to 0."""
    board: Board
    ships: dict[str, Ship]

    phase: Phase = Phase.LOBBY
    round: int = 1
    brought: dict[str, tuple[Pick, ...]] = {}
    """By post, the fleets that have been chosen and have yet to be set out."""
    order: list[str] = []
    """The posts in this round's order of initiative."""
    queue: list[str] = []
    """The captains who have yet to finish this phase. It is the first one's turn."""
    rest: dict[str, RemainingShots] = {}
    """By post, how a captain who has fired some weapons in this round has laid the others."""
    scores: dict[str, Score] = {}
    steps: dict[str, int] = {}
    """This round's steps, counted for each audience so that an unseen order leaves no gap."""
    resigned: list[str] = []
    """The sides that have given up."""
    result: Result | None = None

    fog: int = 0
    """How many hexes a lookout can see, or 0 if there is no fog."""
    flashes: list[str] = []
    """Ships that have given themselves away in the fog, until they next move."""
    in_sight: dict[str, list[str]] = {}
    """The ships that each side, and the spectators, can see."""
    last_seen: dict[str, dict[str, LastSeen[Pose]]] = {}
    """By audience and then by ship, where those that are lost in the fog were last seen."""
    missed_moves: dict[str, list[str]] = {}
    """By ship, the audiences that did not see her move, or stay, in this round."""

    def working_copy(self) -> Self:
        """Return a deep copy that shares the boards, since their terrain is cached by identity."""
        blank = Board(0, 0)
        copy = clone(replace(self, board=blank, own_board=blank))
        return replace(copy, board=self.board, own_board=self.own_board)

    @property
    def playing(self) -> list[str]:
        """Return the sides that take part."""
        return [side for side in self.sides if side in self.captains]

    @property
    def acting(self) -> str | None:
        """Return the post whose turn it is, if any."""
        return self.queue[0] if self.queue else None

    @property
    def is_under_way(self) -> bool:
        """Return whether the fleets have been set out and the rounds have begun."""
        return self.phase in (Phase.MOVEMENT, Phase.COMBAT)

    @property
    def afloat(self) -> list[Ship]:
        """Return the ships that have arrived and have not sunk."""
        return [ship for ship in self.present if ship.is_afloat]

    def fleet_of(self, post: str) -> list[Ship]:
        """Return a captain's ships that have arrived and have not sunk."""
        return [ship for ship in self.afloat if ship.post == post]

    def not_resigned(self, posts: Iterable[str]) -> list[str]:
        """Return those of some posts whose sides have not given up."""
        return [post for post in posts if self.captains[post].side not in self.resigned]

    def missed_move(self, audience: str, ship: Sighting) -> bool:
        """Return whether an audience did not see a ship move, or stay, in this round."""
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
        """Return whether a ship is kept from her own side, as a concealed one is in the lobby."""
        return self.phase is Phase.LOBBY and (ship.hidden or ship.arrives > 0)
