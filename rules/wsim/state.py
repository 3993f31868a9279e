"""A whole game: what is in plain sight, and what each captain keeps back."""

from enum import StrEnum

from msgspec import Struct, field

from rules.core.contract import Result
from rules.core.scenario import Post
from rules.wsim.cover import Cover, Watched
from rules.wsim.loading import Charge, Loads
from rules.wsim.orders import Action, Keep, Unfoul
from rules.wsim.sea import Sea
from rules.wsim.ship import Ship
from rules.wsim.terms import AnchorOrder, Broadside, Intent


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
    """Sealed in this grapple step, or else as they stood in the last one."""
    action: Action | None = None

    def tries_to_clear(self, other: str) -> bool:
        """Return whether her standing order is to roll for a foul with that ship."""
        if isinstance(self.unfoul, Keep):
            return other not in self.unfoul.keep
        return self.unfoul if isinstance(self.unfoul, bool) else other in self.unfoul

    @classmethod
    def fresh(cls) -> "Secrets":
        return cls(loads=dict.fromkeys(Broadside, Charge()), unfoul=True)


class State(Struct, kw_only=True):
    turn: int
    phase: Phase
    sea: Sea
    secrets: dict[str, Secrets]
    awaited: list[str]
    """The ships whose orders for this step are not yet sealed."""
    every_side_acts: bool = True
    """In this step. If not, whom we wait for is their own side's business."""
    result: Result | None = None

    in_lobby: bool = False
    cover: Cover = field(default_factory=Cover)
    first_posts: dict[str, str] = {}
    """By side, the post that is given the ships that the GM adds."""
    added_posts: list[Post] = []
    """Those that ships have been given in play, so as to be passed on alone."""
    asked_quietly: list[str] = []
    """Ships that a secret ruling has made awaited, which only their side may know."""
    watched: dict[str, Watched] | None = None
    """For each ship that has been out of sight. None in a game that was stored without it."""

    def roster(self) -> dict[str, Ship]:
        """The ships on the chart, and those still to come."""
        return self.sea.ships | {key: due.ship for key, due in self.cover.expected.items()}
