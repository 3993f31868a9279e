"""Plays the computer's orders at tables that nobody is at, one table at a time.

Those tables wait in the database, where each process claims the one that has waited longest.
"""

import asyncio
import logging
import time
from contextlib import suppress

from rules.core.refusals import Refusal
from seaboard.complaints import log_once
from seaboard.tables import due_times
from seaboard.tables.database import in_database
from seaboard.tables.live.hubs import hubs
from seaboard.tables.refusals import Unavailable
from seaboard.tables.room.computer import next_due

_SECONDS_BETWEEN_LOOKS = 0.5
_SECONDS_AT_A_TABLE = 1
_REST_FOR_EACH_SECOND = 3
"""While anybody is at any table. Python runs one thread at a time, so all work slows theirs."""
_LONGEST_REST = 2

logger = logging.getLogger(__name__)


async def keep_playing() -> None:
    """Play until cancelled. A table keeps its place for as long as no other is waiting."""
    unfinished = None
    while True:
        table_id, unfinished = unfinished, None
        with suppress(Unavailable):
            if table_id := await in_database(due_times.claim_overdue) or table_id:
                unfinished = table_id if await _try_table(table_id) else None
                continue
        await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)


async def _try_table(table_id: str) -> bool:
    """Play at a table, or put it off if it will not open. Return whether there is more to do."""
    try:
        return await _play_a_while(table_id)
    except Unavailable:
        raise
    except Exception as error:
        if not isinstance(error, Refusal):
            log_once(logger, f"The computer could not open table {table_id}")
        await in_database(due_times.put_off, table_id, None, "computer_due", due_times.next_try())
        return False


async def _play_a_while(table_id: str) -> bool:
    began = time.monotonic()
    leave_at = began + _SECONDS_AT_A_TABLE
    hub = await hubs.open(table_id)
    if not next_due(hub.ledger.table):
        await in_database(due_times.put_off, table_id, hub.ledger.version, "computer_due", None)
        return False

    hub.captains.wake()
    while True:
        goes_on = await hub.captains.give_an_order()
        if hubs.attended:
            worked = time.monotonic() - began
            await asyncio.sleep(min(worked * _REST_FOR_EACH_SECOND, _LONGEST_REST))
        if not goes_on or (began := time.monotonic()) >= leave_at:
            return goes_on
