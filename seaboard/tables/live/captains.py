"""Giving the computer's orders at an open table.

Captains think on other threads, so that a fleet's plans do not hold up other tables.
"""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, Protocol, TypeVar

from django.utils import timezone

from seaboard.errors import Damaged, TableChanged, Unavailable, Unknown
from seaboard.logs import log_once
from seaboard.tables.domain import computer, stalls
from seaboard.tables.domain.change import Change
from seaboard.tables.domain.commands import as_message
from seaboard.tables.domain.handlers import play
from seaboard.tables.domain.room import COMPUTER
from seaboard.tables.live.cached_table import CachedTable
from seaboard.tables.live.subscribers import Subscribers
from seaboard.tables.storage import due_times
from seaboard.tables.storage.db import in_database
from seaboard.tables.storage.store import Receipt

T = TypeVar("T")

SWITCH_SECONDS = 0.0005
"""How long a thread may keep Python's lock from the others. A command needs it many times."""

# With two threads, a duel need not wait for a fleet. More would only crowd the sockets out.
_attended_pool = ThreadPoolExecutor(max_workers=2, thread_name_prefix="captain")
_unattended_pool = ThreadPoolExecutor(max_workers=1, thread_name_prefix="unattended")


_SECONDS_TO_WATCH_A_TURN = 0.8

logger = logging.getLogger(__name__)


async def think(job: Callable[[], T], is_awaited: bool = True) -> T:
    """Run a job on a captain's thread. A job that nobody is waiting for uses a separate one."""
    threads = _attended_pool if is_awaited else _unattended_pool
    return await asyncio.get_running_loop().run_in_executor(threads, job)


class _Hub(Protocol):
    """The part of `Hub` that its captains use."""

    cached: CachedTable
    subscribers: Subscribers
    is_deleted: bool

    @property
    def is_attended(self) -> bool: ...

    def spawn(self, job: Coroutine[Any, Any, bool]) -> asyncio.Task[bool]: ...

    async def submit(
        self, work: Callable[[Change], None], receipt: Receipt, *, is_light: bool
    ) -> object: ...

    async def try_submit(self, work: Callable[[Change], None]) -> bool: ...


class Captains:
    """The task that gives the computer's orders at one table, one order at a time."""

    def __init__(self, hub: _Hub) -> None:
        self._hub = hub
        self._playing: asyncio.Task[bool] | None = None
        self._turn_begun = 0
        self._is_stopped = False

    def wake(self) -> None:
        """Give the orders that are due, for as long as anybody is at the table."""
        if self._hub.is_attended:
            self._start_order()

    async def give_an_order(self) -> bool:
        """Give one order with nobody at the table. Return whether to go on to another."""
        if (playing := self._start_order()) is None:
            return False
        await asyncio.wait([playing])
        return not playing.cancelled() and playing.result()

    def stop(self) -> None:
        """Cancel any order that is under way, and give no more."""
        self._is_stopped = True
        if self._playing:
            self._playing.cancel()

    def _start_order(self) -> asyncio.Task[bool] | None:
        """Start the order that is due, unless there is none or one is already under way."""
        hub = self._hub
        if self._playing or self._is_stopped or hub.is_deleted:
            return None
        if due := computer.next_due(hub.cached.table):
            self._playing = hub.spawn(self._try_order(due, hub.cached.version))
        return self._playing

    async def _try_order(self, due: computer.DueOrder, version: int) -> bool:
        """Give an order, and return whether the table has moved on.

        If it has not, its due time brings another try.
        """
        try:
            with suppress(TableChanged):
                await self._play(due)
        except (Unavailable, Unknown, Damaged):
            return False
        except Exception:
            log_once(logger, f"The computer's order failed at table {self._hub.cached.table_id}")
            await self._back_off(due, version)
            return False
        finally:
            self._playing = None
        self.wake()
        return True

    async def _play(self, due: computer.DueOrder) -> None:
        hub = self._hub
        if self._is_unaided_turn(due) and hub.subscribers.is_watched:
            await asyncio.sleep(_SECONDS_TO_WATCH_A_TURN)
        command = await think(due.think, is_awaited=hub.is_attended)

        def work(change: Change) -> None:
            if not due.still_stands(change.table):
                raise TableChanged
            change.room.computer_stall = None
            play.apply_order(change, due.actor, command)

        receipt = Receipt(COMPUTER, due.command_id, as_message(command, due.step))
        await hub.submit(work, receipt, is_light=True)

    async def _back_off(self, due: computer.DueOrder, version: int) -> None:
        """Record a failure at the table, and delay the next try unless the table has changed."""
        hub = self._hub
        version += await hub.try_submit(
            partial(stalls.record_computer_stall, due=due, now=timezone.now())
        )
        stall = stalls.computer_stall(hub.cached.table)
        until = due_times.next_retry(stall.since if stall else None)
        with suppress(Unavailable):
            await in_database(
                due_times.reschedule, hub.cached.table_id, version, "computer_due", until
            )

    def _is_unaided_turn(self, due: computer.DueOrder) -> bool:
        """Return whether a turn is about to pass with no person's order in it."""
        table = due.table
        is_new, self._turn_begun = table.scene.turn != self._turn_begun, table.scene.turn
        return is_new and (set(table.room.holders.values()) == {COMPUTER} or due.is_automatic)
