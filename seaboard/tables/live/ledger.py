"""One table's stored truth, with each audience's view of it kept ready."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar

import msgspec
from django.db import transaction
from django.utils import timezone

from rules.core.audience import GM, SPECTATORS
from rules.core.refusals import Malformed
from seaboard.tables import damage, store
from seaboard.tables.database import one_moment
from seaboard.tables.history import History
from seaboard.tables.live.frames import State, Update, You, private
from seaboard.tables.refusals import Damaged, Forbidden
from seaboard.tables.room.change import Change
from seaboard.tables.room.news import News, publish
from seaboard.tables.room.patch import Patches, merge_patch
from seaboard.tables.room.table import Room, Seat, Table, ear_of, is_an_ear
from seaboard.tables.room.trials import try_room, try_table
from seaboard.tables.room.view import Plain, view_of

T = TypeVar("T")
Updates = dict[str, list[tuple[int, str]]]
"""By audience, each frame with its revision."""

_MOST_MISSED = 1000


@dataclass(frozen=True)
class Ledger:
    """It never changes: each command makes a new one.

    `load`, `open`, `missed` and `commit` use the database, and may raise `Damaged`.
    """

    table_id: str
    version: int
    table: Table
    views: dict[str, Plain]
    logs: dict[str, list[msgspec.Raw]]
    _encoded: dict[str, msgspec.Raw] = field(default_factory=dict, init=False)

    @classmethod
    @one_moment()
    def load(cls, table_id: str) -> "Ledger":
        table, version = store.load(table_id)
        with damage.loading(table_id, version):
            views = try_table(table)
        logs = {
            name: store.latest_entries(table_id, table.room, name)
            for name in (*views, *filter(is_an_ear, table.room.log_lengths))
        }
        return cls(table_id, version, table, views, logs)

    @classmethod
    def open(cls, table_id: str) -> "Ledger":
        """Load a table to be served. Unlike one that is being imported, it has its revisions."""
        ledger = cls.load(table_id)
        with damage.loading(table_id, ledger.version):
            try_room(ledger.table.room)
            for audience in ledger.views:
                ledger.revision(audience)
        return ledger

    @one_moment()
    def missed(self) -> "Advance | None":
        """What other processes have stored since. An audience that cannot tell gets nothing."""
        if store.version_of(self.table_id) == self.version:
            return None

        table, version = store.load(self.table_id)
        then, now = self.table.scene, table.scene
        with damage.loading(self.table_id, version):
            is_same_game = (then.number, then.key_number) == (now.number, now.key_number)
            if version < self.version or not is_same_game:
                return self._afresh()
            news = list(self._news_up_to(table))
        too_much = (each.log_name for each in news if len(each.log) >= _MOST_MISSED)
        advance = self._advance(version, table, news)
        advance.restated.update(filter(None, map(table.room.reader_of, too_much)))
        return advance

    @transaction.atomic
    def commit(
        self, work: Callable[[Change], T], receipt: store.Receipt | None
    ) -> "Commit[T] | None":
        """None for a command that has been accepted before.

        The table is locked first, so the work is done on it as it stands, and no process starves.
        """
        version = store.lock(self.table_id)
        if receipt and store.was_accepted(self.table_id, receipt):
            return None
        if version == self.version or not (missed := self.missed()):
            return self._commit(work, receipt)

        commit = missed.ledger._commit(work, receipt)
        return replace(commit, advances=[missed, *commit.advances])

    def _commit(self, work: Callable[[Change], T], receipt: store.Receipt | None) -> "Commit[T]":
        if damage.verdict(self.table_id, self.version):  # This ledger is sound, so it mends it.
            store.rewrite_scene(self.table_id, self.table.scene)
        change, version = Change(self.table, History(self.table_id)), self.version + 1
        outcome = work(change)
        news = publish(change, self.views, now())
        store.save(self.table_id, version, change, news, receipt)
        damage.remember(self.table_id, version, is_damaged=False)
        if change.afresh:
            try:
                return Commit([self._afresh()], outcome)
            except Damaged:  # The change is rolled back, and the damage was there before it.
                damage.remember(self.table_id, self.version, is_damaged=True)
                raise

        advance = self._advance(version, change.table, news)
        return Commit([replace(advance, deleted=change.deleted)], outcome)

    def _afresh(self) -> "Advance":
        ledger = Ledger.open(self.table_id)
        return Advance(ledger, restated={*self.views, *ledger.views})

    def _news_up_to(self, table: Table) -> Iterator[News]:
        patches: Patches = {}
        for audience, view in try_table(table).items():
            name = table.room.log_name(audience)
            if (rev := table.room.revisions[name]) != self.revision(audience):
                patch = merge_patch(self.views[audience], view, patches)
                yield News(name, rev, view, patch, self._entries_up_to(table.room, audience))
        for name in filter(is_an_ear, table.room.log_lengths):
            yield News(name, 0, {}, {}, self._entries_up_to(table.room, name))

    def _entries_up_to(self, room: Room, reader: str) -> list[Plain]:
        name = room.log_name(reader)
        count = room.log_lengths[name] - self.table.room.log_lengths.get(name, 0)
        if count <= 0:
            return []
        entries = store.latest_entries(self.table_id, room, reader, min(count, _MOST_MISSED))
        return [msgspec.json.decode(entry) for entry in entries]

    def _advance(self, version: int, table: Table, news: list[News]) -> "Advance":
        views, logs = dict(self.views), dict(self.logs)
        updates: Updates = defaultdict(list)
        for told in news:
            if not (name := table.room.reader_of(told.log_name)):
                continue
            entries = [msgspec.Raw(msgspec.json.encode(entry)) for entry in told.log]
            logs[name] = (logs.get(name, []) + entries)[-store.LOG_PAGE :]
            if is_an_ear(name):
                updates[name] += [(0, private(entry)) for entry in entries]
            else:
                views[name] = told.view
                updates[name].append((told.rev, Update(told.rev, told.patch, entries).encoded()))

        restated = set()
        if table.room.grant_changes != self.table.room.grant_changes:
            views[SPECTATORS] = view_of(table, table.audience(SPECTATORS))
            logs[SPECTATORS] = store.latest_entries(self.table_id, table.room, SPECTATORS)
            restated.add(SPECTATORS)
        return Advance(Ledger(self.table_id, version, table, views, logs), updates, restated)

    def whispers(self, seat: Seat) -> list[msgspec.Raw]:
        room, kept = self.table.room, self.logs.get(ear_of(seat.number), [])
        return [e for e in kept if room.may_read_whisper(seat.number, msgspec.json.decode(e)["n"])]

    def revision(self, audience: str) -> int:
        room = self.table.room
        return room.revisions[room.log_name(audience)]

    def you(self, seat: Seat, look_through: str | None = None) -> You:
        """A GM who has since chosen to play blind looks through nobody else's eyes."""
        seat = self.table.room.current(seat)
        looks = look_through in self.views and seat.audience == GM
        audience = look_through if looks and look_through else seat.audience
        return You(seat.number, seat.name, seat.role, seat.side, audience)

    def check_look_through(self, seat: Seat, audience: str | None) -> None:
        if audience is None:
            return
        if self.table.room.current(seat).audience != GM:
            raise Forbidden("Only a GM who sees everything may look through another audience.")
        if audience not in self.views:
            sides = ", ".join(self.table.scene.scenario.side_ids)
            raise Malformed(f"`as` is one of {GM}, {SPECTATORS}, {sides}.")

    def state(self, you: You) -> State:
        name = you.audience
        if name not in self._encoded:
            self._encoded[name] = msgspec.Raw(msgspec.json.encode(self.views[name]))
        return State(self.revision(name), you, self._encoded[name], self.logs[name])


@dataclass(frozen=True)
class Advance:
    """A later ledger, and what brings a socket up to it."""

    ledger: Ledger
    updates: Updates = field(default_factory=dict)
    """For each audience that can tell that something happened."""
    restated: set[str] = field(default_factory=set)
    """The audiences that need a whole state instead."""
    deleted: bool = False


@dataclass(frozen=True)
class Commit(Generic[T]):
    advances: list[Advance]
    """What had been missed, if anything, and then the command's own."""
    outcome: T

    @property
    def ledger(self) -> Ledger:
        return self.advances[-1].ledger


def now() -> str:
    return timezone.now().isoformat(timespec="seconds")
