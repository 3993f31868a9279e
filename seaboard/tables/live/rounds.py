"""What a process looks into twice a second: clocks that have run out, and its open tables."""

import asyncio
import logging
import time
from contextlib import suppress
from datetime import datetime

from django.utils import timezone

from rules.core.refusals import Refusal
from seaboard.complaints import log_once
from seaboard.tables import due_times, store
from seaboard.tables.database import in_database
from seaboard.tables.live import unattended
from seaboard.tables.live.hubs import hubs
from seaboard.tables.outages import Heart

_SECONDS_BETWEEN_ROUNDS = 0.5
_SECONDS_LATE = 0.002  # A timer may fire a millisecond early.
_SECONDS_BEFORE_RETRY = 5

logger = logging.getLogger(__name__)


async def make_rounds() -> None:
    """Serve the due times in the database until cancelled. They outlast any process."""
    await asyncio.gather(_keep_time(), unattended.keep_playing())


async def _keep_time() -> None:
    calls: dict[str, asyncio.Task[None]] = {}
    heart = Heart()
    while True:
        calls = {table_id: task for table_id, task in calls.items() if not task.done()}
        with suppress(Refusal):  # Storage is failing, and has said so.
            now = timezone.now()
            for table_id in await in_database(_clocks_due, heart, now) - calls.keys():
                calls[table_id] = asyncio.create_task(_call_time(table_id, now))
        with suppress(Refusal):
            await hubs.look_round()
            await _wake_attended_tables()

        # Clocks run out on a whole second, so a round begins just after each.
        to_the_next = _SECONDS_BETWEEN_ROUNDS - time.time() % _SECONDS_BETWEEN_ROUNDS
        await asyncio.sleep(to_the_next + _SECONDS_LATE)


def _clocks_due(heart: Heart, now: datetime) -> set[str]:
    """Return the tables whose time is to be called, once any outage has been credited."""
    heart.beat(now)
    return set(store.overdue(now)) - heart.uncredited.keys()


async def _call_time(table_id: str, now: datetime) -> None:
    """Call time at a table. If nothing comes of it, leave the table alone for a while."""
    try:
        if await (await hubs.open(table_id)).call_time(now):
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
