"""An open table's hub, which queues its commands, stores each, and only then sends it out."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import Any, TypeVar

from rules.core.refusals import Refusal
from seaboard.errors import Damaged, TableChanged, TooFast, Unavailable, Unknown
from seaboard.library.messages import Message
from seaboard.logs import log_once
from seaboard.tables import rate_limits
from seaboard.tables.domain import dispatch, stalls
from seaboard.tables.domain.advice import Advice, advise
from seaboard.tables.domain.change import Change
from seaboard.tables.domain.handlers import clocks
from seaboard.tables.domain.handlers.seats import admit
from seaboard.tables.domain.room import Role, Seat
from seaboard.tables.domain.state import Plain
from seaboard.tables.live.cached_table import CachedTable, Commit, Delta
from seaboard.tables.live.captains import Captains, think
from seaboard.tables.live.protocol import Point
from seaboard.tables.live.redis_bus import Changed, Pinged, Present, Signal, bus
from seaboard.tables.live.subscribers import Subscriber, Subscribers, close_sockets, ping_frames
from seaboard.tables.storage import due_times, outages, quotas, store, tokens, workers
from seaboard.tables.storage.batches import prioritized, run_in_batch
from seaboard.tables.storage.db import in_database
from seaboard.tables.storage.history import History
from seaboard.tables.storage.store import Receipt

T = TypeVar("T")

_SECONDS_OF_A_VISIT = 5
"""How long somebody with no socket counts as being at the table, after each request."""

logger = logging.getLogger(__name__)


class Hub:
    """One open table in this process: its cache, its queue, its subscribers and its captains."""

    def __init__(self, cached: CachedTable) -> None:
        self.cached = cached
        self.subscribers = Subscribers(cached.table_id)
        self.captains = Captains(self)
        self.is_deleted = False
        self.last_used = time.monotonic()
        self._visit_ends = 0.0
        self._queue = asyncio.Lock()
        self._tasks: set[asyncio.Task[Any]] = set()
        self._awaiting_advice: set[int] = set()
        self._next_reload: asyncio.Task[None] | None = None

    @property
    def is_idle(self) -> bool:
        """Return whether the hub has no sockets and no work under way."""
        return not self.subscribers.local and not self._tasks

    @property
    def is_attended(self) -> bool:
        """Return whether anybody is at the table, by a socket anywhere or a recent request here."""
        return self.subscribers.is_watched or time.monotonic() < self._visit_ends

    def note_request(self) -> None:
        """Note a person's request. The first person to arrive wakes the computer."""
        is_first = not self.subscribers.local and time.monotonic() >= self._visit_ends
        self._visit_ends = time.monotonic() + _SECONDS_OF_A_VISIT
        if is_first:
            self.captains.wake()

    async def command(self, seat: Seat, message: Message) -> None:
        """Run a seat's command, and return once it is stored and sent to this process's sockets."""
        who = self.cached.table_id, seat.number
        rate_limits.COMMANDS.spend(*who)
        if is_chat := message.get("do") in ("say", "roll", "nudge"):
            rate_limits.CHAT.spend(*who)

        receipt = Receipt.of(seat, message)
        work = partial(dispatch.run_command, seat=seat, message=message)
        await self.submit(work, receipt, is_light=is_chat or not dispatch.is_table_command(message))

    async def preview(self, seat: Seat, message: Message) -> Plain:
        """Return what a command would do. The table's own commands may read its history."""
        table_id, table = self.cached.table_id, self.cached.table
        rate_limits.READS.spend(table_id, seat.number)
        if dispatch.is_table_command(message):
            preview = partial(dispatch.preview, table, seat, message, History(table_id))
            return await in_database(tokens.read_as, table_id, seat, preview)
        if self.cached.is_quick:
            return dispatch.preview(table, seat, message)
        return await workers.commands.run(dispatch.preview, table, seat, message)

    async def advice(self, seat: Seat) -> Advice:
        """Return the skilled captain's advice for a seat, which may ask for one at a time."""
        rate_limits.ADVICE.spend(self.cached.table_id, seat.number)
        if seat.number in self._awaiting_advice:
            raise TooFast("The captain is still thinking about your last request.")
        self._awaiting_advice.add(seat.number)
        job = self.spawn(think(partial(advise, self.cached.table, seat)))
        job.add_done_callback(lambda _: self._awaiting_advice.discard(seat.number))
        return await asyncio.shield(job)

    async def apply_timeouts(self, now: datetime) -> bool:
        """Refund any time that was lost to an outage, or else act for whoever has none left.

        Return whether anything was done. It is judged on the table as it is stored, so nobody times
        out twice. After a fault, the table is told and the next try is delayed.
        """

        def refund(change: Change) -> None:
            if not (lost := outages.take_time_owed(self.cached.table_id)):
                raise TableChanged
            clocks.refund_time(change, lost, now)

        def time_out(change: Change) -> None:
            if not clocks.overdue_seats(change.table, now):
                raise TableChanged
            clocks.apply_timeouts(change, now)

        version = self.cached.version
        try:
            with prioritized(self):
                with suppress(TableChanged):
                    return bool(await self.submit(refund, None, writes=True))
                await self.submit(time_out, None, is_light=True)
        except (TableChanged, Unavailable, Unknown, Damaged):
            return False
        except Exception:
            log_once(logger, f"The clock failed at table {self.cached.table_id}")
            version += await self.try_submit(partial(stalls.record_clock_stall, now=now))
            until = due_times.next_retry(self.cached.table.room.clock_stall)
            await in_database(
                due_times.reschedule, self.cached.table_id, version, "deadline", until
            )
            return False
        return True

    async def admit(
        self, name: str, role: Role, browser: str | None, invite: str | None = None
    ) -> tuple[Seat, str]:
        """Make a new seat, and return it with its token."""

        def work(change: Change) -> tuple[Seat, str]:
            if invite is not None:  # It may have been renewed while the newcomer waited.
                tokens.resolve_invite(invite)
            quotas.check_seat_quota(change.room, role)
            seat = admit(change, name, role)
            return seat, tokens.issue_token(self.cached.table_id, seat, browser)

        with prioritized(self):
            commit = await self.submit(work, None, writes=True)
        assert commit is not None
        return commit.outcome

    async def subscribe(
        self, subscriber: Subscriber, instead_of: Subscriber | None, invite: str | None
    ) -> None:
        """Add a subscriber, perhaps in place of another, and send it the whole state.

        It waits in the queue, so that no update can fall between the state and what follows it.
        """
        with prioritized(self):
            async with self._queue:
                if self.is_deleted:
                    raise Unknown
                if invite is not None:  # It may have been renewed while the screen waited.
                    await in_database(tokens.screen_seat, self.cached.table_id, invite)
                await self.subscribers.add(subscriber, instead_of, self.cached)

    async def acknowledge(self, subscriber: Subscriber, rev: int) -> None:
        """Note the revision that a subscriber has seen, and send a stalled one a whole state."""
        subscriber.has_seen(rev)
        if subscriber.stalled:
            async with self._queue:
                if subscriber in self.subscribers.local:
                    await self.subscribers.send_state(subscriber, self.cached)
                    self.subscribers.presence_changed()

    async def send_ping(self, sender: Subscriber, point: Point) -> None:
        """Send a ping on the chart to those who may see it, on every process."""
        cached = self.cached
        rate_limits.PINGS.spend(cached.table_id, sender.seat.number)
        ping = Pinged(cached.table_id, cached.version, ping_frames(cached.table, sender, point))
        bus.send(ping)
        await self._ping(ping)

    def on_signal(self, process: str, signal: Signal) -> None:
        """Act on a signal from another process."""
        match signal:
            case Changed() if self.subscribers.local and signal.version > self.cached.version:
                self.catch_up_soon()
            case Present() if self.subscribers.presence.on_signal(process, signal):
                self.subscribers.presence_changed()
            case Pinged() if self.subscribers.local:
                self.spawn(self._ping(signal))

    async def catch_up(self) -> None:
        """Load whatever other processes have stored, and send it to the subscribers."""
        if await in_database(store.version_of, self.cached.table_id) != self.cached.version:
            with prioritized(self):
                await asyncio.shield(self.catch_up_soon())

    def catch_up_soon(self) -> asyncio.Task[None]:
        """Schedule a reload of other processes' changes. Concurrent callers share one task."""
        if self._next_reload is None:
            self._next_reload = self.spawn(self._reload())
            # The next poll makes up for one that fails with nobody waiting.
            self._next_reload.add_done_callback(lambda task: task.cancelled() or task.exception())
        return self._next_reload

    async def close(self) -> None:
        """Stop the captains, and return once the commands that are waiting have been stored."""
        self.captains.stop()
        async with self._queue:
            self.subscribers.presence.update(())

    async def try_submit(self, work: Callable[[Change], None]) -> bool:
        """Submit work, and return whether it was stored. This never raises."""
        try:
            await self.submit(work, None)
        except Refusal:
            return False
        except Exception:
            log_once(logger, f"A failure could not be noted at table {self.cached.table_id}")
            return False
        return True

    async def submit(
        self,
        work: Callable[[Change], T],
        receipt: Receipt | None,
        *,
        is_light: bool = False,
        writes: bool = False,
    ) -> Commit[T] | None:
        """Queue work on the table, store it and publish it. Return None for a repeated command.

        Set `is_light` for work that costs no more than an order to the game, and `writes` for work
        that itself writes to the database. It runs in a task of its own, since Django cancels a
        view whose client has left, whether or not its command was stored.
        """
        commit = partial(self._commit, work, receipt, is_light, writes)
        return await asyncio.shield(self.spawn(self._commit_and_publish(commit)))

    def spawn(self, job: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """Start a task, which keeps the hub open until it ends."""
        task = asyncio.create_task(job)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _commit(
        self, work: Callable[[Change], T], receipt: Receipt | None, is_light: bool, writes: bool
    ) -> Commit[T] | None:
        """Do work wherever it holds up other tables least, and store it.

        Passing work between threads costs more than a small table's order, so the event loop does
        that. Work that writes must have the table's lock. A worker's thread does all the rest.
        """
        cached = self.cached
        commit = partial(cached.commit, work, receipt)
        if is_light and cached.is_quick:
            return await run_in_batch(self, lambda: partial(commit, cached.draft(work, receipt)))
        draft = None if writes else await workers.commands.run(cached.draft, work, receipt)
        return await run_in_batch(self, lambda: partial(commit, draft))

    async def _commit_and_publish(
        self, make_commit: Callable[[], Awaitable[Commit[T] | None]]
    ) -> Commit[T] | None:
        commit = None
        async with self._queue:
            try:
                commit = await make_commit()
                if commit:
                    bus.send(Changed(self.cached.table_id, commit.cached.version))
                    for delta in commit.deltas:
                        await self._apply_delta(delta)
            finally:
                if commit is None:  # The answer may rest on what another process has stored.
                    with suppress(Unavailable):
                        await self._read_changes()
                self.captains.wake()
        return commit

    async def _reload(self) -> None:
        async with self._queue:
            self._next_reload = None
            await self._read_changes()

    async def _read_changes(self) -> None:
        try:
            delta = await in_database(self.cached.read_changes)
        except Unknown:
            delta = Delta(self.cached, deleted=True)
        if delta:
            await self._apply_delta(delta)

    async def _ping(self, ping: Pinged) -> None:
        """Send a ping from the queue, so that nobody gets it as an audience that they have left."""
        with suppress(Refusal):
            if ping.version > self.cached.version:
                await self.catch_up()
            async with self._queue:
                await self.subscribers.ping(ping.frames)

    async def _apply_delta(self, delta: Delta) -> None:
        before = self.cached.table.room
        self.cached, self.is_deleted = delta.cached, delta.deleted

        if dismissed := self.subscribers.drop_revoked(before, delta):
            self.spawn(close_sockets(dismissed))
        await self.subscribers.publish(delta)
