"""Keeps Python's garbage collector from stalling every table."""

import asyncio
import gc
import time
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # The benchmarks tune the collector too, without Django.
    from seaboard.tables.live.sockets import Sockets

_ALLOCATIONS_BETWEEN_COLLECTIONS = 50_000
SECONDS_BETWEEN_FULL_COLLECTIONS: float = 30
_MOST_SHARE_OF_THE_TIME = 0.003
_CLOSED_FOR_EACH_OPEN = 0.2


def tune_gc() -> None:
    """Freeze the objects that are loaded so far, and make garbage collections rare.

    Those objects last as long as the process. Later ones are mostly views, which have no cycles.
    """
    gc.collect()
    gc.freeze()
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)


async def collect_periodically(sockets: "Sockets") -> None:
    """Run a full collection from time to time, once enough sockets have closed.

    A closed connection leaves cycles in Twisted and Daphne. By then they are old, and the tuned
    collector would not look at them for an hour. A full collection stops every table, so it waits
    until there are enough of them.
    """
    took, closed_before = 0.0, 0
    while True:
        await asyncio.sleep(max(SECONDS_BETWEEN_FULL_COLLECTIONS, took / _MOST_SHARE_OF_THE_TIME))
        if sockets.closed_so_far - closed_before <= sockets.open_now * _CLOSED_FOR_EACH_OPEN:
            continue

        began, closed_before = time.process_time(), sockets.closed_so_far
        gc.collect()
        took = time.process_time() - began
