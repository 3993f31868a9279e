"""The game's commands."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from rules.core.contract import Command, Sender, by_tag
from rules.core.scenario import Id, Name
from rules.skirmish.model.compass import HEADINGS, Place
from rules.skirmish.model.design import Design
from rules.skirmish.model.enums import AfterMove, Arc, Job, Part, ShipAction

MOST_LEGS = 60
MOST_DRAWN = 400
MOST_ROUNDS_HELD = 50

Feet = Annotated[float, Meta(ge=0, le=10_000)]


class Leg(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """One thing that she does: it has a `turn`, a `sail`, a `fire` or a `deed`."""

    turn: Annotated[int, Meta(ge=-HEADINGS, le=HEADINGS)] | None = None
    """The headings to turn, clockwise being positive."""
    tack: bool = False
    """With a `turn`, whether she rolls to tack if she is in irons or comes head to wind."""
    sail: Feet | Literal["max"] | None = None
    fire: Arc | None = None
    aim: Part = Part.HULL
    deed: ShipAction | None = None
    target: Id | None = None

    def __post_init__(self) -> None:
        if sum(each is not None for each in (self.turn, self.sail, self.fire, self.deed)) != 1:
            raise ValueError("A leg has one of `turn`, `sail`, `fire` and `deed`")
        if self.tack and self.turn is None:
            raise ValueError("`tack` goes with a `turn`")

        has_an_object = self.fire or self.deed in (ShipAction.GRAPPLE, ShipAction.CUT)
        if has_an_object and self.target is None:
            raise ValueError("This leg needs a `target`")
        if not has_an_object and self.target is not None:
            raise ValueError("This leg takes no `target`")


class Hold(Struct, frozen=True, forbid_unknown_fields=True):
    """An order to hold course for so many rounds."""

    rounds: Annotated[int, Meta(ge=1, le=MOST_ROUNDS_HELD)] = 10
    range: Annotated[int, Meta(ge=0, le=10_000)] = 300
    """She stops when the nearest enemy comes within it, or goes beyond it."""


class Move(Command, tag="move"):
    """A ship's move in her turn."""

    ship: Id
    legs: Annotated[tuple[Leg, ...], Meta(max_length=MOST_LEGS)] = ()
    drawn: Annotated[tuple[Place, ...], Meta(max_length=MOST_DRAWN)] = ()
    """A line to follow after the legs, as nearly as she can."""
    then: AfterMove = AfterMove.STOP
    hold: Hold | None = None


class Belay(Command, tag="belay"):
    """An order to stop holding course."""

    any_time: ClassVar[bool] = True
    ship: Id


class Work(Command, tag="job"):
    """An order that gives one of the party a job, or none.

    It is done at once if the hand is free in this round, and then in each round in which it would
    do some good.
    """

    any_time: ClassVar[bool] = True
    ship: Id
    hand: Id
    job: Job | None = None


class FitOut(Command, tag="fit_out"):
    """An order that gives a ship a new design, in the lobby."""

    senders: ClassVar[Sender] = Sender.SIDE | Sender.GM
    any_time: ClassVar[bool] = True
    ship: Id
    design: Design | Name
    """Her figures, or the id of a stock ship."""


class Decide(Command, tag="decide"):
    """The GM's answer to the decision that is waiting: whether its outcome stands."""

    senders: ClassVar[Sender] = Sender.GM
    stands: bool = True


class CarryOn(Command, tag="carry_on"):
    """The table's own command, which moves a ship that is holding course."""

    senders: ClassVar[Sender] = Sender.GM


COMMANDS = by_tag(Move, Belay, Work, FitOut, Decide, CarryOn)
