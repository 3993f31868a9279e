"""A table while one command is changing it."""

from collections.abc import Iterable
from dataclasses import dataclass

from rules.core.audience import SPECTATORS, Audience
from rules.core.dice import key_hash
from rules.core.events import Event, Ruled
from rules.core.structs import clone
from seaboard.tables.room.archive import Archive
from seaboard.tables.room.table import GRANTED, Role, Table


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
class Told:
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
        self.told: list[Told] = []
        self.afresh = False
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

    def tell(self, event: Event, audiences: Iterable[str]) -> None:
        """Tell news of the table, which spectators hear whichever log they are reading."""
        logs = frozenset(audiences)
        self.told.append(Told(event, logs | {GRANTED} if SPECTATORS in logs else logs))

    def announce(self, text: str) -> None:
        self.tell(Notice(text=text), self.table.audiences)

    def publish_key(self) -> None:
        scene, published = self.scene, key_hash(self.scene.dice_key)
        text = f"The dice key's hash begins {published[:16]}."
        notice = KeyNotice(text=text, scene=scene.number, key=scene.key_number, dice_hash=published)
        self.tell(notice, self.table.audiences)

    def rule(self, text: str) -> None:
        self.report([Ruled(text=text)])

    def start_afresh(self, text: str) -> None:
        self.afresh, self.room.draw_offers, self.room.resigned = True, {}, []
        left, now = self.before.scene.number, self.scene.number
        fresh = FreshStart(text=text, left=left, opens=None if now == left else now)
        self.tell(fresh, self.table.audiences)
        if self.scene.started:
            self.publish_key()

    def report(self, events: Iterable[Event]) -> None:
        """Tell a game's events to those who may know them."""
        table = self.table
        audiences = {name: Audience(name) for name in table.audiences}
        audiences[GRANTED] = table.audience(SPECTATORS)
        for event in events:
            hearers = (name for name, audience in audiences.items() if audience.hears(event))
            self.told.append(Told(event, frozenset(hearers), of_the_game=True))
