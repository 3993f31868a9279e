"""The one way in to an open table. Commands queue here, are stored, and only then are told."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import Any, TypeVar

from rules.core.refusals import Refusal
from seaboard.complaints import log_once
from seaboard.tables import due_times, headcounts, keys, outages, store, throttle
from seaboard.tables.batches import hurrying, in_a_batch
from seaboard.tables.database import in_database
from seaboard.tables.history import History
from seaboard.tables.live.captains import Captains
from seaboard.tables.live.frames import Point
from seaboard.tables.live.gallery import Gallery, close_sockets
from seaboard.tables.live.ledger import Advance, Commit, Ledger
from seaboard.tables.live.pings import ping_frames
from seaboard.tables.live.relay import Changed, Pinged, Present, Signal, relay
from seaboard.tables.live.thinking import think
from seaboard.tables.live.watcher import Watcher
from seaboard.tables.refusals import Damaged, Overtaken, TooFast, Unavailable, Unknown
from seaboard.tables.room import clocks, opening, pipeline, stalls
from seaboard.tables.room.advice import Advice, advise
from seaboard.tables.room.change import Change
from seaboard.tables.room.table import Role, Seat
from seaboard.tables.room.view import Plain
from seaboard.tables.store import Receipt
from seaboard.tables.wire import Message

T = TypeVar("T")

_SECONDS_OF_A_VISIT = 5
"""How long somebody with no socket counts as being at the table, after each request."""

logger = logging.getLogger(__name__)


class Hub:
    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self.gallery = Gallery(ledger.table_id)
        self.captains = Captains(self)
        self.is_deleted = False
        self.last_used = time.monotonic()
        self._visit_ends = 0.0
        self._queue = asyncio.Lock()
        self._tasks: set[asyncio.Task[Any]] = set()
        self._advised: set[int] = set()
        self._next_look: asyncio.Task[None] | None = None

    @property
    def is_idle(self) -> bool:
        return not self.gallery.watchers and not self._tasks

    @property
    def is_attended(self) -> bool:
        """Whether anybody is at the table, by a socket on any process or a request to this one."""
        return self.gallery.is_watched or time.monotonic() < self._visit_ends

    def visit(self) -> None:
        """Note a person's request. The first to arrive sets the computer going."""
        is_first = not self.gallery.watchers and time.monotonic() >= self._visit_ends
        self._visit_ends = time.monotonic() + _SECONDS_OF_A_VISIT
        if is_first:
            self.captains.wake()

    async def command(self, seat: Seat, message: Message) -> None:
        """Returns once the command is stored, and this process's sockets have been told."""
        who = self.ledger.table_id, seat.number
        throttle.COMMANDS.spend(*who)
        if message.get("do") in ("say", "roll", "nudge"):
            throttle.TALK.spend(*who)

        receipt = Receipt.of(seat, message)
        await self.submit(partial(pipeline.carry_out, seat=seat, message=message), receipt)

    async def preview(self, seat: Seat, message: Message) -> Plain:
        """The table's own commands may need its history."""
        table_id, table = self.ledger.table_id, self.ledger.table
        throttle.READS.spend(table_id, seat.number)
        if pipeline.is_the_tables(message):
            preview = partial(pipeline.preview, table, seat, message, History(table_id))
            return await in_database(keys.read_as, table_id, seat, preview)
        return pipeline.preview(table, seat, message)

    async def advice(self, seat: Seat) -> Advice:
        throttle.ADVICE.spend(self.ledger.table_id, seat.number)
        if seat.number in self._advised:
            raise TooFast("The captain is still thinking about your last request.")
        self._advised.add(seat.number)
        thought = self.spawn(think(partial(advise, self.ledger.table, seat)))
        thought.add_done_callback(lambda _: self._advised.discard(seat.number))
        return await asyncio.shield(thought)

    async def call_time(self, now: datetime) -> bool:
        """Give back any time that was lost to an outage, and then act for whoever has none left.

        Return whether anything was done. It is judged on the table as it is stored, so nobody's
        time is called twice. After a fault, the table is told and the next call is put off.
        """

        def work(change: Change) -> None:
            lost = outages.take_time_owed(self.ledger.table_id)
            clocks.give_back(change, lost, now)
            if not (lost or clocks.overdue(change.table, now)):
                raise Overtaken
            clocks.call_time(change, now)

        version = self.ledger.version
        try:
            with hurrying(self):
                await self.submit(work, None)
        except (Overtaken, Unavailable, Unknown, Damaged):
            return False
        except Exception:
            log_once(logger, f"The clock failed at table {self.ledger.table_id}")
            version += await self.note(partial(stalls.note_clock_stall, now=now))
            until = due_times.next_try(self.ledger.table.room.clock_stall)
            await in_database(due_times.put_off, self.ledger.table_id, version, "deadline", until)
            return False
        return True

    async def admit(
        self, name: str, role: Role, browser: str | None, invite: str | None = None
    ) -> tuple[Seat, str]:
        """Make a new seat, and return it with its token."""

        def work(change: Change) -> tuple[Seat, str]:
            if invite is not None:  # It may have been renewed while the newcomer waited.
                keys.invitation(invite)
            headcounts.check_room_for_a_seat(change.room, role)
            seat = opening.admit(change, name, role)
            return seat, keys.issue_token(self.ledger.table_id, seat, browser)

        with hurrying(self):
            commit = await self.submit(work, None)
        assert commit is not None
        return commit.outcome

    async def watch(self, watcher: Watcher, instead_of: Watcher | None, invite: str | None) -> None:
        """In the queue, so that no update can fall between the state and what follows it."""
        with hurrying(self):
            async with self._queue:
                if self.is_deleted:
                    raise Unknown
                if invite is not None:  # It may have been renewed while the screen waited.
                    await in_database(keys.screen_for, self.ledger.table_id, invite)
                await self.gallery.add(watcher, instead_of, self.ledger)

    async def seen(self, watcher: Watcher, rev: int) -> None:
        watcher.has_seen(rev)
        if watcher.stalled:
            async with self._queue:
                if watcher in self.gallery.watchers:
                    await self.gallery.send_state(watcher, self.ledger)
                    self.gallery.presence_changed()

    async def point(self, pointer: Watcher, point: Point) -> None:
        ledger = self.ledger
        throttle.POINTS.spend(ledger.table_id, pointer.seat.number)
        ping = Pinged(ledger.table_id, ledger.version, ping_frames(ledger.table, pointer, point))
        relay.send(ping)
        await self._ping(ping)

    def hear(self, process: str, signal: Signal) -> None:
        """From another process."""
        match signal:
            case Changed() if signal.version > self.ledger.version:
                self.catch_up_soon()
            case Present() if self.gallery.roll_call.hear(process, signal):
                self.gallery.presence_changed()
            case Pinged() if self.gallery.watchers:
                self.spawn(self._ping(signal))

    async def catch_up(self) -> None:
        """With whatever other processes have stored."""
        if await in_database(store.version_of, self.ledger.table_id) != self.ledger.version:
            with hurrying(self):
                await asyncio.shield(self.catch_up_soon())

    def catch_up_soon(self) -> asyncio.Task[None]:
        """All who ask before it begins share one look."""
        if self._next_look is None:
            self._next_look = self.spawn(self._look())
            # The next round makes up for one that fails with nobody waiting.
            self._next_look.add_done_callback(lambda task: task.cancelled() or task.exception())
        return self._next_look

    async def close(self) -> None:
        """Returns once the commands that are waiting have been stored."""
        self.captains.dismiss()
        async with self._queue:
            self.gallery.roll_call.take(())

    async def note(self, failure: Callable[[Change], None]) -> bool:
        """Store a note of a failure, and return whether it was stored. This never raises."""
        try:
            await self.submit(failure, None)
        except Refusal:
            return False
        except Exception:
            log_once(logger, f"A failure could not be noted at table {self.ledger.table_id}")
            return False
        return True

    async def submit(
        self, work: Callable[[Change], T], receipt: Receipt | None
    ) -> Commit[T] | None:
        """In a task of its own: Django cancels a view whose client has left, stored or not."""
        return await asyncio.shield(self.spawn(self._carry_out(work, receipt)))

    def spawn(self, job: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(job)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _carry_out(
        self, work: Callable[[Change], T], receipt: Receipt | None
    ) -> Commit[T] | None:
        commit = None
        async with self._queue:
            try:
                commit = await in_a_batch(self, partial(self.ledger.commit, work, receipt))
                if commit:
                    relay.send(Changed(self.ledger.table_id, commit.ledger.version))
                    for advance in commit.advances:
                        await self._tell(advance)
            finally:
                if commit is None:  # The answer may rest on what another process has stored.
                    with suppress(Unavailable):
                        await self._read_changes()
                self.captains.wake()
        return commit

    async def _look(self) -> None:
        async with self._queue:
            self._next_look = None
            await self._read_changes()

    async def _read_changes(self) -> None:
        try:
            advance = await in_database(self.ledger.missed)
        except Unknown:
            advance = Advance(self.ledger, deleted=True)
        if advance:
            await self._tell(advance)

    async def _ping(self, ping: Pinged) -> None:
        """In the queue, so that nobody hears it as the audience that they have just left."""
        with suppress(Refusal):
            if ping.version > self.ledger.version:
                await self.catch_up()
            async with self._queue:
                await self.gallery.ping(ping.frames)

    async def _tell(self, advance: Advance) -> None:
        before = self.ledger.table.room
        self.ledger, self.is_deleted = advance.ledger, advance.deleted

        if dismissed := self.gallery.shut_out(before, advance):
            self.spawn(close_sockets(dismissed))
        await self.gallery.tell(advance)
