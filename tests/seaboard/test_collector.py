import asyncio
import gc
import weakref

from seaboard import collector


class Connection:
    pass


def test_a_cycle_that_lived_long_is_still_freed(monkeypatch):
    monkeypatch.setattr(collector, "SECONDS_BETWEEN_FULL_SWEEPS", 0)
    connection = Connection()
    connection.transport = connection
    gc.collect()

    async def close_it_and_wait():
        nonlocal connection
        freed = asyncio.Event()
        weakref.finalize(connection, freed.set)
        connection = None
        assert not freed.is_set()

        sweeping = asyncio.create_task(collector.keep_sweeping())
        await asyncio.wait_for(freed.wait(), 20)
        sweeping.cancel()

    asyncio.run(close_it_and_wait())
