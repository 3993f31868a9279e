"""How games meet in a campaign: one hands over an `Encounter`, and gets back an `Outcome`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, TypeVar

from msgspec import Struct

from rules.core.dice import Dice
from rules.core.events import Event
from rules.core.scenario import Scenario, Side

StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")
SheetT = TypeVar("SheetT", bound=Struct)

BATTERED_AT, CRIPPLED_AT = 0.9, 0.5
"""A ship is battered, or crippled, when no more than this share of her is left."""


class Breeze(StrEnum):
    """The weather of a voyage, in terms that every battle game can follow."""

    STILL = "still"
    FAVOURABLE = "favourable"
    STORMY = "stormy"


class Fate(StrEnum):
    """What a battle has done to a ship, in terms that the voyage can follow."""

    UNHARMED = "unharmed"
    BATTERED = "battered"
    CRIPPLED = "crippled"
    TAKEN = "taken"
    SUNK = "sunk"


LOSSES = (Fate.TAKEN, Fate.SUNK)
"""The fates of a ship that leaves the voyage."""


class Vessel(Struct, frozen=True, omit_defaults=True):
    """A ship on a voyage."""

    id: str
    name: str
    craft: str
    side: str | None = None
    """It is None for a ship that the GM runs."""
    posts: tuple[str, ...] = ()
    """Her posts, with the captain's first."""


class Meeting(Struct, frozen=True):
    """Ships of different sides that are close enough to fight."""

    ships: tuple[Vessel, ...]
    weather: Breeze


@dataclass(frozen=True)
class Combatant(Generic[SheetT]):
    """A ship of a voyage, with the figures that she fights with in a battle game."""

    id: str
    name: str
    side: str
    sheet: SheetT
    officers: tuple[int, ...]
    """Who holds each of her posts, the captain first."""

    def officer(self, rank: int) -> int:
        """Return who holds her post of this rank, or her captain if she has no such post."""
        return self.officers[rank if rank < len(self.officers) else 0]


@dataclass(frozen=True, kw_only=True)
class Encounter(Generic[SheetT]):
    """All that a battle game needs in order to lay out a fight between ships of a voyage."""

    title: str
    dateline: str
    briefing: str
    sides: tuple[Side, ...]
    ships: tuple[Combatant[SheetT], ...]
    weather: Breeze
    wind_from: int
    """An index into the game's `Battle.winds`."""
    number: int
    """A number that differs between the battles of one campaign."""

    def fleet(self, side: Side) -> list[Combatant[SheetT]]:
        """Return the ships of one side."""
        return [ship for ship in self.ships if ship.side == side.id]


Outcome = Mapping[str, Fate]
"""The fate of each ship, by her id."""


@dataclass(frozen=True, kw_only=True)
class Campaign(Generic[StateT, ViewT]):
    """What a game provides so that it can pause for a battle."""

    meetings: Callable[[ViewT], list[Meeting]]
    """Return the meetings in the GM's view. One that the game is waiting on comes first."""
    carry_back: Callable[[StateT, Outcome, Dice], tuple[StateT, list[Event]]]
    """Apply a battle's outcome to the paused game."""


@dataclass(frozen=True, kw_only=True)
class Battle(Generic[StateT, ViewT, SheetT]):
    """What a game provides so that a campaign's battles can be fought in it."""

    sheet_type: type[SheetT]
    sheets: Mapping[str, SheetT]
    """What each craft fights as, until the GM says otherwise."""
    winds: tuple[str, ...]
    """The points that the wind can blow from. The first favours neither of two sides."""
    most_sides: int

    scenario: Callable[[Encounter[SheetT]], Scenario]
    holders: Callable[[Encounter[SheetT]], dict[str, int]]
    """Return the officer who holds each post."""
    begin: Callable[[StateT, Encounter[SheetT], Dice], tuple[StateT, list[Event]]]
    """Start the battle. It replaces `Game.begin`, since nothing is chosen in a lobby first."""
    outcome: Callable[[ViewT], Outcome]
    """Return the outcome that the GM is asked to confirm."""


def fate_by_damage(share_left: float, is_disabled: bool) -> Fate:
    """Return the fate of a ship that her own crew still hold."""
    if is_disabled or share_left <= CRIPPLED_AT:
        return Fate.CRIPPLED
    return Fate.BATTERED if share_left <= BATTERED_AT else Fate.UNHARMED


def fate_of_the_beaten(side: str, winner: str | None) -> Fate:
    """Return the fate of a ship that has struck. She is taken only if an enemy has won."""
    return Fate.CRIPPLED if winner in (None, side) else Fate.TAKEN
