"""The whole truth of a skirmish."""

from enum import StrEnum
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from rules.core.concealment import StateWithSight
from rules.core.contract import Result
from rules.core.structs import clone
from rules.skirmish.compass import Pose
from rules.skirmish.design import Design
from rules.skirmish.helm import Way
from rules.skirmish.jobs import Forecast
from rules.skirmish.options import Options
from rules.skirmish.sea import Sea
from rules.skirmish.ship import Ship
from rules.skirmish.shore import Shore
from rules.skirmish.wind import Change, Wind


class Issue(StrEnum):
    """What happens unless the GM says otherwise."""

    STRIKE = "strike"
    ESCAPE = "escape"
    BOARDING = "boarding"


class Matter(Struct, frozen=True):
    issue: Issue
    ships: tuple[str, ...]


class Mark(Struct, frozen=True):
    """Where a ship was last seen."""

    name: str
    side: str
    pose: Pose
    round: int


class State(Struct, StateWithSight[Ship], kw_only=True):
    sides: dict[str, str]
    """Each one's name, by its id."""
    flagships: dict[str, str]
    """Each side's first post, which commands the ships that the GM adds."""
    escaping: str | None
    options: Options
    shore: Shore
    wind: Wind
    ships: dict[str, Ship]

    published: dict[str, Design] = {}
    """In the lobby, the scenario's own designs, by ship."""

    has_gm: bool = False
    """One who sees everything was there as play began."""
    changes: dict[int, Change] = {}
    forecasts: dict[str, Forecast] = {}

    round: int = 0
    """0 in the lobby."""
    queue: list[str] = []
    """The ships that have yet to take their turn in this round."""
    acting: str | None = None
    way: Way | None = None
    """The acting ship's, until her turn is over."""
    drifted: list[str] = []
    closing: bool = False
    """The end of the round has been seen to."""
    matters: list[Matter] = []
    boardings: dict[str, bool] = {}
    """For each pair that is grappled, whether their fight is rolled."""
    met: dict[str, list[str]] = {}
    """By ship, the enemies that she has been within escape range of."""
    kept: list[str] = []
    """The ships that the GM has said have not escaped."""
    steps: dict[str, int] = {}
    """Counted for each audience, so that an unseen order leaves no gap."""
    result: Result | None = None

    fog: int = 0
    flashes: list[str] = []
    """Ships that have given themselves away in the fog, until their next turn."""
    in_sight: dict[str, list[str]] = {}
    """The ships that each side, and the spectators, can see."""
    last_seen: dict[str, dict[str, Mark]] = {}

    def working_copy(self) -> Self:
        return replace(clone(replace(self, shore=Shore())), shore=self.shore)

    @property
    def sea(self) -> Sea:
        return Sea(self.wind, self.shore, self.options, {ship.id: ship for ship in self.present})

    @property
    def rolls_wind(self) -> bool:
        return self.options.rolled_wind and not self.has_gm

    def is_withheld(self, ship: Ship) -> bool:
        return ship.is_concealed and not self.round

    def has_heard_of(self, audience: str, ship: str) -> bool:
        return self.sees(audience, ship) or ship in self.last_seen.get(audience, ())
