"""Commands that wait at different tables share a transaction, and so one sync of the disk.

A batch is filled on the event loop, and then stored on the database's thread. There is one batch at
a time, and a small one, so that a request or a read never waits long for either.
"""

import asyncio
import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from django.db import Error, connection, transaction

from seaboard.tables.storage.db import retry_while_locked, run_guarded, thread

T = TypeVar("T")
Write = Callable[[], T]

_SECONDS_TO_FILL = 0.012
_MOST_IN_A_BATCH = 16
_STEPS_OF_A_MESSAGE = 4
"""The turns of the loop that a message takes between its socket and this queue."""


@dataclass
class _Job:
    prepare: Callable[[], Write[Any]]
    answer: asyncio.Future[Any]
    result: Any = None
    failure: Exception | None = None

    def give_answer(self) -> None:
        if self.answer.cancelled():
            return
        if self.failure:
            self.answer.set_exception(self.failure)
        else:
            self.answer.set_result(self.result)


_Batch = list[tuple[_Job, Write[Any]]]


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
        while self._jobs:
            batch = self._fill_batch()
            await _let_others_run()
            await asyncio.get_running_loop().run_in_executor(thread, _store, batch)
            for job, _ in batch:
                job.give_answer()
            await _let_others_run()

    def _fill_batch(self) -> _Batch:
        """Prepare jobs until none is left or the batch is full, and at least one."""
        batch: _Batch = []
        full_at = time.monotonic() + _SECONDS_TO_FILL
        while self._jobs and len(batch) < _MOST_IN_A_BATCH:
            job = self._take()
            try:
                batch.append((job, job.prepare()))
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


def _store(batch: _Batch) -> None:
    """Make a batch's writes, in one transaction on SQLite, and note how each one went.

    On PostgreSQL each has a transaction of its own. Otherwise two processes' batches could each
    wait for a table that the other holds.
    """
    for together in [batch] if connection.vendor == "sqlite" else ([each] for each in batch):
        try:
            run_guarded(partial(_commit, together))
        except Exception as failure:
            for job, _ in together:
                job.failure = failure


@transaction.atomic
def _commit(batch: _Batch) -> None:
    """Make some writes. A refusal affects only its own job, but a failure of storage undoes all."""
    for job, write in batch:
        try:
            job.result = write()
        except Exception as refusal:
            if isinstance(refusal, Error) or connection.needs_rollback:
                raise
            job.failure = refusal
