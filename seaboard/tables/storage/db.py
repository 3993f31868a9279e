"""The thread that stores every command and makes the quick reads, over one lasting connection."""

import asyncio
import logging
import random
import time
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import partial
from typing import Any, ParamSpec, TypeVar

from django.db import DEFAULT_DB_ALIAS, Error, connection, connections
from django.db.backends.base.base import BaseDatabaseWrapper

from seaboard.errors import Unavailable
from seaboard.logs import ThrottledLog

P = ParamSpec("P")
T = TypeVar("T")

_BEGIN_READING = {"sqlite": "BEGIN", "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ"}

# The brief wait keeps our place in PostgreSQL's queue, so that busy processes take turns.
_LIMITS = (
    "SET LOCAL lock_timeout = '10ms'",
    "SET LOCAL idle_in_transaction_session_timeout = '30s'",
)
_LOCK_NOT_AVAILABLE = "55P03"
_SECONDS_BETWEEN_TRIES = 0.02, 0.08
_LOCK_WAIT_SECONDS = 5

_is_reading = ContextVar("is_reading", default=False)
_failure = ThrottledLog(logging.getLogger(__name__), "The database failed: %s")
_long_lock = ThrottledLog(
    logging.getLogger(__name__), "Another process has held a lock in the database for %s seconds"
)
thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="database")


class _Locked(Exception):
    """Another process holds a lock that the work needs. The work has been rolled back."""


async def in_database(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Do work on the database's thread. It is begun again if it meets another process's lock."""
    job = partial(run_guarded, partial(work, *args, **kwargs))
    return await retry_while_locked(
        partial(asyncio.get_running_loop().run_in_executor, thread, job)
    )


async def retry_while_locked(attempt: Callable[[], Awaitable[T]]) -> T:
    """Repeat guarded work while it meets a lock, leaving the thread to others in between."""
    give_up_at = time.monotonic() + _LOCK_WAIT_SECONDS
    while time.monotonic() < give_up_at:
        with suppress(_Locked):
            return await attempt()
        await asyncio.sleep(random.uniform(*_SECONDS_BETWEEN_TRIES))

    _long_lock.error(_LOCK_WAIT_SECONDS)
    raise Unavailable(
        "This table is held up by another of the server's processes. "
        "No game is lost: try again in a moment."
    )


def run_guarded(job: Callable[[], T]) -> T:
    """Do a job, and turn a failure of storage into a refusal.

    A commit whose answer was lost may have taken effect, which is why commands have ids.
    """
    try:
        return job()
    except Error as error:
        if getattr(error.__cause__, "sqlstate", None) == _LOCK_NOT_AVAILABLE:
            raise _Locked from error
        _failure.error(error)
        if connection.connection and not connection.is_usable():
            connection.close()
        raise Unavailable(
            "The server's storage is failing. No game is lost: try again in a moment."
        ) from error


def limit_waits(connection: BaseDatabaseWrapper, **_: object) -> None:
    """Limit how long a PostgreSQL connection waits for a lock, and holds one if we freeze."""
    if connection.vendor == "postgresql" and _with_limits not in connection.execute_wrappers:
        connection.execute_wrappers.append(_with_limits)


def _with_limits(
    execute: Callable[..., Any], sql: str, params: Any, many: bool, context: dict[str, Any]
) -> Any:
    """Send the limits along with each transaction's first statement, in the same round trip.

    A session's settings would pass to other clients of a pooler such as PgBouncer.
    """
    if context["connection"].connection.info.transaction_status.name != "IDLE":
        return execute(sql, params, many, context)

    cursor = execute("; ".join([*_LIMITS, sql]), params, many, context)
    for _ in _LIMITS:
        cursor.nextset()
    return cursor


@contextmanager
def read_snapshot() -> Iterator[None]:
    """Make the reads inside see one consistent state. Unlike `atomic`, it makes no writer wait."""
    if connection.in_atomic_block or _is_reading.get():
        yield
        return

    execute(_BEGIN_READING[connection.vendor])
    _is_reading.set(True)
    try:
        yield
    finally:
        _is_reading.set(False)
        execute("ROLLBACK")


def execute(statement: str, *values: Any) -> None:
    """Run raw SQL. Use it on every command's path, where the ORM would cost more than the rules."""
    fetch_rows(statement, *values)


def fetch_rows(query: str, *values: Any) -> list[tuple[Any, ...]]:
    """Run raw SQL, and return all its rows, if it has any."""
    database = connections[DEFAULT_DB_ALIAS]
    if database.vendor == "sqlite" and database.in_atomic_block:
        with database.wrap_database_errors:  # Django's cursor would cost more than the statement.
            return list(database.connection.execute(query.replace("%s", "?"), values))
    with database.cursor() as cursor:
        cursor.execute(query, values)
        return list(cursor.fetchall()) if cursor.description else []


def ping() -> None:
    """Run a trivial query, which raises if the database does not answer."""
    fetch_rows("SELECT 1 FROM django_migrations LIMIT 1")
