"""What only the GM knows, besides the map."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from rules.core.parsing.error_messages import quoted
from rules.core.scenario import Id, Name
from rules.voyage.options import LAST_DAY
from rules.voyage.seaworthiness import Check
from rules.voyage.squares import Direction, Square
from rules.voyage.terms import Craft
from rules.voyage.tracks import Track, square_before

MOST_STRANGERS = 30
MOST_MARKS = 50
MOST_ENCOUNTERS = 100
LONGEST_ENCOUNTER = 300

Route = Annotated[list[Square], Meta(max_length=MOST_MARKS)]
Arrival = Annotated[int, Meta(ge=0, le=LAST_DAY)]
Odds = Annotated[int, Meta(ge=1, le=100)]
Entries = tuple[Annotated[str, Meta(min_length=1)], ...]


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

    @property
    def came_from(self) -> Square | None:
        """Return the square that she last left, or None if she was put where she is."""
        return square_before(self.track, self.square)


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
    arrives: Arrival = 0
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
    one_day_in: Odds = 6
    entries: Entries = ()

    def __post_init__(self) -> None:
        if (spare := len(self.entries) - MOST_ENCOUNTERS) > 0:
            raise ValueError(
                f"There are {len(self.entries)} encounters, and a table holds at most "
                f"{MOST_ENCOUNTERS}. Remove {spare}"
            )
        for number, entry in enumerate(self.entries, 1):
            if len(entry) > LONGEST_ENCOUNTER:
                raise ValueError(
                    f"Encounter {number}, {quoted(entry)}, has {len(entry)} letters. "
                    f"Shorten it to {LONGEST_ENCOUNTER}"
                )


class Telling(StrEnum):
    TELL = "tell"
    PASS = "pass"


class Peril(Struct, frozen=True, tag="peril", tag_field="kind"):
    """A seaworthiness check whose result has yet to be carried out."""

    ship: str
    cause: str
    check: Check


class Encounter(Struct, frozen=True, omit_defaults=True, tag="encounter", tag_field="kind"):
    ship: str
    text: str
    """The table's entry, which may hold notes that are for the GM alone."""
    told: bool = False
    """The crew have been told of it, and the day waits while it is played out."""


class Meeting(Struct, frozen=True, tag="meeting", tag_field="kind"):
    """She has come up with ships of another side, and the GM may open a battle."""

    ship: str
    others: tuple[str, ...]
    names: str


Matter = Peril | Encounter | Meeting


def without_entry(matter: Matter) -> Matter:
    """Return the matter with none of the GM's own words in it."""
    return replace(matter, text="") if isinstance(matter, Encounter) else matter
