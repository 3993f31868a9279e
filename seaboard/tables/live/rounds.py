"""What a process looks into twice a second: clocks that have run out, and its open tables."""

import asyncio
import logging
import time
from contextlib import suppress
from datetime import datetime

from django.utils import timezone

from rules.core.refusals import Refusal
from seaboard.tables import store
from seaboard.tables.database import in_database
from seaboard.tables.live.hubs import hubs
from seaboard.tables.outages import Heart

_SECONDS_BETWEEN_ROUNDS = 0.5
_SECONDS_BETWEEN_CALLS = 5
_SECONDS_AFTER_A_FAILURE = 60

logger = logging.getLogger(__name__)


async def make_rounds() -> None:
    """The deadlines are in the database, so they outlast the process."""
    busy: dict[str, asyncio.Task[None]] = {}
    heart = Heart()
    while True:
        busy = {table_id: task for table_id, task in busy.items() if not task.done()}
        with suppress(Refusal):  # Storage is failing, and has said so.
            now = timezone.now()
            await in_database(heart.beat, now)
            overdue = set(await in_database(store.overdue, now))
            for table_id in overdue - busy.keys() - heart.uncredited.keys():
                busy[table_id] = asyncio.create_task(_call_time(table_id, now))
            await hubs.look_round()
        # Clocks run out on a whole second, so a round begins just after each.
        await asyncio.sleep(_SECONDS_BETWEEN_ROUNDS - time.time() % _SECONDS_BETWEEN_ROUNDS + 0.002)


async def _call_time(table_id: str, now: datetime) -> None:
    """It also wakes computer captains whose process has stopped."""
    try:
        with suppress(Refusal):
            await (await hubs.get(table_id)).call_time(now)
        await asyncio.sleep(_SECONDS_BETWEEN_CALLS)
    except Exception:
        logger.exception("The clock failed at table %s", table_id)
        await asyncio.sleep(_SECONDS_AFTER_A_FAILURE)
