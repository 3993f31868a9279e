"""Threads for slow work, which would hold up every table on the loop or the database's thread."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

from django.db import connection

from seaboard.tables.storage.db import retry_while_locked, run_guarded

P = ParamSpec("P")
T = TypeVar("T")


class Workers:
    """The threads for one kind of work, so that no other kind waits for it."""

    def __init__(self, name: str, threads: int) -> None:
        self._threads = ThreadPoolExecutor(threads, thread_name_prefix=name)

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Do work on one of the threads. If it uses the database, it has a connection of its own.

        It may read for as long as it likes. It must write only briefly, since on SQLite every other
        writer waits.
        """
        job = partial(_run_and_disconnect, partial(work, *args, **kwargs))
        run_in_thread = asyncio.get_running_loop().run_in_executor
        return await retry_while_locked(partial(run_in_thread, self._threads, job))


def _run_and_disconnect(job: Callable[[], T]) -> T:
    try:
        return run_guarded(job)
    finally:
        connection.close()


commands = Workers("command", threads=2)  # With two, a line of chat need not wait for a fleet.
reports = Workers("report", threads=1)
exports = Workers("export", threads=1)
imports = Workers("import", threads=1)
