"""The game's commands."""

from enum import StrEnum
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from rules.core.contract import Command, Sender, by_tag
from rules.core.scenario import Id, Name
from rules.skirmish.compass import HEADINGS, Place
from rules.skirmish.design import Design
from rules.skirmish.ship import Job
from rules.skirmish.tables import Arc, Part

MOST_LEGS = 60
MOST_DRAWN = 400
MOST_ROUNDS_HELD = 50

Feet = Annotated[float, Meta(ge=0, le=10_000)]


class Deed(StrEnum):
    GRAPPLE = "grapple"
    CUT = "cut"
    REFLOAT = "refloat"
    ANCHOR = "anchor"
    WEIGH = "weigh"
    STRIKE = "strike"


class Leg(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """One thing that she does: it has a `turn`, a `sail`, a `fire` or a `deed`."""

    turn: Annotated[int, Meta(ge=-HEADINGS, le=HEADINGS)] | None = None
    """Headings, clockwise being positive."""
    tack: bool = False
    """With a `turn`: roll to tack if she is in irons, or comes head to wind."""
    sail: Feet | Literal["max"] | None = None
    fire: Arc | None = None
    aim: Part = Part.HULL
    deed: Deed | None = None
    target: Id | None = None

    def __post_init__(self) -> None:
        if sum(each is not None for each in (self.turn, self.sail, self.fire, self.deed)) != 1:
            raise ValueError("A leg has one of `turn`, `sail`, `fire` and `deed`")
        if self.tack and self.turn is None:
            raise ValueError("`tack` goes with a `turn`")

        has_an_object = self.fire or self.deed in (Deed.GRAPPLE, Deed.CUT)
        if has_an_object and self.target is None:
            raise ValueError("This leg needs a `target`")
        if not has_an_object and self.target is not None:
            raise ValueError("This leg takes no `target`")


class Then(StrEnum):
    """What follows the last leg."""

    STOP = "stop"
    SAIL_ON = "sail_on"
    """Straight ahead, as far as is known to be clear."""
    PAUSE = "pause"
    """Her turn stays open, so that her captain can see how the dice fell."""


class Hold(Struct, frozen=True, forbid_unknown_fields=True):
    rounds: Annotated[int, Meta(ge=1, le=MOST_ROUNDS_HELD)] = 10
    range: Annotated[int, Meta(ge=0, le=10_000)] = 300
    """She stops when the nearest enemy comes within it, or goes beyond it."""


class Move(Command, tag="move"):
    ship: Id
    legs: Annotated[tuple[Leg, ...], Meta(max_length=MOST_LEGS)] = ()
    drawn: Annotated[tuple[Place, ...], Meta(max_length=MOST_DRAWN)] = ()
    """A line to follow after the legs, as nearly as she can."""
    then: Then = Then.STOP
    hold: Hold | None = None


class Belay(Command, tag="belay"):
    """Stop holding course."""

    any_time: ClassVar[bool] = True
    ship: Id


class Work(Command, tag="job"):
    """It is done at once if the hand is free this round, and then each round as there is call."""

    any_time: ClassVar[bool] = True
    ship: Id
    hand: Id
    job: Job | None = None


class FitOut(Command, tag="fit_out"):
    senders: ClassVar[Sender] = Sender.SIDE | Sender.GM
    any_time: ClassVar[bool] = True
    ship: Id
    design: Design | Name
    """Her figures, or the id of a stock ship."""


class Decide(Command, tag="decide"):
    senders: ClassVar[Sender] = Sender.GM
    stands: bool = True


class CarryOn(Command, tag="carry_on"):
    """The table's own, for a ship that is holding course."""

    senders: ClassVar[Sender] = Sender.GM


COMMANDS = by_tag(Move, Belay, Work, FitOut, Decide, CarryOn)
