"""Commands that wait at different tables share a transaction, and so one sync of the disk.

Only one batch is queued on the database's thread at a time, so a read waits for one at most.
"""

import asyncio
import threading
import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from django.db import Error, connection, transaction

from seaboard.tables.storage.db import retry_while_locked, run_guarded, thread

T = TypeVar("T")

_SECONDS_TO_FILL = 0.02
"""The longest that a read, or a command's answer, is delayed for the sake of other commands."""


@dataclass
class _Job:
    work: Callable[[], Any]
    answer: Future[Any] = field(default_factory=Future)


class _Queue:
    """The waiting jobs, one for each table. The event loop adds them, and the thread takes them."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._jobs: OrderedDict[Hashable, _Job] = OrderedDict()
        self._urgent: Counter[Hashable] = Counter()
        self._last_was_urgent = False
        self._has_a_batch = False

    @property
    def is_empty(self) -> bool:
        return not self._jobs

    def add(self, table: Hashable, job: _Job) -> None:
        with self._lock:
            self._jobs[table] = job
            if not self._has_a_batch:
                self._has_a_batch = True
                thread.submit(_store_batch)

    def end_batch(self) -> None:
        """Queue the next batch, if any job is left, behind the reads that have come meanwhile."""
        with self._lock:
            self._has_a_batch = bool(self._jobs)
            if self._has_a_batch:
                thread.submit(_store_batch)

    def count_urgent(self, table: Hashable, change: int) -> None:
        with self._lock:
            self._urgent[table] += change
            if not self._urgent[table]:
                del self._urgent[table]

    def take_for(self, seconds: float) -> Iterator[_Job]:
        """Yield jobs until none is left or the time is up, and at least one if any waits."""
        full_at = time.monotonic() + seconds
        while self._jobs:
            yield self._take()
            if time.monotonic() >= full_at:
                return

    def _take(self) -> _Job:
        """Remove the next job. Urgent ones alternate with the oldest, so neither kind starves."""
        with self._lock:
            urgent = () if self._last_was_urgent else self._urgent
            table = next((each for each in urgent if each in self._jobs), None)
            self._last_was_urgent = table is not None
            return self._jobs.popitem(last=False)[1] if table is None else self._jobs.pop(table)


_queue = _Queue()


async def run_in_batch(table: Hashable, work: Callable[[], T]) -> T:
    """Do atomic work, and return once it is committed. A table may have one job at a time."""
    return await retry_while_locked(partial(_enqueue, table, work))


async def _enqueue(table: Hashable, work: Callable[[], T]) -> T:
    job = _Job(work)
    job.answer.set_running_or_notify_cancel()
    _queue.add(table, job)
    outcome: T = await asyncio.wrap_future(job.answer)
    return outcome


@contextmanager
def prioritized(table: Hashable) -> Iterator[None]:
    """Put a table's jobs ahead of other tables', including one that is already waiting."""
    _queue.count_urgent(table, 1)
    try:
        yield
    finally:
        _queue.count_urgent(table, -1)


def _store_batch() -> None:
    """Run the jobs that wait, in one transaction on SQLite.

    On PostgreSQL each job has a transaction of its own. Otherwise two processes' batches could each
    wait for a table that the other holds.
    """
    jobs = _queue.take_for(_SECONDS_TO_FILL)
    try:
        for job in jobs:
            is_shared = connection.vendor == "sqlite" and not _queue.is_empty
            _commit_jobs(job, jobs if is_shared else None)
    finally:
        _queue.end_batch()


def _commit_jobs(first: _Job, more: Iterator[_Job] | None) -> None:
    """Commit a job, and any more in the same transaction, and then answer them all."""
    batch = [first]
    try:
        answers = run_guarded(partial(_run_jobs, batch, more))
    except Exception as failure:
        answers = [partial(job.answer.set_exception, failure) for job in batch]
    for answer in answers:
        answer()


def _run_jobs(batch: list[_Job], more: Iterator[_Job] | None) -> list[Callable[[], None]]:
    if more is None:
        return [_attempt(batch[0])]

    with transaction.atomic():
        answers = [_attempt(batch[0])]
        for job in more:
            batch.append(job)
            answers.append(_attempt(job))
    return answers


def _attempt(job: _Job) -> Callable[[], None]:
    """Do a job, and return the function that will answer it.

    A refusal affects only that job. After a failure of storage, the whole batch is rolled back.
    """
    try:
        return partial(job.answer.set_result, job.work())
    except Exception as refusal:
        if isinstance(refusal, Error) or connection.needs_rollback:
            raise
        return partial(job.answer.set_exception, refusal)
