"""When the server runs Python's garbage collector."""

import asyncio
import gc
import weakref

import pytest

from seaboard.server import gc_tuning
from seaboard.tables.live.sockets import Sockets


class Connection:
    pass


@pytest.mark.parametrize(("leavers", "is_freed"), [(0, False), (1, False), (20, True), (100, True)])
def test_old_cycles_are_freed_once_many_of_100_sockets_have_closed(monkeypatch, leavers, is_freed):
    monkeypatch.setattr(gc_tuning, "SECONDS_BETWEEN_FULL_COLLECTIONS", 0)
    sockets, crowd = Sockets(), [Connection() for _ in range(100)]
    for each in crowd:
        sockets.add(each, "127.0.0.1")

    connection = Connection()
    connection.transport = connection
    cycle = weakref.ref(connection)
    gc.collect()
    del connection

    async def leave_and_wait():
        collecting = asyncio.create_task(gc_tuning.collect_periodically(sockets))
        for each in crowd[:leavers]:
            sockets.remove(each)
        for _ in range(5):
            await asyncio.sleep(0)
        collecting.cancel()

    asyncio.run(leave_and_wait())

    assert (cycle() is None) == is_freed
