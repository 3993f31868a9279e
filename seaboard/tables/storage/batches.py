"""Commands that wait at different tables share a transaction, and so one sync of the disk.

A batch is filled on the event loop, and then stored on the database's thread. There is one batch at
a time, and a small one, so that a request or a read never waits long for either.
"""

import asyncio
import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from django.db import Error, connection, transaction

from seaboard.tables.storage.db import retry_while_locked, run_guarded, thread

T = TypeVar("T")
Write = Callable[[], T]

_SECONDS_AT_A_TIME = 0.012
"""How long the loop spends on filling a batch, and the thread on storing it, before others run."""
_MOST_IN_A_BATCH = 16
_STEPS_OF_A_MESSAGE = 4
"""The turns of the loop that a message takes between its socket and this queue."""


@dataclass
class _Job:
    prepare: Callable[[], Write[Any]]
    answer: asyncio.Future[Any]
    write: Write[Any] = field(init=False)
    result: Any = None
    failure: Exception | None = None

    def give_answer(self) -> None:
        if self.answer.cancelled():
            return
        if self.failure:
            self.answer.set_exception(self.failure)
        else:
            self.answer.set_result(self.result)


class _Queue:
    """The waiting jobs, one for each table. Only the event loop uses it."""

    def __init__(self) -> None:
        self.urgent: Counter[Hashable] = Counter()
        self._jobs: OrderedDict[Hashable, _Job] = OrderedDict()
        self._last_was_urgent = False
        self._storing: asyncio.Task[None] | None = None

    def add(self, table: Hashable, prepare: Callable[[], Write[T]]) -> asyncio.Future[T]:
        """Queue a job, and return the future of what its write returns."""
        job = self._jobs[table] = _Job(prepare, asyncio.get_running_loop().create_future())
        if self._storing is None or self._storing.done():
            self._storing = asyncio.create_task(self._store_all())
        return job.answer

    async def _store_all(self) -> None:
        batch: list[_Job] = []
        while batch or self._jobs:
            batch = batch or self._fill_batch()
            await _let_others_run()
            count = await asyncio.get_running_loop().run_in_executor(thread, _store, batch)
            for job in batch[:count]:
                job.give_answer()
            batch = batch[count:]
            await _let_others_run()

    def _fill_batch(self) -> list[_Job]:
        """Prepare jobs until none is left or the batch is full, and at least one."""
        batch: list[_Job] = []
        full_at = time.monotonic() + _SECONDS_AT_A_TIME
        while self._jobs and len(batch) < _MOST_IN_A_BATCH:
            job = self._take()
            try:
                job.write = job.prepare()
                batch.append(job)
            except Exception as failure:
                job.failure = failure
                job.give_answer()
            if time.monotonic() >= full_at:
                break
        return batch

    def _take(self) -> _Job:
        """Remove the next job. Urgent ones alternate with the oldest, so neither kind starves."""
        urgent = () if self._last_was_urgent else self.urgent
        table = next((each for each in urgent if each in self._jobs), None)
        self._last_was_urgent = table is not None
        return self._jobs.popitem(last=False)[1] if table is None else self._jobs.pop(table)


_queue = _Queue()


async def run_in_batch(table: Hashable, prepare: Callable[[], Write[T]]) -> T:
    """Make a write, and return once it is committed. A table may have one job at a time.

    When its turn comes, `prepare` is called on the event loop. It returns the write, which is
    called in a transaction on the database's thread, and must undo itself if it refuses.
    """
    return await retry_while_locked(partial(_queue.add, table, prepare))


@contextmanager
def prioritized(table: Hashable) -> Iterator[None]:
    """Put a table's jobs ahead of other tables', including one that is already waiting."""
    _queue.urgent[table] += 1
    try:
        yield
    finally:
        _queue.urgent -= Counter([table])


async def _let_others_run() -> None:
    """Let the loop read and answer its sockets now, and not while the thread is storing.

    When both are busy, they pass Python's lock to and fro at every send and every statement.
    """
    for _ in range(_STEPS_OF_A_MESSAGE):
        await asyncio.sleep(0)


def _store(jobs: list[_Job]) -> int:
    """Make as many of some jobs' writes as there is time for, and return how many that was.

    On SQLite they share a transaction. On PostgreSQL each has its own, since two processes' batches
    could otherwise each wait for a table that the other holds.
    """
    until, count = time.monotonic() + _SECONDS_AT_A_TIME, 0
    while count < len(jobs) and not (count and time.monotonic() >= until):
        offered = jobs[count:] if connection.vendor == "sqlite" else [jobs[count]]
        try:
            count += run_guarded(partial(_commit, offered, until))
        except Exception as failure:
            count += len(offered)
            for job in offered:
                job.failure = failure
    return count


@transaction.atomic
def _commit(jobs: list[_Job], until: float) -> int:
    """Make writes until a time, and at least one, and return how many.

    A refusal affects only its own job, but a failure of storage undoes them all.
    """
    for count, job in enumerate(jobs, 1):
        try:
            job.result = job.write()
        except Exception as refusal:
            if isinstance(refusal, Error) or connection.needs_rollback:
                raise
            job.failure = refusal
        if time.monotonic() >= until:
            return count
    return len(jobs)
