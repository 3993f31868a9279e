"""Keeping Python's cycle collector from stalling every table."""

import asyncio
import gc
import time

_ALLOCATIONS_BETWEEN_SWEEPS = 50_000
SECONDS_BETWEEN_FULL_SWEEPS: float = 30
_MOST_SHARE_OF_THE_TIME = 0.003


def calm_the_collector() -> None:
    """Views are many small objects with no cycles, and what is loaded by now lasts."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(_ALLOCATIONS_BETWEEN_SWEEPS)


async def keep_sweeping() -> None:
    """A closed connection leaves cycles in Twisted and Daphne.

    By then they are old, and the calmed collector would not look at them for an hour.
    """
    took = 0.0
    while True:
        await asyncio.sleep(max(SECONDS_BETWEEN_FULL_SWEEPS, took / _MOST_SHARE_OF_THE_TIME))
        began = time.process_time()
        gc.collect()
        took = time.process_time() - began
