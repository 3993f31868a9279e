"""The whole truth of a voyage."""

from collections.abc import Iterator
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from rules.core.contract import Result
from rules.core.dice import Roll
from rules.core.scenario import Side
from rules.core.structs import clone
from rules.voyage.account import Account
from rules.voyage.coasts import side_of_neck
from rules.voyage.events import Entry
from rules.voyage.notebook import Notebook
from rules.voyage.options import Options
from rules.voyage.sea import Sea
from rules.voyage.ship import Ship
from rules.voyage.squares import Direction, Square, minus
from rules.voyage.terms import LANDS, Season, Weather
from rules.voyage.truth import Aim, Bearings, Encounters, Hull, Matter, Stranger

STORED_APART = ("sea", "notebooks", "encounters")

_NO_SEA = Sea(0, 0, {}, {})


class Phase(StrEnum):
    """What is to be done next."""

    LOBBY = "lobby"
    DAWN = "dawn"
    SAILING = "sailing"
    DRIFTING = "drifting"
    STORM = "storm"
    STRAYING = "straying"
    NIGHT = "night"
    MORROW = "morrow"
    OVER = "over"


class Unveiled(StrEnum):
    TRACK = "track"
    SEA = "sea"


class State(Struct, kw_only=True, omit_defaults=True):
    sides: tuple[Side, ...]
    options: Options
    sea: Sea
    aim: Aim | None
    encounters: Encounters
    notebooks: dict[str, Notebook]
    """Each side's, and the GM's."""

    seas_made: int = 0

    day: int = 0
    phase: Phase = Phase.LOBBY
    stops: int = 0
    moment: int = 0
    """The steps that ships have taken together today."""
    season: Season
    score: int
    weather: Weather
    forecast: dict[int, int]
    """The scores that are set for days to come."""

    accounts: dict[str, Account]
    held: dict[str, Account] = {}
    """What each side was last told, while the day has gone on without it.

    A side hears nothing until it is asked something or the day ends. So it cannot tell from its
    updates that the day paused for a rival, or for the GM.
    """
    untold: dict[str, list[Entry]] = {}
    unlogged: dict[str, list[Square]] = {}
    """Each ship's steps since her last entry. A pause for somebody else must not divide them."""
    move_rolls: dict[str, tuple[Roll, ...]] = {}

    hulls: dict[str, Hull]
    bearings: dict[str, Bearings]
    strangers: dict[str, Stranger]
    strangers_ways: dict[str, list[Square]] = {}
    """The squares that each has left to make today."""
    strangers_came_from: dict[str, Square] = {}
    """The square that each last left, unless she was put where she is."""
    off_course: dict[str, bool] = {}
    """Whether each company failed today's navigation check."""
    spotted: dict[str, dict[str, bool]] = {}
    """By ship, how each of today's spotting checks went."""
    met: list[str] = []
    """The pairs of ships, of different sides, that were together at the last look."""
    matters: list[Matter] = []
    """They wait for the GM, first to last."""

    result: Result | None = None
    unveiled: Unveiled | None = None

    def copy(self) -> "State":
        """The large parts are shared, as far as they never change."""
        empty = replace(self, sea=_NO_SEA, notebooks={}, accounts={}, held={}, hulls={})
        return replace(
            clone(empty),
            **{name: getattr(self, name) for name in STORED_APART},
            accounts={side: account.copy() for side, account in self.accounts.items()},
            held={side: account.copy() for side, account in self.held.items()},
            hulls={key: replace(hull, track=dict(hull.track)) for key, hull in self.hulls.items()},
        )

    def afloat(self) -> Iterator[Ship]:
        return (ship for account in self.accounts.values() for ship in account.afloat())

    def ship(self, ship_id: str) -> Ship:
        return self.accounts[self.hulls[ship_id].side].ships[ship_id]

    def seaward(self, key: str) -> Direction | None:
        """Return the side of a neck of land that a ship or a stranger truly lies on, if any."""
        if hull := self.hulls.get(key):
            square, came_from = hull.square, hull.came_from
        else:
            square, came_from = self.strangers[key].square, self.strangers_came_from.get(key)
        return side_of_neck(square, lambda each: self.sea.at(each) in LANDS, came_from)

    def as_told(self, side: str) -> Account:
        return self.held.get(side) or self.accounts[side]

    def every_account(self, side: str) -> list[Account]:
        """For a change that a side makes itself, and so sees at once."""
        return [accounts[side] for accounts in (self.accounts, self.held) if side in accounts]

    def offset(self, ship: Ship) -> Square:
        """What to add to a true square, to find where she would chart it."""
        return minus(ship.square, self.hulls[ship.id].square)

    def senior_offset(self, side: str) -> Square:
        return self.offset(self.accounts[side].senior)
