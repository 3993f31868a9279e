"""One table's stored truth, with each audience's view of it kept ready."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

import msgspec
from django.db import IntegrityError, transaction
from django.utils import timezone

from rules.core.audience import GM, SPECTATORS
from rules.core.refusals import Malformed, Refusal
from seaboard.tables import store
from seaboard.tables.history import History
from seaboard.tables.live.frames import State, Update, You, private
from seaboard.tables.refusals import Forbidden
from seaboard.tables.room.change import Change
from seaboard.tables.room.news import News, publish
from seaboard.tables.room.table import PUBLIC, Seat, Table, ear_of, is_an_ear
from seaboard.tables.room.view import Plain, views_of

T = TypeVar("T")
Updates = dict[str, list[tuple[int, str]]]
"""By audience, each frame with its revision."""


@dataclass(frozen=True)
class Ledger:
    """It never changes: each command makes a new one. `load` and `commit` use the database."""

    table_id: str
    version: int
    table: Table
    views: dict[str, Plain]
    logs: dict[str, list[msgspec.Raw]]
    _encoded: dict[str, msgspec.Raw] = field(default_factory=dict, init=False)

    @classmethod
    def load(cls, table_id: str) -> "Ledger":
        table, version = store.load(table_id)
        views = views_of(table)
        lengths = table.room.log_lengths
        logs = {
            name: store.log_page(table_id, table.room, name, lengths.get(name, 0) + 1)
            for name in (*views, *filter(is_an_ear, lengths))
        }
        return cls(table_id, version, table, views, logs)

    def commit(
        self, work: Callable[[Change], T], receipt: store.Receipt | None
    ) -> "Commit[T] | None":
        """None for a command that has been accepted before.

        Storing it proves that it is new and the table current, so only a failure is looked into.
        """
        try:
            return self._commit(work, receipt)
        except (Refusal, IntegrityError):
            store.check_current(self.table_id, self.version)
            if receipt and store.was_accepted(self.table_id, receipt):
                return None
            raise

    def _commit(self, work: Callable[[Change], T], receipt: store.Receipt | None) -> "Commit[T]":
        change = Change(self.table, History(self.table_id))
        with transaction.atomic():
            outcome = work(change)
            news = publish(change, self.views, now())
            store.save(self.table_id, self.version, change, news, receipt)
            if change.afresh:
                return Commit(Ledger.load(self.table_id), {}, outcome, change)
        return self._after(change, news, outcome)

    def _after(self, change: Change, news: list[News], outcome: T) -> "Commit[T]":
        views, logs = dict(self.views), dict(self.logs)
        updates: Updates = defaultdict(list)
        for told in (each for each in news if each.audience != PUBLIC):
            name = told.audience
            entries = [msgspec.Raw(msgspec.json.encode(entry)) for entry in told.log]
            logs[name] = (logs.get(name, []) + entries)[-store.LOG_PAGE :]
            if is_an_ear(name):
                updates[name] += [(0, private(entry)) for entry in entries]
            else:
                views[name] = told.view
                updates[name].append((told.rev, Update(told.rev, told.patch, entries).encoded()))

        ledger = Ledger(self.table_id, self.version + 1, change.table, views, logs)
        return Commit(ledger, updates, outcome, change)

    def whispers(self, seat: Seat) -> list[msgspec.Raw]:
        return self.logs.get(ear_of(seat.number), [])

    def revision(self, audience: str) -> int:
        return self.table.room.revisions[audience]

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
class Commit(Generic[T]):
    ledger: Ledger
    updates: Updates
    """For each audience that can tell that something happened."""
    outcome: T
    change: Change


def now() -> str:
    return timezone.now().isoformat(timespec="seconds")
