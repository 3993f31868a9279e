"""What a table's commands may ask of its past.

MERGED: A table while one command is changing it.
"""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from typing import Any, Protocol

from msgspec import Struct

from rules.core.audience import GM, SPECTATORS, Audience
from rules.core.dice import key_hash
from rules.core.events import Event, Ruled
from rules.core.structs import clone
from seaboard.tables.domain.room import GRANTED, Role
from seaboard.tables.domain.state import Scene, Table

Entry = dict[str, Any]

ALL_SEEING_SPECTATORS = Audience(SPECTATORS, granted_all=True)


class SalvagedScene(Scene):
    """An earlier scene whose last state is damaged, as of its last sound turn."""

    @classmethod
    def of(cls, scene: Scene, state: Struct) -> "SalvagedScene":
        given = {field.name: getattr(scene, field.name) for field in fields(scene) if field.init}
        return replace(cls(**given), state=state)


class Archive(Protocol):
    """Turns are those of the game as it now stands. What a rewind abandoned is passed over."""

    def scene(self, number: int) -> Scene:
        """Return a scene as it ended or, if that cannot be read, as `SalvagedScene`."""

    def scene_at(self, scene: Scene, turn: int, audience: Audience | None = None) -> Scene:
        """Return a scene as a turn began or, if it passed with no order, as the one before did.

        It raises `Unreadable` unless that can be shown to the audience, or by default to all.
        """

    def shown_at(self, scene: Scene, turn: int) -> Scene:
        """Return the start of a turn for spectators, or of an earlier one if it cannot be read."""

    def log_of(self, scene: Scene, turn: int, audience: str) -> list[Entry]: ...


def is_game_event(entry: Entry) -> bool:
    """As against talk, and news of the table."""
    return "seat" not in entry and entry["kind"] not in ("notice", "fresh_start")


def game_log(archive: Archive, scene: Scene, turn: int, audience: Audience) -> list[Entry]:
    """Return a turn's events, without anybody's talk.

    Others who see everything get the GM's, numbered from 1, since the GM's own numbers would
    count secret talk and abandoned turns.
    """
    name = GM if audience.sees_all else audience.name
    log = list(filter(is_game_event, archive.log_of(scene, turn, name)))
    return log if name == audience.name else [each | {"n": n} for n, each in enumerate(log, 1)]


class Notice(Event, tag="notice"):
    """News of the table itself, as against its game."""


class KeyNotice(Notice, tag="notice", kw_only=True):
    """A dice key comes into force, and its hash is published."""

    scene: int
    key: int
    dice_hash: str


class FreshStart(Event, tag="fresh_start", kw_only=True):
    """The entries before it are of another scene, or of turns that were abandoned."""

    left: int | None = None
    """The scene that they belong to. Older logs do not say."""
    opens: int | None = None
    """The scene that follows, if it is another."""


@dataclass(frozen=True)
class PendingEvent:
    event: Event
    logs: frozenset[str]
    of_the_game: bool = False


class Change:
    """Works on a copy, so a command that is refused halfway leaves no trace."""

    def __init__(self, before: Table, archive: Archive | None = None) -> None:
        self.before = before
        self.room = clone(before.room)
        self.scene = before.scene
        self.behind = before.behind
        self.pending: list[PendingEvent] = []
        self.needs_full_state = False
        """Everyone is to be sent a whole state."""
        self.spent_invites: list[Role] = []
        self.deleted = False
        self._archive = archive

    @property
    def archive(self) -> Archive:
        assert self._archive is not None, "A new table has no past."
        return self._archive

    @property
    def resumes(self) -> bool:
        """Whether it goes back to a voyage that was waiting."""
        return self.before.room.is_waiting(self.scene.number)

    @property
    def table(self) -> Table:
        return Table(self.room, self.scene, self.behind)

    def emit(self, event: Event, audiences: Iterable[str]) -> None:
        """Tell news of the table, which spectators hear whichever log they are reading."""
        logs = frozenset(audiences)
        self.pending.append(PendingEvent(event, logs | {GRANTED} if SPECTATORS in logs else logs))

    def announce(self, text: str) -> None:
        self.emit(Notice(text=text), self.table.audiences)

    def publish_key(self) -> None:
        scene, published = self.scene, key_hash(self.scene.dice_key)
        text = f"The dice key's hash begins {published[:16]}."
        notice = KeyNotice(text=text, scene=scene.number, key=scene.key_number, dice_hash=published)
        self.emit(notice, self.table.audiences)

    def emit_ruling(self, text: str) -> None:
        self.emit_game_events([Ruled(text=text)])

    def emit_fresh_start(self, text: str) -> None:
        self.needs_full_state, self.room.draw_offers, self.room.resigned = True, {}, []
        left, now = self.before.scene.number, self.scene.number
        fresh = FreshStart(text=text, left=left, opens=None if now == left else now)
        self.emit(fresh, self.table.audiences)
        if self.scene.started:
            self.publish_key()

    def emit_game_events(self, events: Iterable[Event]) -> None:
        """Tell a game's events to those who may know them."""
        table = self.table
        audiences = {name: Audience(name) for name in table.audiences}
        audiences[GRANTED] = table.audience(SPECTATORS)
        for event in events:
            hearers = (name for name, audience in audiences.items() if audience.hears(event))
            self.pending.append(PendingEvent(event, frozenset(hearers), of_the_game=True))
