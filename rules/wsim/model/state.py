"""The state of a whole game: the sea, what keeps ships out of sight, and each ship's secrets."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct, field

from rules.core.contract import Condition, Result
from rules.core.scenario import Post
from rules.wsim.model.enums import AnchorOrder, Broadside, Intent
from rules.wsim.model.orders import Action, KeepFouled, Unfoul
from rules.wsim.model.position import Position
from rules.wsim.model.sea import Sea
from rules.wsim.model.ship import Charge, Loads, Ship

LONGEST_SIGHT, LAST_ARRIVAL = 50, 500

Range = Annotated[int, Meta(ge=0, le=LONGEST_SIGHT)]


class Reinforcement(Struct):
    """A ship that is still to come, and the turn on which she arrives."""

    ship: Ship
    turn: int


class LastSeen(Struct, frozen=True):
    """Where and when an audience last saw a ship, and her condition then."""

    name: str
    side: str
    position: Position
    turn: int
    condition: Condition | None = None


class Watched(Struct, frozen=True, omit_defaults=True):
    """What everyone has seen of a ship since she was last out of sight."""

    moves: int = 0
    hexes: int = 0
    """The length of the wake that she made in those moves."""
    cut_unseen: bool = False
    """Whether she cut her cable out of sight."""
    mustered_unseen: bool = False
    """Whether all her hands were mustered out of sight."""


class Cover(Struct, kw_only=True, omit_defaults=True):
    """What keeps ships out of sight: the GM's hiding, fog, and not having arrived."""

    fog: int = 0
    """How many hexes a lookout can see. 0 is clear weather."""
    hidden: dict[str, int] = {}
    """Each hidden ship, with the range at which she is sighted."""
    exposed: list[str] = []
    """The ships that everyone can see until the next move, however thick the fog."""
    expected: dict[str, Reinforcement] = {}
    last_seen: dict[str, dict[str, LastSeen]] = {}
    """The last sighting of each ship, by audience and then by ship."""

    @property
    def conceals(self) -> bool:
        """Return whether a ship on the chart may be out of somebody's sight."""
        return bool(self.fog or self.hidden)


class Phase(StrEnum):
    """The steps of a turn that wait for captains."""

    PLOT = "plot"
    GRAPPLE = "grapple"
    ACTION = "action"
    OVER = "over"


class Secrets(Struct, kw_only=True, omit_defaults=True):
    """What only a ship's own side may know."""

    loads: Loads
    unfoul: Unfoul
    plot: str | None = None
    last_plot: str | None = None
    leader: str | None = None
    """The ship that she follows, in place of a plot of her own."""
    anchor: AnchorOrder | None = None
    intents: dict[str, Intent] = {}
    """Her intents as sealed in this grapple step, or else as they stood in the last one."""
    action: Action | None = None

    def tries_to_clear(self, other: str) -> bool:
        """Return whether her standing order is to roll for a foul with that ship."""
        if isinstance(self.unfoul, KeepFouled):
            return other not in self.unfoul.keep
        return self.unfoul if isinstance(self.unfoul, bool) else other in self.unfoul

    @classmethod
    def fresh(cls) -> "Secrets":
        """Return a new ship's secrets: round shot loaded, and an order to clear any foul."""
        return cls(loads=dict.fromkeys(Broadside, Charge()), unfoul=True)


class State(Struct, kw_only=True):
    """A whole game, as it is stored."""

    turn: int
    phase: Phase
    sea: Sea
    secrets: dict[str, Secrets]
    awaited: list[str]
    """The ships whose orders for this step are not yet sealed."""
    every_side_acts: bool = True
    """Whether every side has orders to give in this step.

    If not, only a ship's own side may know that she is awaited.
    """
    result: Result | None = None

    in_lobby: bool = False
    cover: Cover = field(default_factory=Cover)
    first_posts: dict[str, str] = {}
    """By side, the post that is given the ships that the GM adds."""
    added_posts: list[Post] = []
    """The posts that ships have been given in play, so that they can be passed on alone."""
    asked_quietly: list[str] = []
    """Ships that a secret ruling has made awaited, which only their side may know."""
    watched: dict[str, Watched] | None = None
    """What everyone has seen of each ship that has been out of sight.

    It is None in a game that was stored without it.
    """

    def roster(self) -> dict[str, Ship]:
        """Return the ships on the chart and those still to come, by id."""
        return self.sea.ships | {key: due.ship for key, due in self.cover.expected.items()}
