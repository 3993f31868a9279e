"""Commands that wait at different tables share a transaction, and so one sync of the disk."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from django.db import Error, connection, transaction

from seaboard.tables.database import guarded, thread

T = TypeVar("T")

_SECONDS_TO_FILL = 0.02
"""The longest that a command's answer is put off for the sake of those behind it."""


@dataclass
class _Job:
    work: Callable[[], Any]
    answer: Future[Any] = field(default_factory=Future)


_waiting: deque[_Job] = deque()


async def in_a_batch(work: Callable[[], T]) -> T:
    """For atomic work, at most one for a table at a time. It returns once that is committed."""
    job = _Job(work)
    job.answer.set_running_or_notify_cancel()
    _waiting.append(job)
    thread.submit(_store_a_batch)
    outcome: T = await asyncio.wrap_future(job.answer)
    return outcome


def _store_a_batch() -> None:
    if not _waiting:  # An earlier batch took it.
        return

    batch = [_waiting.popleft()]
    try:
        answers = guarded(partial(_fill, batch))
    except Exception as failure:
        answers = [partial(job.answer.set_exception, failure) for job in batch]
    for answer in answers:
        answer()


def _fill(batch: list[_Job]) -> list[Callable[[], None]]:
    """On PostgreSQL two processes' batches could each wait for a table that the other holds."""
    if not _waiting or connection.vendor != "sqlite":
        return [_attempt(batch[0])]

    full_at = time.monotonic() + _SECONDS_TO_FILL
    with transaction.atomic():
        answers = [_attempt(batch[0])]
        while _waiting and time.monotonic() < full_at:
            batch.append(_waiting.popleft())
            answers.append(_attempt(batch[-1]))
    return answers


def _attempt(job: _Job) -> Callable[[], None]:
    """A refusal is that job's alone. After a failure of storage, none of the batch can stand."""
    try:
        return partial(job.answer.set_result, job.work())
    except Exception as refusal:
        if isinstance(refusal, Error) or connection.needs_rollback:
            raise
        return partial(job.answer.set_exception, refusal)
