"""The one thread that talks to the database, over one lasting connection."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from typing import Any, ParamSpec, TypeVar

from django.db import Error, connection
from django.db.backends.base.base import BaseDatabaseWrapper

from seaboard.complaints import Complaint
from seaboard.tables.refusals import Unavailable

P = ParamSpec("P")
T = TypeVar("T")

_BEGIN_READING = {"sqlite": "BEGIN", "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ"}

_is_reading = ContextVar("is_reading", default=False)
_failure = Complaint(logging.getLogger(__name__), "The database failed: %s")
thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="database")


async def in_database(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    job = partial(guarded, partial(work, *args, **kwargs))
    return await asyncio.get_running_loop().run_in_executor(thread, job)


def guarded(job: Callable[[], T]) -> T:
    """A commit whose answer was lost may have taken effect, which is why commands have ids."""
    try:
        return job()
    except Error as error:
        _failure.make(error)
        if connection.connection and not connection.is_usable():
            connection.close()
        raise Unavailable(
            "The server's storage is failing. No game is lost: try again in a moment."
        ) from error


def limit_waits(connection: BaseDatabaseWrapper, **_: object) -> None:
    """A process that freezes while it holds a table must not hold up the others for good."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SET lock_timeout = '5s'")
            cursor.execute("SET idle_in_transaction_session_timeout = '30s'")


@contextmanager
def one_moment() -> Iterator[None]:
    """What is read inside belongs together. Unlike `atomic`, it makes no writer wait."""
    if connection.in_atomic_block or _is_reading.get():
        yield
        return

    run(_BEGIN_READING[connection.vendor])
    _is_reading.set(True)
    try:
        yield
    finally:
        _is_reading.set(False)
        run("ROLLBACK")


def run(statement: str, *values: Any) -> None:
    """For what every command does, where building a query would cost more than the rules."""
    with connection.cursor() as cursor:
        cursor.execute(statement, values)


def rows(query: str, *values: Any) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(query, values)
        return list(cursor.fetchall())


def ping() -> None:
    rows("SELECT 1 FROM django_migrations LIMIT 1")
