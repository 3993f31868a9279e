"""The one way in to an open table. Commands queue here, are stored, and only then are told."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from django.conf import settings
from django.utils import timezone

from rules.core.refusals import Refusal
from rules.core.structs import parse
from seaboard.tables import keys, store, throttle
from seaboard.tables.database import in_database
from seaboard.tables.history import History
from seaboard.tables.live.gallery import Gallery
from seaboard.tables.live.ledger import Commit, Ledger
from seaboard.tables.live.thinking import think
from seaboard.tables.live.watcher import Watcher
from seaboard.tables.refusals import Conflict, TooFast, Unavailable
from seaboard.tables.room import clocks, computer, opening, pipeline, play
from seaboard.tables.room.advice import Advice, advise
from seaboard.tables.room.change import Change
from seaboard.tables.room.commands import Identified
from seaboard.tables.room.table import COMPUTER, SCREEN, Role, Seat
from seaboard.tables.room.view import Plain, as_message
from seaboard.tables.store import Receipt
from seaboard.tables.wire import Message

T = TypeVar("T")

REFUSED = 4401
MOST_PLAYERS = 64
MOST_SEATS = 5000
_SECONDS_TO_WATCH_A_TURN = 0.8
_SECONDS_BEFORE_RETRY = 2
_SECONDS_TO_ANSWER = 0.1

logger = logging.getLogger(__name__)


class Hub:
    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self.gallery = Gallery()
        self._queue = asyncio.Lock()
        self._tasks: set[asyncio.Task[Any]] = set()
        self._captains: asyncio.Task[None] | None = None
        self._turn_begun = 0
        self._advised: set[int] = set()
        self.is_deleted = False

    @property
    def is_idle(self) -> bool:
        return not self.gallery.watchers and not self._tasks

    async def command(self, seat: Seat, message: Message) -> None:
        """Returns once the command is stored, and everyone has been told."""
        who = self.ledger.table_id, seat.number
        throttle.COMMANDS.spend(*who)
        if message.get("do") in ("say", "roll", "nudge"):
            throttle.TALK.spend(*who)

        receipt = Receipt(seat.number, parse(message, Identified).id, message)
        await self._submit(partial(pipeline.carry_out, seat=seat, message=message), receipt)

    async def preview(self, seat: Seat, message: Message) -> Plain:
        """The table's own commands may need its history."""
        table_id, table = self.ledger.table_id, self.ledger.table
        throttle.READS.spend(table_id, seat.number)
        if pipeline.is_the_tables(message):
            return await in_database(pipeline.preview, table, seat, message, History(table_id))
        return pipeline.preview(table, seat, message)

    async def advice(self, seat: Seat) -> Advice:
        throttle.ADVICE.spend(self.ledger.table_id, seat.number)
        if seat.number in self._advised:
            raise TooFast("The captain is still thinking about your last request.")
        self._advised.add(seat.number)
        thought = self._spawn(think(partial(advise, self.ledger.table, seat)))
        thought.add_done_callback(lambda _: self._advised.discard(seat.number))
        return await asyncio.shield(thought)

    async def call_time(self) -> None:
        """Judged on the table as it is stored, so nobody's time is called twice."""

        def work(change: Change) -> None:
            now = timezone.now()
            if not clocks.overdue(change.table, now):
                raise _Overtaken
            clocks.call_time(change, now)

        with suppress(_Overtaken):
            await self._submit(work, None)

    async def admit(self, name: str, role: Role, browser: str | None) -> tuple[Seat, str]:
        """A new seat, and its token."""

        def work(change: Change) -> tuple[Seat, str]:
            _check_room_for(change, role)
            seat = opening.admit(change, name, role)
            return seat, keys.issue_token(self.ledger.table_id, seat, browser)

        commit = await self._submit(work, None)
        assert commit is not None
        return commit.outcome

    async def watch(self, watcher: Watcher, instead_of: Watcher | None) -> None:
        """In the queue, so that no update can fall between the state and what follows it."""
        async with self._queue:
            await self.gallery.add(watcher, instead_of, self.ledger)

    async def seen(self, watcher: Watcher, rev: int) -> None:
        watcher.has_seen(rev)
        if watcher.stalled:
            async with self._queue:
                await self.gallery.send_state(watcher, self.ledger)
                self.gallery.presence_changed()

    async def close(self, code: int) -> None:
        if self._captains:
            self._captains.cancel()
        async with self._queue:
            for watcher in list(self.gallery.watchers):
                await watcher.socket.close(code)

    def wake_captains(self) -> None:
        idle = self._captains is None or self._captains.done()
        if idle and computer.next_due(self.ledger.table):
            self._captains = self._spawn(self._let_captains_play())

    async def _submit(
        self, work: Callable[[Change], T], receipt: Receipt | None
    ) -> Commit[T] | None:
        """In a task of its own: Django cancels a view whose client has left, stored or not."""
        return await asyncio.shield(self._spawn(self._carry_out(work, receipt)))

    def _spawn(self, job: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(job)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _carry_out(
        self, work: Callable[[Change], T], receipt: Receipt | None
    ) -> Commit[T] | None:
        async with self._queue:
            while True:
                try:
                    commit = await in_database(self.ledger.commit, work, receipt)
                    break
                except store.Outdated:
                    self.ledger = await in_database(Ledger.load, self.ledger.table_id)
                    self._dismiss(Change(self.ledger.table))
                    await self.gallery.send_states(self.ledger)

            if commit:
                await self._tell(commit)
        self.wake_captains()
        return commit

    async def _tell(self, commit: Commit[T]) -> None:
        self.ledger, self.is_deleted = commit.ledger, commit.change.deleted
        self._dismiss(commit.change)
        if commit.change.afresh:
            await self.gallery.send_states(commit.ledger)
        else:
            await self.gallery.send_updates(commit.ledger, commit.updates)

    def _dismiss(self, change: Change) -> None:
        """Their sockets are closed a moment later, so that a deleter still gets an answer."""
        gone = {*change.room.removed, *[SCREEN] * (Role.SPECTATOR in change.spent_invites)}
        if not gone and not change.deleted:
            return

        async def close(watchers: list[Watcher]) -> None:
            await asyncio.sleep(_SECONDS_TO_ANSWER)
            for watcher in watchers:
                await watcher.socket.close(REFUSED)

        if watchers := self.gallery.dismiss(lambda seat: change.deleted or seat.number in gone):
            self._spawn(close(watchers))

    async def _let_captains_play(self) -> None:
        while due := computer.next_due(self.ledger.table):
            try:
                await self._play(due)
            except Unavailable:
                await asyncio.sleep(_SECONDS_BEFORE_RETRY)
            except Exception:
                logger.exception("The computer captain failed at table %s", self.ledger.table_id)
                return

    async def _play(self, due: computer.Due) -> None:
        if self._needs_watching(due):
            await asyncio.sleep(_SECONDS_TO_WATCH_A_TURN)
        command = await think(due.think)

        def work(change: Change) -> None:
            if not due.still_stands(change.table):
                raise _Overtaken
            play.order(change, due.actor, command)

        receipt = Receipt(COMPUTER, due.command_id, as_message(command, due.step))
        with suppress(_Overtaken):
            await self._submit(work, receipt)

    def _needs_watching(self, due: computer.Due) -> bool:
        """Whether a turn is about to pass with no person's order in it."""
        table = due.table
        is_new, self._turn_begun = table.scene.turn != self._turn_begun, table.scene.turn
        only_computers = set(table.room.holders.values()) == {COMPUTER}
        return is_new and bool(self.gallery.watchers) and (only_computers or due.is_automatic)


class _Overtaken(Refusal):
    """The table moved on while the computer was thinking, or before time was called."""


def _check_room_for(change: Change, role: Role) -> None:
    if not settings.SEABOARD_LIMITS:
        return
    if role is not Role.SPECTATOR and len(change.room.seats) >= MOST_PLAYERS:
        raise Conflict(f"This table is full: it seats {MOST_PLAYERS} players. You can still watch.")
    if role is Role.SPECTATOR and change.room.seats_given >= MOST_SEATS:
        raise Conflict(f"This table is full: it has given out {MOST_SEATS} seats.")
