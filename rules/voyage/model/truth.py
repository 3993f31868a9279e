"""What only the GM knows besides the map, and the decisions that wait for the GM."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.core.dice import Roll
from rules.core.parsing.error_messages import quoted
from rules.core.scenario import Id, Name
from rules.core.working import Working
from rules.voyage.model.enums import Craft, Harm
from rules.voyage.model.options import LAST_DAY
from rules.voyage.model.squares import Direction, Square
from rules.voyage.model.tables import harm_of
from rules.voyage.model.tracks import Track, square_before

MOST_STRANGERS = 30
MOST_MARKS = 50
MOST_ENCOUNTERS = 100
LONGEST_ENCOUNTER = 300

Route = Annotated[list[Square], Meta(max_length=MOST_MARKS)]
Arrival = Annotated[int, Meta(ge=0, le=LAST_DAY)]
EncounterDie = Annotated[int, Meta(ge=1, le=100)]
"""The sides of the die on whose 1 there is an encounter."""
EncounterEntries = tuple[Annotated[str, Meta(min_length=1)], ...]


class Hull(Struct, omit_defaults=True):
    """Where a side's ship truly is."""

    side: str
    square: Square
    track: Track = {}
    company: str | None = None
    """The senior of the ships that began the day in her square."""
    by_compass: bool = False
    """Whether she has steered by compass today, and so can be displaced."""
    watch_changed: bool = False
    """Whether her lookout has yet to look round from a new height."""
    fixed_by: str | None = None
    """The place that gave her a fix, for as long as it stays in sight."""
    between_legs: bool = False
    """Whether she has finished a leg today, and made no way on the next."""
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
    """Whether the GM has made her impossible to sight."""
    arrives: Arrival = 0
    """The day before which she neither moves nor can be sighted."""
    heading: Direction = Direction.NORTH
    crippled: bool = False

    def can_be_seen(self, day: int) -> bool:
        """Return whether she has arrived by a day, and is not hidden."""
        return not self.hidden and self.arrives <= day


class SideTruth(Struct, omit_defaults=True):
    """What is true of a side but is not sent to it, such as where its chart lies on the map."""

    origin: Square
    """The square of the map that is `0,0` on its chart."""
    visited: list[str] = []
    familiar: dict[str, list[str]] = {}
    """By ship, the visited places that she has since been away from, which give her a fix."""
    sails: list[str] = []
    """The ships that it has sighted. Each is numbered on its chart by her place here."""
    calls_made: int = 0
    arrived: int | None = None
    """The moment of the day at which it met the aim."""


class Aim(Struct, frozen=True, forbid_unknown_fields=True):
    """What a side must do to win."""

    calls: Annotated[tuple[Id, ...], Meta(min_length=1, max_length=10)]
    """The places to visit, in order."""
    charted: bool = False
    """Whether the places are marked as known. Otherwise there is only a rumour of each."""


class Encounters(Struct, frozen=True, forbid_unknown_fields=True):
    """The GM's table of encounters, and how often it is used."""

    one_day_in: EncounterDie = 6
    entries: EncounterEntries = ()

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


class Check(Struct, frozen=True):
    """A seaworthiness check that has been rolled."""

    bonus: Working
    rolls: tuple[Roll, ...]
    """Three dice for the difficulty, and then the helmsman's."""

    @property
    def difficulty(self) -> int:
        return sum(roll.face for roll in self.rolls[:-1])

    @property
    def total(self) -> int:
        """Return the helmsman's roll with the bonus added."""
        return self.rolls[-1].face + self.bonus.total

    @property
    def harm(self) -> Harm:
        return harm_of(self.difficulty - self.total)

    @property
    def why(self) -> tuple[str, ...]:
        """Return the sentences that explain the result in the log."""
        short = self.difficulty - self.total
        outcome = f"short by {short}" if short > 0 else "enough"
        return (
            f"The difficulty is 3d6: {self.difficulty}.",
            f"Her bonus is {self.bonus}.",
            f"With the d20 ({self.rolls[-1].face}) that makes {self.total}, which is {outcome}.",
        )


class Peril(Struct, frozen=True, tag="peril", tag_field="kind"):
    """A seaworthiness check whose result has yet to be carried out."""

    ship: str
    cause: str
    check: Check


class Encounter(Struct, frozen=True, omit_defaults=True, tag="encounter", tag_field="kind"):
    """An entry that has been rolled on the GM's table for a ship."""

    ship: str
    text: str
    """The table's entry, which may hold notes that are for the GM alone."""
    told: bool = False
    """Whether the crew have been told of it, and the day waits while it is played out."""


class Meeting(Struct, frozen=True, tag="meeting", tag_field="kind"):
    """A ship has come up with ships of another side, and the GM may open a battle."""

    ship: str
    others: tuple[str, ...]
    names: str


GmDecision = Peril | Encounter | Meeting


def without_entry(decision: GmDecision) -> GmDecision:
    """Return the decision with none of the GM's own words in it."""
    if isinstance(decision, Encounter):
        return Encounter(decision.ship, "", decision.told)
    return decision
