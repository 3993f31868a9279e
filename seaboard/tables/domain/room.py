"""The room: a table's seats, and everything else that it stores apart from its scenes."""

from collections.abc import Iterable
from datetime import datetime
from enum import StrEnum
from typing import Annotated, Any

from msgspec import Meta, Struct

from rules.core.audience import GM, SPECTATORS
from rules.core.campaign import Vessel
from rules.core.contract import Level
from rules.core.structs import clone
from seaboard.errors import Unknown

COMPUTER = 0
"""The seat number of the computer captains. People are numbered from 1."""
SCREEN = -1
"""The seat number of every big screen, which watches by an invite alone."""


class Role(StrEnum):
    """What a person does at a table."""

    GM = "gm"
    PLAYER = "player"
    SPECTATOR = "spectator"


class Seat(Struct, omit_defaults=True):
    """One person's place at a table."""

    number: int
    name: str
    role: Role
    side: str | None = None
    blind: bool = False
    """True for a GM who commands a side, and has chosen to know only what it knows.

    In a battle that the side has no part in, that is what spectators know.
    """

    @property
    def audience(self) -> str:
        """Return the name of the audience whose view and log the seat gets."""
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
    """Return the name of the log of what is whispered to one seat."""
    return f"seat:{seat_number}"


GRANTED = "@granted"
"""The log that spectators read while they may see everything. Their own log stays public."""


def is_whisper_log(name: str) -> bool:
    """Return whether a log's name is that of one seat's whispers."""
    return name.startswith("seat:")


class RequestKind(StrEnum):
    """The things that cannot be done without somebody's consent."""

    TAKE_SIDE = "take_side"
    SHOW_SPECTATORS = "show_spectators"
    BECOME_GM = "become_gm"


class Request(Struct, omit_defaults=True):
    """An open request for consent, on behalf of `seat`."""

    seat: int
    wish: RequestKind
    side: str | None = None
    asker: int | None = None
    """Who asked, if it was not the seat itself."""
    agreed: list[int] = []
    """The seats that have consented so far."""


class PastScene(Struct):
    """What the room remembers of a scene that is no longer the live one."""

    title: str
    sides: dict[int, str]
    """Each seat's side, as the scene ended."""
    all_shown: bool
    dateline: str = ""
    voyage: int = 0
    """For a battle, the number of the scene that it interrupted."""


class Lapse(StrEnum):
    """What happens when a player's time runs out."""

    DEFAULT = "default"
    COMPUTER = "computer"


SHORTEST_CLOCK = 30
ClockSeconds = Annotated[int, Meta(ge=0, le=14 * 24 * 3600)]


class Pace(Struct, frozen=True):
    """The table's settings for its clock and for advice."""

    seconds: ClockSeconds = 0
    """The time allowed for each step. At 0 there is no clock."""
    lapse: Lapse = Lapse.DEFAULT
    advice: bool = True


class Countdown(Struct, frozen=True):
    """The clock, as one audience knows it."""

    step: str
    own_step: str
    asked: frozenset[int]
    """The audience's own seats that are awaited."""
    is_shown: bool
    """Whether the audience knows that somebody is awaited."""
    deadline: datetime
    stopped: datetime | None = None
    """During a pause, the moment at which the remaining time was last worked out."""


class Loan(Struct, frozen=True):
    """The seats for which a stand-in holds a post."""

    owner: int
    """The seat that gets the post back in the next scene."""
    last_holder: int
    """The seat that gets it back from the computer by taking command again."""


class Interruption(Struct, kw_only=True):
    """A voyage that waits for a battle to end, and how its people were placed."""

    scene: int
    ships: dict[str, Vessel]
    """The ships that met, by their ids in the battle."""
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


_KEPT_BY_A_NEW_SCENE = """
    host seats_given seats holders captains muted removed relinks renamed screens_dismissed
    spectators_heard spectators_delay spectators_turn grant_changes archived notes sheets
    scene past interrupted pace countdowns computer_stall clock_stall due_seats requests_made
    revisions log_lengths last_news log_starts size spectators_size is_nearly_full is_full
"""
"""The fields of `Room` that outlast a scene. A new scene resets every field that is not listed."""
_RESET_BY_A_REWIND = ("all_shown", "draw_offers", "resigned")
_SAVED_WITH_A_VOYAGE = set(Interruption.__struct_fields__) - {"scene", "ships"}
"""The fields of `Room` that an `Interruption` keeps, under the same names, during a battle."""


class Room(Struct, kw_only=True):
    """Who is at a table, which posts they hold, and the table's settings and counters.

    A new field is reset in each scene until it is listed in `_KEPT_BY_A_NEW_SCENE`. It is left out
    of exports until it is listed in `seaboard.transfer.redact`.
    """

    host: int = 1
    seats_given: int = 0
    seats: dict[int, Seat] = {}
    """The players and GMs. There can be thousands of spectators, so they are only database rows."""
    holders: dict[str, int] = {}
    """Each post's seat, or `COMPUTER`."""
    lent: dict[str, Loan] = {}
    """The posts that a stand-in holds."""
    captains: dict[str, Level] = {}
    spectators_see_all: bool = False
    spectators_heard: bool = False
    spectators_delay: int = 0
    spectators_turn: int = 0
    """The turn whose start spectators see, if they are delayed."""
    grant_changes: int = 0
    """How often the `GRANTED` log has been begun or thrown away, so that every process can tell."""
    first_turn: int = 1
    """The turn in which play began. It is later than 1 if no ship was there to begin with."""
    muted: list[int] = []
    removed: list[int] = []
    relinks: dict[int, Relink] = {}
    """The latest link of each seat that has been given a new one."""
    screens_dismissed: int = 0
    """How often the spectators' invite has been renewed, so that every process can tell."""
    ousted: list[str] = []
    """The sides that have had a player removed in this scene."""
    renamed: dict[int, str] = {}
    """Spectators' new names, by seat."""
    paused: bool = False
    archived: bool = False
    all_shown: bool = False
    notes: str = ""
    scene: int = 0
    """The live scene's number. At 0 it is the latest."""
    past: dict[int, PastScene] = {}
    """The other scenes, by number. A voyage that is waiting is among them."""
    interrupted: Interruption | None = None
    sheets: dict[str, dict[str, dict[str, Any]]] = {}
    """The sheets that the GM has edited, by game and by craft."""
    pace: Pace = Pace()
    countdowns: dict[str, Countdown] = {}
    computer_stall: Stall | None = None
    """The computer's latest failure. It counts only while that order is still due."""
    clock_stall: AwareDatetime | None = None
    """When applying timeouts last failed. It counts only for seats that were late by then."""
    due_seats: list[int] = []
    """The seats whose turn it is. Each may be told only about itself."""
    draw_offers: dict[str, int] = {}
    """The turn in which each side offered a draw."""
    resigned: list[str] = []
    requests_made: int = 0
    requests: dict[int, Request] = {}
    revisions: dict[str, int] = {}
    """Each audience's own count of updates, so that a gap gives no secret away."""
    log_lengths: dict[str, int] = {}
    last_news: dict[str, str] = {}
    """When each audience last had an update."""
    log_starts: dict[str, int] = {}
    """How many entries of each log belong to earlier scenes."""
    size: int = 0
    """The bytes that the table has stored, as `storage.sizes` counts them. It is a secret."""
    spectators_size: int = 0
    """How much of that the spectators' commands have added."""
    is_nearly_full: bool = False
    """Whether the table has been warned of the limit on its size."""
    is_full: bool = False
    """Whether the table was archived for its size, and has not been reopened since."""

    @property
    def gms(self) -> list[Seat]:
        """Return the GMs' seats."""
        return [seat for seat in self.seats.values() if seat.role is Role.GM]

    @property
    def all_seeing_gms(self) -> list[Seat]:
        """Return the seats of the GMs who are not playing blind."""
        return [seat for seat in self.seats.values() if seat.audience == GM]

    def players_on(self, side: str) -> list[Seat]:
        """Return the seats that are on a side."""
        return [seat for seat in self.seats.values() if seat.side == side]

    def current(self, seat: Seat) -> Seat:
        """Return a seat as it is now, which may differ from when it signed in.

        Raise `Unknown` if it has since been removed or given a new link.
        """
        if seat.number in self.removed or self.has_relinked(seat):
            raise Unknown
        if seat.number in self.renamed:
            return Seat(seat.number, self.renamed[seat.number], seat.role)
        return self.seats.get(seat.number, seat)

    def link_of(self, seat_number: int) -> Relink:
        """Return the record of a seat's latest link, whose count is 0 if it is the first."""
        return self.relinks.get(seat_number, _FIRST_LINK)

    def has_relinked(self, seat: Seat) -> bool:
        """Return whether a seat has been given a new link since it signed in."""
        return isinstance(seat, SignedInSeat) and seat.relinks < self.link_of(seat.number).count

    def past_side(self, scene: int, seat_number: int) -> str | None:
        """Return the side whose view of a past scene a seat may replay, if there is one."""
        is_hidden = scene in self.link_of(seat_number).hidden_scenes
        return None if is_hidden else self.past[scene].sides.get(seat_number)

    def may_read_whisper(self, seat_number: int, position: int) -> bool:
        """Return whether a seat's present link opens the whisper at a position in its log."""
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
        """Return whether a scene is the voyage that waits for the present battle."""
        return self.interrupted is not None and self.interrupted.scene == scene

    def manages(self, seat: Seat) -> bool:
        """Return whether a seat is the host or a GM."""
        return seat.role is Role.GM or seat.number == self.host

    def reset_for_rewind(self) -> None:
        """Reset the fields that apply only to the turns that a rewind abandons."""
        self._reset(_RESET_BY_A_REWIND)

    def reset_for_scene(self, scene: int, side_ids: Iterable[str]) -> None:
        """Make a scene the live one, reset the per-scene fields, and start new logs.

        The sides' and spectators' logs may now be read by other people, who must not learn their
        old secrets.
        """
        self.scene = scene
        self._reset(set(self.__struct_fields__) - set(_KEPT_BY_A_NEW_SCENE.split()))
        self.log_starts |= {name: self.log_lengths.get(name, 0) for name in (*side_ids, SPECTATORS)}

    def pause_voyage(self, scene: int, ships: dict[str, Vessel]) -> None:
        """Save the seats, posts and settings of a voyage that is about to wait for a battle."""
        saved = {name: getattr(self, name) for name in _SAVED_WITH_A_VOYAGE}
        self.interrupted = clone(Interruption(scene=scene, ships=ships, **saved))

    def resume_voyage(self) -> None:
        """Restore the waiting voyage's settings. Its seats and posts are left to the caller."""
        for name in _SAVED_WITH_A_VOYAGE - {"seats", "holders"}:
            setattr(self, name, getattr(self.interrupted, name))
        self.interrupted = None

    def _reset(self, names: Iterable[str]) -> None:
        defaults = type(self)()
        for name in names:
            setattr(self, name, getattr(defaults, name))
