"""Reading stored data that may be damaged.

A table or a turn that fails to load becomes a refusal, and a log entry becomes a placeholder. This
module also remembers which tables load.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from threading import Lock

import msgspec
from cachetools import LRUCache
from django.db import Error
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created
from django.dispatch import receiver
from msgspec import Struct

from rules.core.parsing.error_messages import printable
from seaboard.errors import Damaged, Unavailable, Unknown, Unreadable
from seaboard.logs import log_once
from seaboard.tables.domain.change import Entry, KeyNotice
from seaboard.tables.domain.room import is_whisper_log

_MOST_REMEMBERED = 20_000

logger = logging.getLogger(__name__)
_last_loads: LRUCache[str, tuple[int, bool]] = LRUCache(_MOST_REMEMBERED)
"""By table, the version last loaded and whether it was damaged."""
_last_loads_lock = Lock()


class _EntryHeader(Struct):
    n: int
    turn: int
    at: str
    kind: str
    text: str
    dice_hash: str | None = None


_header_decoder = msgspec.json.Decoder(_EntryHeader)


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
def guard_read(table_id: str, what: str) -> Iterator[None]:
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
def guard_load(table_id: str, version: int) -> Iterator[None]:
    """Raise `Damaged` if a table fails to load inside, and remember the outcome."""
    try:
        with guard_read(table_id, "This table's stored game"):
            yield
    except Unreadable as refusal:
        record_load(table_id, version, is_damaged=True)
        if isinstance(refusal, Damaged):
            raise
        raise Damaged(str(refusal)) from refusal
    record_load(table_id, version, is_damaged=False)


def record_load(table_id: str, version: int, is_damaged: bool) -> None:
    """Remember whether a version of a table is damaged."""
    with _last_loads_lock:
        _last_loads[table_id] = version, is_damaged


def known_damage(table_id: str, version: int) -> bool | None:
    """Return whether a version of a table is damaged, or None if this process has not tried it."""
    with _last_loads_lock:
        tried, is_damaged = _last_loads.get(table_id, (None, None))
    return is_damaged if tried == version else None


def readable_entry(log_name: str, position: int, body: str) -> str:
    """Return an entry's JSON as it is stored, or that of a placeholder if it is damaged."""
    try:
        if _header_decoder.decode(body).dice_hash is not None:
            msgspec.json.decode(body, type=KeyNotice)
    except msgspec.DecodeError:
        notice = {
            "kind": "notice",
            "text": "This entry is damaged, and cannot be read.",
            "unreadable": True,
            "n": position,
            "turn": 0,
            "at": "1970-01-01T00:00:00+00:00",
        }
        place = {"after": 0} if is_whisper_log(log_name) else {}
        return msgspec.json.encode(notice | place).decode()
    return body


def is_placeholder(entry: Entry) -> bool:
    """Return whether an entry stands in for a damaged one, even after an import."""
    return "unreadable" in entry


def is_key_notice(entry: Entry) -> bool:
    """Return whether an entry publishes the hash of a dice key."""
    return entry["kind"] == "notice" and "dice_hash" in entry
