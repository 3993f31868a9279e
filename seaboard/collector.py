"""Keeping Python's cycle collector from stalling every table."""

import gc

_ALLOCATIONS_BETWEEN_SWEEPS = 50_000


def calm_the_collector() -> None:
    """Views are many small objects with no cycles, and what is loaded by now lasts."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(_ALLOCATIONS_BETWEEN_SWEEPS)
