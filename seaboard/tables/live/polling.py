"""What a process checks twice a second: clocks, its open tables, and unattended games.

The computer's orders at tables that nobody is at are played one table at a time. Those tables wait
in the database, where each process claims the one that has waited longest.
"""

import asyncio
import logging
import time
from contextlib import suppress
from datetime import datetime

from django.utils import timezone

from rules.core.refusals import Refusal
from seaboard.errors import Unavailable
from seaboard.logs import log_once
from seaboard.tables.domain.computer import next_due
from seaboard.tables.live.hubs import hubs
from seaboard.tables.storage import due_times
from seaboard.tables.storage.db import in_database
from seaboard.tables.storage.outages import OutageDetector

_POLL_SECONDS = 0.5
_SECONDS_LATE = 0.002  # A timer may fire a millisecond early.
_SECONDS_BEFORE_RETRY = 5
_SECONDS_AT_A_TABLE = 1
_REST_FOR_EACH_SECOND = 3
"""Unattended play rests this long while anybody is at any table, since all work slows theirs."""
_LONGEST_REST = 2

logger = logging.getLogger(__name__)


async def poll_tables() -> None:
    """Act on the due times in the database until cancelled. They outlast any process."""
    await asyncio.gather(_poll_clocks_and_hubs(), _play_unattended_tables())


async def _poll_clocks_and_hubs() -> None:
    calls: dict[str, asyncio.Task[None]] = {}
    detector = OutageDetector()
    while True:
        calls = {table_id: task for table_id, task in calls.items() if not task.done()}
        with suppress(Refusal):  # Storage is failing, which has already been logged.
            now = timezone.now()
            for table_id in await in_database(_clocks_due, detector, now) - calls.keys():
                calls[table_id] = asyncio.create_task(_apply_timeouts(table_id, now))
        with suppress(Refusal):
            await hubs.poll()
            await _wake_attended_tables()

        # Clocks run out on a whole second, so a poll begins just after each.
        to_the_next = _POLL_SECONDS - time.time() % _POLL_SECONDS
        await asyncio.sleep(to_the_next + _SECONDS_LATE)


def _clocks_due(detector: OutageDetector, now: datetime) -> set[str]:
    """Return the tables whose clocks are due, once any outage has been credited."""
    detector.beat(now)
    return set(due_times.overdue_clocks(now)) - detector.uncredited.keys()


async def _apply_timeouts(table_id: str, now: datetime) -> None:
    """Apply a table's timeouts. If nothing comes of it, leave the table alone for a while."""
    try:
        if await (await hubs.open(table_id)).apply_timeouts(now):
            return
    except Refusal:
        pass
    except Exception:
        log_once(logger, f"The clock could not open table {table_id}")
    await asyncio.sleep(_SECONDS_BEFORE_RETRY)


async def _wake_attended_tables() -> None:
    """Take up the computer's overdue orders wherever people are waiting for them."""
    if attended := hubs.attended:
        for table_id in await in_database(due_times.overdue_among, attended):
            attended[table_id].captains.wake()


async def _play_unattended_tables() -> None:
    """Play unattended tables until cancelled. One keeps its place while no other is waiting."""
    unfinished = None
    while True:
        table_id, unfinished = unfinished, None
        with suppress(Unavailable):
            if table_id := await in_database(due_times.claim_overdue) or table_id:
                unfinished = table_id if await _try_table(table_id) else None
                continue
        await asyncio.sleep(_POLL_SECONDS)


async def _try_table(table_id: str) -> bool:
    """Play at a table, or reschedule it if it will not open. Return whether there is more to do."""
    try:
        return await _play_a_while(table_id)
    except Unavailable:
        raise
    except Exception as error:
        if not isinstance(error, Refusal):
            log_once(logger, f"The computer could not open table {table_id}")
        await in_database(
            due_times.reschedule, table_id, None, "computer_due", due_times.next_retry()
        )
        return False


async def _play_a_while(table_id: str) -> bool:
    began = time.monotonic()
    leave_at = began + _SECONDS_AT_A_TABLE
    hub = await hubs.open(table_id)
    if not next_due(hub.cached.table):
        await in_database(due_times.reschedule, table_id, hub.cached.version, "computer_due", None)
        return False

    hub.captains.wake()
    while True:
        goes_on = await hub.captains.give_an_order()
        if hubs.attended:
            worked = time.monotonic() - began
            await asyncio.sleep(min(worked * _REST_FOR_EACH_SECOND, _LONGEST_REST))
        if not goes_on or (began := time.monotonic()) >= leave_at:
            return goes_on
