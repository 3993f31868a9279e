"""One version of a stored table in memory, with each audience's view and log kept ready."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Generic, TypeVar

import msgspec
from django.db import transaction
from django.utils import timezone
from msgspec import Struct
from msgspec.structs import replace

from rules.core.audience import GM, SPECTATORS
from rules.core.refusals import Malformed, Refusal
from seaboard.errors import Damaged, Forbidden
from seaboard.tables.domain.change import Change
from seaboard.tables.domain.merge_patches import PatchCache
from seaboard.tables.domain.room import COMPUTER, Room, Seat, is_whisper_log, whisper_log
from seaboard.tables.domain.state import Plain, Table
from seaboard.tables.domain.updates import AudienceUpdate, build_updates
from seaboard.tables.domain.validation import validate_room, validate_table
from seaboard.tables.domain.views import EncodedView, views_of
from seaboard.tables.live.pieces import in_pieces
from seaboard.tables.live.protocol import State, Update, You, encode_whisper
from seaboard.tables.storage import damage, saving, sizes, store
from seaboard.tables.storage.db import read_snapshot
from seaboard.tables.storage.history import History
from seaboard.tables.storage.store import Receipt

T = TypeVar("T")
FramesByReader = dict[str, list[tuple[int, list[str]]]]
"""The frames for each audience or whisper log. Each is its revision, and its encoded pieces."""

_MOST_MISSED = 1000
_LARGEST_QUICK_VIEW = 30_000
"""In bytes of the GM's view. It admits a few ships of any game, on an ordinary map."""


@dataclass(frozen=True)
class CachedTable:
    """A table as it is stored at one version. It is immutable: each command makes a new one.

    `load`, `open`, `read_changes` and `commit` use the database, and may raise `Damaged`.
    """

    table_id: str
    version: int
    table: Table
    views: dict[str, EncodedView]
    logs: dict[str, list[msgspec.Raw]]
    _whole: dict[str, msgspec.Raw] = field(default_factory=dict, init=False)

    @classmethod
    @read_snapshot()
    def load(cls, table_id: str) -> "CachedTable":
        """Load a table, and build its views."""
        table, version = store.load(table_id)
        with damage.guard_load(table_id, version):
            views = validate_table(table)
        logs = {
            name: store.latest_entries(table_id, table.room, name)
            for name in (*views, *filter(is_whisper_log, table.room.log_lengths))
        }
        return cls(table_id, version, table, views, logs)

    @classmethod
    def open(cls, table_id: str) -> "CachedTable":
        """Load a table to be served, and check its room and revisions as well.

        A table that is being imported has no revisions yet, and so uses `load`.
        """
        cached = cls.load(table_id)
        with damage.guard_load(table_id, cached.version):
            validate_room(cached.table.room)
            for audience in cached.views:
                cached.revision(audience)
        return cached

    @read_snapshot()
    def read_changes(self) -> "Delta | None":
        """Return what other processes have stored since this version, or None if there is nothing.

        An audience that cannot tell that anything happened gets no frame.
        """
        if store.version_of(self.table_id) == self.version:
            return None

        table, version = store.load(self.table_id)
        then, now = self.table.scene, table.scene
        with damage.guard_load(self.table_id, version):
            is_same_game = (then.number, then.key_number) == (now.number, now.key_number)
            if version < self.version or not is_same_game:
                return self._reload()
            updates = list(self._updates_up_to(table))
        too_much = (each.log_name for each in updates if len(each.log) >= _MOST_MISSED)
        delta = self._delta_to(version, table, updates)
        delta.needs_full_state.update(filter(None, map(table.room.reader_of, too_much)))
        return delta

    @property
    def is_quick(self) -> bool:
        """Return whether an order here takes so little time that the event loop can work it out.

        That is not so if the game is large, or if delayed spectators' turns have to be read.
        """
        is_live = self.table.scene.started and not self.table.room.spectators_delay
        return is_live and sum(map(len, self.views[GM].game.values())) <= _LARGEST_QUICK_VIEW

    def draft(self, work: Callable[[Change], T], receipt: Receipt | None) -> "Draft[T] | Refusal":
        """Do work on this version without locking or storing anything.

        A refusal is returned for `commit` to raise, since the command may yet prove to be a repeat,
        or this version to be stale.
        """
        try:
            return self._work_out(work, receipt)
        except Refusal as refusal:
            return refusal

    def commit(
        self,
        work: Callable[[Change], T],
        receipt: Receipt | None,
        draft: "Draft[T] | Refusal | None" = None,
    ) -> "Commit[T] | None":
        """Store the outcome of some work. Return None if the command was accepted before.

        Call it in a transaction. A draft is used if the table has not changed since it was made.
        Otherwise the work is done now, under the table's lock, so that no process starves.
        """
        if draft and self._lock_if_sound_and_current(receipt):
            if isinstance(draft, Refusal):
                raise draft
            with transaction.atomic(savepoint=draft.delta is None):  # A routine one needs none.
                return self._store(draft)

        version = store.lock(self.table_id)
        if receipt and store.was_accepted(self.table_id, receipt):
            return None
        with transaction.atomic():
            if version == self.version or not (missed := self.read_changes()):
                return self._work_out_and_store(work, receipt)
            commit = missed.cached._work_out_and_store(work, receipt)
            return Commit([missed, *commit.deltas], commit.outcome)

    def _lock_if_sound_and_current(self, receipt: Receipt | None) -> bool:
        is_damaged = damage.known_damage(self.table_id, self.version)
        return not is_damaged and store.lock_if_current(self.table_id, self.version, receipt)

    def _work_out(self, work: Callable[[Change], T], receipt: Receipt | None) -> "Draft[T]":
        change, version = Change(self.table, History(self.table_id)), self.version + 1
        outcome = work(change)
        sizes.warn_or_archive(change)
        updates = build_updates(change, self.views, timestamp())
        encoded = saving.encode(self.table_id, version, change, updates, receipt)
        if receipt and receipt.seat not in (COMPUTER, *self.table.room.seats):
            sizes.count_spectators_command(change.room, encoded.size)
        if not change.deleted:
            sizes.check_fits(change.room.size + encoded.size)

        delta = (
            self._delta_to(version, change.table, updates) if saving.is_routine(change) else None
        )
        return Draft(encoded, updates, outcome, delta)

    def _work_out_and_store(
        self, work: Callable[[Change], T], receipt: Receipt | None
    ) -> "Commit[T]":
        if damage.known_damage(self.table_id, self.version):  # The cache is sound, so store it.
            saving.rewrite_scene(self.table_id, self.table.scene)
        return self._store(self._work_out(work, receipt))

    def _store(self, draft: "Draft[T]") -> "Commit[T]":
        change, version = draft.encoded.change, draft.encoded.version
        saving.save(draft.encoded)
        damage.record_load(self.table_id, version, is_damaged=False)
        if change.needs_full_state:
            try:
                return Commit([self._reload()], draft.outcome)
            except Damaged:  # The change is rolled back, and the damage was there before it.
                damage.record_load(self.table_id, self.version, is_damaged=True)
                raise
        delta = draft.delta or self._delta_to(version, change.table, draft.updates)
        return Commit([replace(delta, deleted=change.deleted)], draft.outcome)

    def _reload(self) -> "Delta":
        cached = CachedTable.open(self.table_id)
        return Delta(cached, needs_full_state={*self.views, *cached.views})

    def _updates_up_to(self, table: Table) -> Iterator[AudienceUpdate]:
        patches: PatchCache = {}
        for audience, view in validate_table(table).items():
            name = table.room.log_name(audience)
            if (rev := table.room.revisions[name]) != self.revision(audience):
                patch = self.views[audience].patch_to(view, patches)
                log = self._entries_up_to(table.room, audience)
                yield AudienceUpdate(name, log, rev, view, patch)
        for name in filter(is_whisper_log, table.room.log_lengths):
            yield AudienceUpdate(name, self._entries_up_to(table.room, name))

    def _entries_up_to(self, room: Room, reader: str) -> list[Plain]:
        name = room.log_name(reader)
        count = room.log_lengths[name] - self.table.room.log_lengths.get(name, 0)
        if count <= 0:
            return []
        entries = store.latest_entries(self.table_id, room, reader, min(count, _MOST_MISSED))
        return [msgspec.json.decode(entry) for entry in entries]

    def _delta_to(self, version: int, table: Table, updates: list[AudienceUpdate]) -> "Delta":
        views, logs = dict(self.views), dict(self.logs)
        frames: FramesByReader = defaultdict(list)
        for update in updates:
            if not (name := table.room.reader_of(update.log_name)):
                continue
            entries = [msgspec.Raw(entry) for entry in update.encoded_log]
            if entries:
                logs[name] = (logs.get(name, []) + entries)[-store.LOG_PAGE :]
            if is_whisper_log(name):
                frames[name] += [(0, [encode_whisper(entry)]) for entry in entries]
            else:
                views[name] = update.view
                patch = msgspec.Raw(msgspec.json.encode(update.patch))
                frames[name].append((update.rev, in_pieces(Update(update.rev, patch, entries))))

        needs_full_state = set()
        if table.room.grant_changes != self.table.room.grant_changes:
            views[SPECTATORS] = views_of(table)[SPECTATORS]
            logs[SPECTATORS] = store.latest_entries(self.table_id, table.room, SPECTATORS)
            needs_full_state.add(SPECTATORS)
        cached = CachedTable(self.table_id, version, table, views, logs)
        return Delta(cached, frames, needs_full_state)

    def whispers(self, seat: Seat) -> list[msgspec.Raw]:
        """Return the latest whispers that a seat's present link may read."""
        room, kept = self.table.room, self.logs.get(whisper_log(seat.number), [])
        return [e for e in kept if room.may_read_whisper(seat.number, msgspec.json.decode(e)["n"])]

    def revision(self, audience: str) -> int:
        """Return how many updates an audience has had."""
        room = self.table.room
        return room.revisions[room.log_name(audience)]

    def you(self, seat: Seat, look_through: str | None = None) -> You:
        """Return who a seat is now, and the audience that it sees as.

        A GM who has since chosen to play blind no longer looks through another audience.
        """
        seat = self.table.room.current(seat)
        looks = look_through in self.views and seat.audience == GM
        audience = look_through if looks and look_through else seat.audience
        return You(seat.number, seat.name, seat.role, seat.side, audience)

    def check_look_through(self, seat: Seat, audience: str | None) -> None:
        """Refuse unless a seat may look through an audience, if one is given."""
        if audience is None:
            return
        if self.table.room.current(seat).audience != GM:
            raise Forbidden("Only a GM who sees everything may look through another audience.")
        if audience not in self.views:
            sides = ", ".join(self.table.scene.scenario.side_ids)
            raise Malformed(f"`as` is one of {GM}, {SPECTATORS}, {sides}.")

    def state(self, you: You) -> State:
        """Return the frame with an audience's whole view and latest log entries."""
        name = you.audience
        if name not in self._whole:
            self._whole[name] = msgspec.Raw(self.views[name].whole())
        return State(self.revision(name), you, self._whole[name], self.logs[name])


class Delta(Struct, frozen=True):
    """A later version of a cached table, and the frames that bring a socket up to it."""

    cached: CachedTable
    frames: FramesByReader = {}
    """The frames for each audience that can tell that something happened."""
    needs_full_state: set[str] = set()
    """The audiences that need a whole state instead."""
    deleted: bool = False


class Draft(Struct, Generic[T], frozen=True):
    """A command that has been worked out on one version of a table, and is not yet stored."""

    encoded: saving.EncodedChange
    updates: list[AudienceUpdate]
    outcome: T
    delta: Delta | None
    """It is None unless the change is routine. The others' are made once they are stored."""


class Commit(Struct, Generic[T], frozen=True):
    """The result of storing a command: its deltas, and what its work returned."""

    deltas: list[Delta]
    """What other processes had stored, if anything, and then the command's own change."""
    outcome: T

    @property
    def cached(self) -> CachedTable:
        """Return the table as the command left it."""
        return self.deltas[-1].cached


def timestamp() -> str:
    """Return the present time as log entries give it, to the second."""
    return timezone.now().isoformat(timespec="seconds")
