"""The commands that a captain can give."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.core.contract import Command, by_tag
from rules.core.hexes import Heading, Hex
from rules.core.scenario import Id
from rules.scalawag.model.design import Pick, design_of
from rules.scalawag.model.enums import Ammo, Mode

MOST_BROUGHT = 4
"""The most ships that one captain may bring."""
MOST_SHOTS = 400
MOST_PLOTS = 100

Steps = Annotated[str, Meta(pattern=r"^[FBLR]*\Z", max_length=100)]


class Bring(Command, tag="bring"):
    """Chooses a captain's fleet. It can be changed until every captain has brought one."""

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
        _check_route(self)


class Move(Command, tag="move"):
    """Moves a ship. With neither `steps` nor `to`, she stays where she is."""

    ship: Id
    mode: Mode = Mode.CRUISING
    steps: Steps = ""
    to: Hex | None = None
    """The hex to move to, by the cheapest path."""
    heading: Heading | None = None
    last: bool = False
    """Whether this ends the turn, leaving her captain's other ships where they are."""
    after: Annotated[tuple[Plot, ...], Meta(max_length=MOST_PLOTS)] = ()
    """Other ships' moves, which are made first. If any move is refused, none is made."""

    def __post_init__(self) -> None:
        _check_route(self)


def _check_route(move: Move | Plot) -> None:
    """Raise `ValueError` if a move has both `steps` and `to`, or `heading` without `to`."""
    if move.steps and move.to:
        raise ValueError("A move has `steps` or `to`, and not both")
    if move.heading is not None and not move.to:
        raise ValueError("`heading` goes with `to`")


class Shot(Struct, frozen=True, forbid_unknown_fields=True):
    """One weapon's target and ammunition."""

    ship: Id
    weapon: Annotated[int, Meta(ge=0)]
    """The weapon's index in her design."""
    target: Id
    ammo: Ammo


Shots = Annotated[tuple[Shot, ...], Meta(max_length=MOST_SHOTS)]


class RemainingShots(Struct, frozen=True, forbid_unknown_fields=True):
    """How a captain has laid the weapons that have yet to fire in this turn."""

    shots: Shots = ()
    held: Annotated[tuple[tuple[Id, int], ...], Meta(max_length=MOST_SHOTS)] = ()
    """The ship and the number of each weapon that holds its fire."""


class Fire(Command, tag="fire"):
    """Fires some weapons, in the order given."""

    shots: Shots = ()
    more: bool = False
    """Whether the captain's turn stays open, to see how these shots fall."""
    rest: RemainingShots = RemainingShots()
    """With `more`, how the other weapons are laid. The next default order keeps to it."""


class Skip(Command, tag="skip"):
    """Ends a captain's turn in either phase."""


COMMANDS = by_tag(Bring, Move, Fire, Skip)
