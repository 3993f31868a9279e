"""The game's commands."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.core.contract import Command, by_tag
from rules.core.hexes import Heading, Hex
from rules.core.scenario import Id
from rules.scalawag.stock import Pick, design_of
from rules.scalawag.terms import Ammo, Mode

MOST_BROUGHT = 4
MOST_SHOTS = 400
MOST_PLOTS = 100

Steps = Annotated[str, Meta(pattern=r"^[FBLR]*\Z", max_length=100)]


class Bring(Command, tag="bring"):
    """It can be changed until every captain has brought a fleet."""

    captain: Annotated[str, Meta(max_length=50)]
    ships: Annotated[tuple[Pick, ...], Meta(max_length=MOST_BROUGHT)] = ()

    def __post_init__(self) -> None:
        for pick in self.ships:
            design_of(pick)


class Plot(Struct, frozen=True, forbid_unknown_fields=True):
    """One ship's move, in the fields of a `move`."""

    ship: Id
    mode: Mode = Mode.CRUISING
    steps: Steps = ""
    to: Hex | None = None
    heading: Heading | None = None

    def __post_init__(self) -> None:
        _check_way(self)


class Move(Command, tag="move"):
    """With neither `steps` nor `to`, she stays where she is."""

    ship: Id
    mode: Mode = Mode.CRUISING
    steps: Steps = ""
    to: Hex | None = None
    """For the cheapest path to be found."""
    heading: Heading | None = None
    last: bool = False
    """It ends the turn, and her captain's other ships stay where they are."""
    after: Annotated[tuple[Plot, ...], Meta(max_length=MOST_PLOTS)] = ()
    """Other ships' moves, which are made first. If any move is refused, none is made."""

    def __post_init__(self) -> None:
        _check_way(self)


def _check_way(move: Move | Plot) -> None:
    if move.steps and move.to:
        raise ValueError("A move has `steps` or `to`, and not both")
    if move.heading is not None and not move.to:
        raise ValueError("`heading` goes with `to`")


class Shot(Struct, frozen=True, forbid_unknown_fields=True):
    ship: Id
    weapon: Annotated[int, Meta(ge=0)]
    """Its place in her design."""
    target: Id
    ammo: Ammo


Shots = Annotated[tuple[Shot, ...], Meta(max_length=MOST_SHOTS)]


class Rest(Struct, frozen=True, forbid_unknown_fields=True):
    """How a captain has laid the weapons that have yet to fire in this turn."""

    shots: Shots = ()
    held: Annotated[tuple[tuple[Id, int], ...], Meta(max_length=MOST_SHOTS)] = ()
    """The ship and the number of each weapon that holds its fire."""


class Fire(Command, tag="fire"):
    shots: Shots = ()
    more: bool = False
    """The captain's turn stays open, to see how these fall."""
    rest: Rest = Rest()
    """With `more`, the next default order keeps to it."""


class Skip(Command, tag="skip"):
    """Ends a captain's turn in either phase."""


COMMANDS = by_tag(Bring, Move, Fire, Skip)
