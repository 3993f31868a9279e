"""A table while one command is changing it, and what that command may read of its past."""

from collections.abc import Iterable
from dataclasses import fields, replace
from typing import Any, Protocol

from msgspec import Struct

from rules.core.audience import GM, SPECTATORS, Audience
from rules.core.dice import key_hash
from rules.core.events import Event, Ruled
from rules.core.structs import clone
from seaboard.tables.domain.room import GRANTED, Role
from seaboard.tables.domain.state import Scene, Table

Entry = dict[str, Any]
"""One entry of a log, as plain data."""

ALL_SEEING_SPECTATORS = Audience(SPECTATORS, granted_all=True)


class SalvagedScene(Scene):
    """An earlier scene whose last state is damaged, as of its last sound turn."""

    @classmethod
    def of(cls, scene: Scene, state: Struct) -> "SalvagedScene":
        """Return a copy of a scene with another state, marked as salvaged."""
        given = {field.name: getattr(scene, field.name) for field in fields(scene) if field.init}
        return replace(cls(**given), state=state)


class Archive(Protocol):
    """A table's earlier scenes, turns and logs. `storage.history.History` implements it.

    Turns are those of the game as it now stands. Turns that a rewind abandoned are skipped.
    """

    def scene(self, number: int) -> Scene:
        """Return a scene as it ended or, if that cannot be read, as a `SalvagedScene`."""

    def scene_at(self, scene: Scene, turn: int, audience: Audience | None = None) -> Scene:
        """Return a scene as a turn began or, if it passed with no order, as the one before did.

        It raises `Unreadable` unless that can be shown to the audience, or by default to all.
        """

    def shown_at(self, scene: Scene, turn: int) -> Scene:
        """Return the start of a turn for spectators, or of an earlier one if it cannot be read."""

    def log_of(self, scene: Scene, turn: int, audience: str) -> list[Entry]:
        """Return an audience's log entries for one turn."""
        ...


def is_game_event(entry: Entry) -> bool:
    """Return whether an entry comes from the game, and is not chat or a notice from the table."""
    return "seat" not in entry and entry["kind"] not in ("notice", "fresh_start")


def game_log(archive: Archive, scene: Scene, turn: int, audience: Audience) -> list[Entry]:
    """Return a turn's events as an audience knows them, without any chat.

    Others who see everything get the GM's, numbered from 1, since the GM's own numbers would count
    secret chat and abandoned turns.
    """
    name = GM if audience.sees_all else audience.name
    log = list(filter(is_game_event, archive.log_of(scene, turn, name)))
    return log if name == audience.name else [each | {"n": n} for n, each in enumerate(log, 1)]


class Notice(Event, tag="notice"):
    """An event of the table itself, and not of its game."""


class KeyNotice(Notice, tag="notice", kw_only=True):
    """A notice that a dice key has come into force, which publishes its hash."""

    scene: int
    key: int
    dice_hash: str


class FreshStart(Event, tag="fresh_start", kw_only=True):
    """A marker that the entries before it are of another scene, or of abandoned turns."""

    left: int | None = None
    """The scene that those entries belong to. Older logs do not say."""
    opens: int | None = None
    """The scene that follows, if it is another."""


class PendingEvent(Struct, frozen=True):
    """An event that has been emitted, and the logs that it has yet to be written to."""

    event: Event
    logs: frozenset[str]
    is_game_event: bool = False


class Change:
    """The effects of one command: the new room and scene, and the events to log.

    It works on a copy, so a command that is refused halfway leaves no trace.
    """

    def __init__(self, before: Table, archive: Archive | None = None) -> None:
        self.before = before
        self.room = clone(before.room)
        self.scene = before.scene
        self.delayed_scene = before.delayed_scene
        self.pending: list[PendingEvent] = []
        self.needs_full_state = False
        """Whether everyone must be sent a whole state, in place of a patch."""
        self.spent_invites: list[Role] = []
        self.deleted = False
        self.command: Struct | None = None
        """A seat's command as it was understood, without any fields that were ignored."""
        self._archive = archive

    @property
    def archive(self) -> Archive:
        """Return the table's earlier scenes, turns and logs."""
        assert self._archive is not None, "A new table has no past."
        return self._archive

    @property
    def resumes(self) -> bool:
        """Return whether the change goes back to a voyage that was waiting."""
        return self.before.room.is_waiting(self.scene.number)

    @property
    def table(self) -> Table:
        """Return the table as the change has left it so far."""
        return Table(self.room, self.scene, self.delayed_scene)

    def emit(self, event: Event, audiences: Iterable[str]) -> None:
        """Add an event of the table to some logs. Spectators get it in both of theirs."""
        logs = frozenset(audiences)
        self.pending.append(PendingEvent(event, logs | {GRANTED} if SPECTATORS in logs else logs))

    def announce(self, text: str) -> None:
        """Add a notice to every audience's log."""
        self.emit(Notice(text=text), self.table.audiences)

    def publish_key(self) -> None:
        """Announce the hash of the dice key that is now in force."""
        scene, published = self.scene, key_hash(self.scene.dice_key)
        text = f"The dice key's hash begins {published[:16]}."
        notice = KeyNotice(text=text, scene=scene.number, key=scene.key_number, dice_hash=published)
        self.emit(notice, self.table.audiences)

    def emit_ruling(self, text: str) -> None:
        """Add a ruling by the GM to the game's events, for everyone."""
        self.emit_game_events([Ruled(text=text)])

    def emit_fresh_start(self, text: str) -> None:
        """Mark a rewind or a new scene in every log, and have everyone sent a full state."""
        self.needs_full_state = True
        self.room.reset_for_rewind()  # A new scene has reset these fields, and more.
        left, now = self.before.scene.number, self.scene.number
        fresh = FreshStart(text=text, left=left, opens=None if now == left else now)
        self.emit(fresh, self.table.audiences)
        if self.scene.started:
            self.publish_key()

    def advance(self, state: Struct, events: Iterable[Event]) -> None:
        """Put in place the new state that the game has returned, and emit its events."""
        self.scene = replace(self.scene, state=state)
        self.emit_game_events(events)

    def emit_game_events(self, events: Iterable[Event]) -> None:
        """Add each of a game's events to the logs of those who may know it."""
        table = self.table
        audiences = {name: Audience(name) for name in table.audiences}
        audiences[GRANTED] = table.audience(SPECTATORS)
        for event in events:
            recipients = (name for name, audience in audiences.items() if audience.hears(event))
            self.pending.append(PendingEvent(event, frozenset(recipients), is_game_event=True))
