"""The state of a skirmish, with every side's secrets."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from rules.core.contract import Result
from rules.core.structs import clone
from rules.core.visibility.sight import LastSeen, StateWithSight
from rules.skirmish.model.compass import Pose
from rules.skirmish.model.design import Design
from rules.skirmish.model.enums import DecisionKind
from rules.skirmish.model.options import Options
from rules.skirmish.model.sea import Sea
from rules.skirmish.model.ship import Ship, Way
from rules.skirmish.model.shore import Shore
from rules.skirmish.model.wind import Change, Forecast, Wind


class GmDecision(Struct, frozen=True):
    """An outcome for some ships, which waits for the GM to let it stand or overrule it."""

    issue: DecisionKind
    ships: tuple[str, ...]


class State(Struct, StateWithSight[Ship], kw_only=True):
    """The whole of a skirmish. Each audience is sent only its `View` of it."""

    sides: dict[str, str]
    """Each side's name, by its id."""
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
    """Whether a GM who sees everything was there as play began."""
    changes: dict[int, Change] = {}
    forecasts: dict[str, Forecast] = {}

    round: int = 0
    """The current round, or 0 in the lobby."""
    queue: list[str] = []
    """The ships that have yet to take their turn in this round."""
    acting: str | None = None
    way: Way | None = None
    """What the acting ship has done so far, until her turn is over."""
    drifted: list[str] = []
    closing: bool = False
    """Whether the end of this round has already been played."""
    matters: list[GmDecision] = []
    """The decisions that wait for the GM, the first to be asked first."""
    boardings: dict[str, bool] = {}
    """For each pair that is grappled, whether their fight is rolled."""
    met: dict[str, list[str]] = {}
    """By ship, the enemies that she has been within escape range of."""
    kept: list[str] = []
    """The ships that the GM has said have not escaped."""
    steps: dict[str, int] = {}
    """Each audience's own count of this round's steps, so that an unseen order leaves no gap."""
    result: Result | None = None

    fog: int = 0
    flashes: list[str] = []
    """Ships that have given themselves away in the fog, until their next turn."""
    in_sight: dict[str, list[str]] = {}
    """The ships that each side, and the spectators, can see."""
    last_seen: dict[str, dict[str, LastSeen[Pose]]] = {}

    def working_copy(self) -> Self:
        """Return a deep copy for a command to change. The shore is shared."""
        return replace(clone(replace(self, shore=Shore())), shore=self.shore)

    @property
    def sea(self) -> Sea:
        """Return the true sea, with every ship that is present."""
        return Sea(self.wind, self.shore, self.options, {ship.id: ship for ship in self.present})

    @property
    def rolls_wind(self) -> bool:
        """Return whether changes of wind are rolled, for want of a GM to choose them."""
        return self.options.rolled_wind and not self.has_gm

    def is_withheld(self, ship: Ship) -> bool:
        """Return whether a ship is kept even from her own side, as in the lobby."""
        return ship.is_concealed and not self.round

    def knows_of(self, audience: str, ship: str) -> bool:
        """Return whether an audience sees a ship, or has a last-seen mark for her."""
        return self.sees(audience, ship) or ship in self.last_seen.get(audience, ())
