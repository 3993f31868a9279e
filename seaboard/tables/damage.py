"""Turning a failure to read a stored table into a refusal, and remembering which tables load."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from cachetools import LRUCache
from django.db import Error
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created
from django.dispatch import receiver

from rules.core.parsing.error_messages import printable
from seaboard.complaints import log_once
from seaboard.tables.refusals import Damaged, Unavailable, Unknown, Unreadable

_MOST_REMEMBERED = 20_000

logger = logging.getLogger(__name__)
_verdicts: LRUCache[str, tuple[int, bool]] = LRUCache(_MOST_REMEMBERED)
"""By table, the version that was last loaded and whether it was damaged. The database thread's."""


@receiver(connection_created)
def _read_any_text(connection: BaseDatabaseWrapper, **_: object) -> None:
    """Have SQLite return text that is not UTF-8, or a damaged row would pass for an outage."""
    if connection.vendor == "sqlite":
        connection.connection.text_factory = partial(str, encoding="utf-8", errors="replace")


def log_causes_briefly() -> None:
    """Log each cause of damage once and in one line, for a command that a person is watching."""
    logged: set[str] = set()

    def shorten(record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        cause = f"{type(error).__name__}: {error}".splitlines()[0]
        record.msg, record.exc_info = f"What is stored cannot all be read: {printable(cause)}", None
        is_new = cause not in logged
        logged.add(cause)
        return is_new

    logger.addFilter(shorten)


@contextmanager
def reading(table_id: str, what: str) -> Iterator[None]:
    """Raise `Unreadable` for any failure inside, other than one of storage.

    The rules trust their states, so a bad one can fail in any way. The failure may quote a secret,
    and so it goes only to the log.
    """
    try:
        yield
    except (Error, MemoryError, Unavailable, Unknown, Unreadable):
        raise
    except Exception as cause:
        log_once(logger, f"Some of what is stored of table {table_id} cannot be read")
        raise Unreadable(f"{what} is damaged, and cannot be read.") from cause


@contextmanager
def loading(table_id: str, version: int) -> Iterator[None]:
    """Raise `Damaged` if a table fails to load inside, and remember the outcome."""
    try:
        with reading(table_id, "This table's stored game"):
            yield
    except Unreadable as refusal:
        remember(table_id, version, is_damaged=True)
        if isinstance(refusal, Damaged):
            raise
        raise Damaged(str(refusal)) from refusal
    remember(table_id, version, is_damaged=False)


def remember(table_id: str, version: int, is_damaged: bool) -> None:
    _verdicts[table_id] = version, is_damaged


def verdict(table_id: str, version: int) -> bool | None:
    """Return whether a version of a table is damaged, or None if this process has not tried it."""
    tried, is_damaged = _verdicts.get(table_id, (None, None))
    return is_damaged if tried == version else None
