"""The whole truth of a voyage."""

from collections.abc import Iterator
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from rules.core.contract import Result
from rules.core.dice import Roll
from rules.core.scenario import Side
from rules.core.structs import clone
from rules.voyage.model.coasts import side_of_neck
from rules.voyage.model.enums import LANDS, Season, Weather
from rules.voyage.model.events import SideEvent
from rules.voyage.model.knowledge import SideKnowledge
from rules.voyage.model.notebook import Notebook
from rules.voyage.model.options import Options
from rules.voyage.model.sea import Sea
from rules.voyage.model.ship import Ship
from rules.voyage.model.squares import Direction, Square, minus
from rules.voyage.model.truth import Aim, Encounters, GmDecision, Hull, SideTruth, Stranger

STORED_APART = ("sea", "notebooks", "encounters")

_NO_SEA = Sea(0, 0, {}, {})


class Phase(StrEnum):
    """The stage of the voyage that is to be carried out next."""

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
    """How much of the truth the GM has shown after the end."""

    TRACK = "track"
    SEA = "sea"


class State(Struct, kw_only=True, omit_defaults=True):
    """All that is true of a voyage, and all that each side knows of it."""

    sides: tuple[Side, ...]
    options: Options
    sea: Sea
    aim: Aim | None
    encounters: Encounters
    notebooks: dict[str, Notebook]
    """Each side's notebook, and the GM's."""

    seas_made: int = 0
    """How many new seas the GM has made, which labels the roll for the next seed."""

    day: int = 0
    phase: Phase = Phase.LOBBY
    stops: int = 0
    """How often the day has stopped, which makes each of the GM's steps distinct."""
    moment: int = 0
    """The steps that ships have taken together today."""
    season: Season
    score: int
    weather: Weather
    forecast: dict[int, int]
    """The scores that are set for days to come."""

    accounts: dict[str, SideKnowledge]
    """What each side knows."""
    held: dict[str, SideKnowledge] = {}
    """What each side was last sent, while the day has gone on without it.

    A side is sent nothing until it is asked something or the day ends. So it cannot tell from its
    updates that the day paused for a rival, or for the GM.
    """
    untold: dict[str, list[SideEvent]] = {}
    """The events that wait to be sent to each side that is held."""
    unlogged: dict[str, list[Square]] = {}
    """Each ship's steps since her last entry. A pause for somebody else must not divide them."""
    move_rolls: dict[str, tuple[Roll, ...]] = {}
    """Each ship's movement dice, until her move is logged."""

    hulls: dict[str, Hull]
    bearings: dict[str, SideTruth]
    """What is true of each side but is not sent to it."""
    strangers: dict[str, Stranger]
    strangers_ways: dict[str, list[Square]] = {}
    """The squares that each stranger has left to make today."""
    strangers_came_from: dict[str, Square] = {}
    """The square that each stranger last left, unless she was put where she is."""
    off_course: dict[str, bool] = {}
    """Whether each company failed today's navigation check."""
    spotted: dict[str, dict[str, bool]] = {}
    """By ship, how each of today's spotting checks went."""
    met: list[str] = []
    """The pairs of ships, of different sides, that were together at the last look."""
    matters: list[GmDecision] = []
    """The decisions that wait for the GM, first to last."""

    result: Result | None = None
    unveiled: Unveiled | None = None

    def copy(self) -> "State":
        """Return a copy that a command may change. Large parts that never change are shared."""
        empty = replace(self, sea=_NO_SEA, notebooks={}, accounts={}, held={}, hulls={})
        return replace(
            clone(empty),
            **{name: getattr(self, name) for name in STORED_APART},
            accounts={side: knowledge.copy() for side, knowledge in self.accounts.items()},
            held={side: knowledge.copy() for side, knowledge in self.held.items()},
            hulls={key: replace(hull, track=dict(hull.track)) for key, hull in self.hulls.items()},
        )

    def afloat(self) -> Iterator[Ship]:
        """Return every side's ships that are not lost."""
        return (ship for knowledge in self.accounts.values() for ship in knowledge.afloat())

    def ship(self, ship_id: str) -> Ship:
        """Return a side's ship by her id."""
        return self.accounts[self.hulls[ship_id].side].ships[ship_id]

    def seaward(self, key: str) -> Direction | None:
        """Return the side of a neck of land that a ship or a stranger truly lies on, if any."""
        if hull := self.hulls.get(key):
            square, came_from = hull.square, hull.came_from
        else:
            square, came_from = self.strangers[key].square, self.strangers_came_from.get(key)
        return side_of_neck(square, lambda each: self.sea.at(each) in LANDS, came_from)

    def shown_knowledge(self, side: str) -> SideKnowledge:
        """Return the knowledge that a side's view shows, which is the held copy if any."""
        return self.held.get(side) or self.accounts[side]

    def knowledge_copies(self, side: str) -> list[SideKnowledge]:
        """Return a side's present knowledge, and its held copy if there is one.

        A change that the side is to see at once, such as one that it makes itself, goes into both.
        """
        return [accounts[side] for accounts in (self.accounts, self.held) if side in accounts]

    def offset(self, ship: Ship) -> Square:
        """Return what to add to a true square to find where a ship would chart it."""
        return minus(ship.square, self.hulls[ship.id].square)

    def senior_offset(self, side: str) -> Square:
        """Return the `offset` of a side's senior ship."""
        return self.offset(self.accounts[side].senior)
