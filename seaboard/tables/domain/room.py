"""TODO."""

from datetime import datetime
from enum import StrEnum
from typing import Annotated, Any

from msgspec import Meta, Struct

from rules.core.audience import GM, SPECTATORS
from rules.core.campaign import Vessel
from rules.core.contract import Level
from seaboard.errors import Unknown

COMPUTER = 0
"""The seat number of the computer captains. People are numbered from 1."""
SCREEN = -1
"""The seat number of every big screen, which watches by an invite alone."""


class Role(StrEnum):
    GM = "gm"
    PLAYER = "player"
    SPECTATOR = "spectator"


class Seat(Struct, omit_defaults=True):
    number: int
    name: str
    role: Role
    side: str | None = None
    blind: bool = False
    """A GM who commands a side, and has chosen to know only what it knows.

    In a battle that the side has no part in, that is what spectators know.
    """

    @property
    def audience(self) -> str:
        if self.role is Role.GM and not self.blind:
            return GM
        return self.side or SPECTATORS


class SignedInSeat(Seat, kw_only=True):
    """A seat as a token or a browser opened it. It is refused once the seat has a later link."""

    relinks: int


class Relink(Struct, frozen=True, omit_defaults=True):
    """The latest new link that a seat was given, and what that link does not open."""

    count: int
    """How many new links the seat has had."""
    maker: int | None = None
    """The seat that was shown the link, until the table has been warned that it could misuse it."""
    hidden_whispers: int = 0
    """How many of the seat's first whispers are withheld."""
    hidden_scenes: tuple[int, ...] = ()
    """The past scenes that it replays as a spectator."""


_FIRST_LINK = Relink(count=0)


def whisper_log(seat_number: int) -> str:
    """Names the log of what is whispered to one seat."""
    return f"seat:{seat_number}"


GRANTED = "@granted"
"""Names the log that spectators read while they may see everything. Their own stays public."""


def is_whisper_log(name: str) -> bool:
    return name.startswith("seat:")


class RequestKind(StrEnum):
    """What cannot be done without somebody's consent."""

    TAKE_SIDE = "take_side"
    SHOW_SPECTATORS = "show_spectators"
    BECOME_GM = "become_gm"


class Request(Struct, omit_defaults=True):
    seat: int
    wish: RequestKind
    side: str | None = None
    asker: int | None = None
    """Who asked, if it was not the seat itself."""
    agreed: list[int] = []
    """The seats that have consented so far."""


class PastScene(Struct):
    title: str
    sides: dict[int, str]
    """By seat, as it ended."""
    all_shown: bool
    dateline: str = ""
    voyage: int = 0
    """For a battle, the scene that it broke into."""


class Lapse(StrEnum):
    """What happens when a player's time runs out."""

    DEFAULT = "default"
    COMPUTER = "computer"


SHORTEST_CLOCK = 30
ClockSeconds = Annotated[int, Meta(ge=0, le=14 * 24 * 3600)]


class Pace(Struct, frozen=True):
    seconds: ClockSeconds = 0
    """For each step. At 0 there is no clock."""
    lapse: Lapse = Lapse.DEFAULT
    advice: bool = True


class Countdown(Struct, frozen=True):
    """The clock, as one audience knows it."""

    step: str
    own_step: str
    asked: frozenset[int]
    """Those of its own people who are awaited."""
    is_shown: bool
    """Somebody is known to be awaited."""
    deadline: datetime
    stopped: datetime | None = None
    """The moment at which the time that was left was last reckoned, in a pause."""


class Loan(Struct, frozen=True):
    """Whom a stand-in holds a post for, by their seats."""

    owner: int
    """Gets it back in the next scene."""
    last_holder: int
    """Gets it back from the computer by taking command again."""


class Interruption(Struct, kw_only=True):
    """A voyage that waits for a battle to end, and how its people were placed."""

    scene: int
    ships: dict[str, Vessel]
    """Those that met, by their ids in the battle."""
    seats: dict[int, Seat]
    holders: dict[str, int]
    captains: dict[str, Level]
    log_starts: dict[str, int]
    spectators_see_all: bool
    spectators_delay: int = 0


AwareDatetime = Annotated[datetime, Meta(tz=True)]


class Stall(Struct, frozen=True):
    """An order of the computer's that could not be carried out."""

    side: str
    step: str
    since: AwareDatetime


class Room(Struct, kw_only=True):
    host: int = 1
    seats_given: int = 0
    seats: dict[int, Seat] = {}
    """Players and GMs. Spectators can be thousands, so they are only rows in the database."""
    holders: dict[str, int] = {}
    """Each post's seat, or `COMPUTER`."""
    lent: dict[str, Loan] = {}
    """The posts that a stand-in holds."""
    captains: dict[str, Level] = {}
    spectators_see_all: bool = False
    spectators_heard: bool = False
    spectators_delay: int = 0
    spectators_turn: int = 0
    """The turn at whose start they are being kept, if they are behind."""
    grant_changes: int = 0
    """How often the `GRANTED` log has been begun or thrown away, so that every process can tell."""
    first_turn: int = 1
    """Later, if no ship was there to begin with."""
    muted: list[int] = []
    removed: list[int] = []
    relinks: dict[int, Relink] = {}
    """By seat, for those that have been given a new link."""
    screens_dismissed: int = 0
    """How often the spectators' invite has been renewed, so that every process can tell."""
    ousted: list[str] = []
    """Sides that have had a player removed in this scene."""
    renamed: dict[int, str] = {}
    """Spectators' new names."""
    paused: bool = False
    archived: bool = False
    all_shown: bool = False
    notes: str = ""
    scene: int = 0
    """The live one's number. At 0 it is the latest."""
    past: dict[int, PastScene] = {}
    """A voyage that is waiting is among them."""
    interrupted: Interruption | None = None
    sheets: dict[str, dict[str, dict[str, Any]]] = {}
    """By game and by craft, those that the GM has edited."""
    pace: Pace = Pace()
    countdowns: dict[str, Countdown] = {}
    computer_stall: Stall | None = None
    """The latest. It counts only while that order is still due."""
    clock_stall: AwareDatetime | None = None
    """When time could not be called. It counts only for those who were late by then."""
    due_seats: list[int] = []
    """Those whose turn it is. Only each of them may be told so."""
    draw_offers: dict[str, int] = {}
    """By side, the turn in which it was made."""
    resigned: list[str] = []
    requests_made: int = 0
    requests: dict[int, Request] = {}
    revisions: dict[str, int] = {}
    """Counted for each audience, like `log_lengths`, so that a gap gives no secret away."""
    log_lengths: dict[str, int] = {}
    last_news: dict[str, str] = {}
    """When each audience last had any."""
    log_starts: dict[str, int] = {}
    """The entries of a side's log that belong to earlier scenes."""

    @property
    def gms(self) -> list[Seat]:
        return [seat for seat in self.seats.values() if seat.role is Role.GM]

    @property
    def all_seeing_gms(self) -> list[Seat]:
        return [seat for seat in self.seats.values() if seat.audience == GM]

    def players_on(self, side: str) -> list[Seat]:
        return [seat for seat in self.seats.values() if seat.side == side]

    def current(self, seat: Seat) -> Seat:
        """A seat as it is now, which may differ from when it signed in."""
        if seat.number in self.removed or self.has_relinked(seat):
            raise Unknown
        if seat.number in self.renamed:
            return Seat(seat.number, self.renamed[seat.number], seat.role)
        return self.seats.get(seat.number, seat)

    def link_of(self, seat_number: int) -> Relink:
        return self.relinks.get(seat_number, _FIRST_LINK)

    def has_relinked(self, seat: Seat) -> bool:
        """Return whether a seat has been given a new link since it signed in."""
        return isinstance(seat, SignedInSeat) and seat.relinks < self.link_of(seat.number).count

    def past_side(self, scene: int, seat_number: int) -> str | None:
        """Return the side whose view of a past scene a seat may replay, if there is one."""
        is_hidden = scene in self.link_of(seat_number).hidden_scenes
        return None if is_hidden else self.past[scene].sides.get(seat_number)

    def may_read_whisper(self, seat_number: int, position: int) -> bool:
        return position > self.link_of(seat_number).hidden_whispers

    def log_name(self, audience: str) -> str:
        """Return the name under which an audience's log and revisions are kept at present."""
        return GRANTED if audience == SPECTATORS and self.spectators_see_all else audience

    def reader_of(self, log_name: str) -> str | None:
        """Return the audience or seat that is sent a log's entries at present, if any is."""
        if log_name == GRANTED:
            return SPECTATORS
        return log_name if self.log_name(log_name) == log_name else None

    def is_waiting(self, scene: int) -> bool:
        return self.interrupted is not None and self.interrupted.scene == scene

    def manages(self, seat: Seat) -> bool:
        return seat.role is Role.GM or seat.number == self.host
