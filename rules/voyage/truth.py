"""What only the GM knows, besides the map."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from rules.core.scenario import Id, Name
from rules.voyage.options import LAST_DAY
from rules.voyage.seaworthiness import Check
from rules.voyage.squares import Direction, Square
from rules.voyage.terms import Craft
from rules.voyage.tracks import Track

MOST_STRANGERS = 30

Route = Annotated[list[Square], Meta(max_length=50)]


class Hull(Struct, omit_defaults=True):
    """Where a side's ship truly is."""

    side: str
    square: Square
    track: Track = {}
    company: str | None = None
    """The senior of the ships that began the day in her square."""
    by_compass: bool = False
    watch_changed: bool = False
    """Her lookout has yet to look round from a new height."""
    fixed_by: str | None = None
    """The place that gave her a fix, for as long as it stays in sight."""
    between_legs: bool = False
    """She has finished a leg today, and made no way on the next."""
    checks: int = 0
    """The seaworthiness checks that she has made today."""


class Stranger(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """A ship of the GM's."""

    name: Name
    craft: Craft
    square: Square
    route: Route = []
    """The squares that she has yet to make for."""
    loops: bool = False
    lit: bool = False
    hidden: bool = False
    """She cannot be sighted."""
    arrives: Annotated[int, Meta(ge=0, le=LAST_DAY)] = 0
    """Before that day she neither moves nor can be sighted."""
    heading: Direction = Direction.NORTH
    crippled: bool = False

    def can_be_seen(self, day: int) -> bool:
        return not self.hidden and self.arrives <= day


class Bearings(Struct, omit_defaults=True):
    """How a side's chart stands to the map."""

    origin: Square
    visited: list[str] = []
    familiar: dict[str, list[str]] = {}
    """By ship, the visited places that she has since been away from, which give her a fix."""
    sails: list[str] = []
    """The ships that it has sighted. Each is numbered on its chart by her place here."""
    calls_made: int = 0
    arrived: int | None = None
    """The moment of the day at which it met the aim."""


class Aim(Struct, frozen=True, forbid_unknown_fields=True):
    calls: Annotated[tuple[Id, ...], Meta(min_length=1, max_length=10)]
    """The places to visit, in order."""
    charted: bool = False
    """They are marked as known. Otherwise there is only a rumour of each."""


class Encounters(Struct, frozen=True, forbid_unknown_fields=True):
    one_day_in: Annotated[int, Meta(ge=1, le=100)] = 6
    entries: Annotated[
        tuple[Annotated[str, Meta(min_length=1, max_length=300)], ...], Meta(max_length=100)
    ] = ()


class Telling(StrEnum):
    TELL = "tell"
    PASS = "pass"


class Peril(Struct, frozen=True, tag="peril", tag_field="kind"):
    """A seaworthiness check whose result has yet to be carried out."""

    ship: str
    cause: str
    check: Check


class Encounter(Struct, frozen=True, tag="encounter", tag_field="kind"):
    ship: str
    text: str


class Meeting(Struct, frozen=True, tag="meeting", tag_field="kind"):
    """She has come up with ships of another side, and the GM may open a battle."""

    ship: str
    others: tuple[str, ...]
    names: str


Matter = Peril | Encounter | Meeting
