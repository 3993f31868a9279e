"""When a table's clock or computer is next due, which is stored so that any process can act."""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Literal

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from seaboard.tables.domain.computer import next_due
from seaboard.tables.domain.state import Table
from seaboard.tables.models import StoredTable
from seaboard.tables.storage.damage import known_damage

Column = Literal["computer_due", "deadline"]

_TIME_TO_THINK = timedelta(seconds=5)
_LONGEST_WAIT = timedelta(minutes=5)


def overdue_clocks(now: datetime) -> list[str]:
    """Return the tables whose clock has run out or is owed time, less the damaged ones."""
    due = StoredTable.objects.filter(Q(deadline__lte=now) | Q(seconds_owed__gt=0))
    found = due.values_list("id", "version")
    return [table_id for table_id, version in found if not known_damage(table_id, version)]


def computer_due(table: Table) -> datetime | None:
    """Return when others may take up the computer's orders, if this process has not given them."""
    return timezone.now() + _TIME_TO_THINK if next_due(table) else None


def claim_overdue() -> str | None:
    """Return the table whose computer has waited longest, and keep other processes off it."""
    now = timezone.now()
    overdue = _overdue(now).order_by("computer_due")
    if not overdue.exists():  # On SQLite a transaction would lock the whole database.
        return None

    with transaction.atomic():
        table_id = overdue.select_for_update(skip_locked=True, no_key=True).first()
        StoredTable.objects.filter(id=table_id).update(computer_due=now + _TIME_TO_THINK)
    return table_id


def overdue_among(table_ids: Collection[str]) -> list[str]:
    """Return those of some tables whose computer has waited for longer than it may think."""
    return [table_id for table_id in _overdue(timezone.now()) if table_id in table_ids]


def _overdue(now: datetime) -> "QuerySet[StoredTable, str]":
    return StoredTable.objects.filter(computer_due__lte=now).values_list("id", flat=True)


def reschedule(table_id: str, version: int | None, column: Column, until: datetime | None) -> None:
    """Set when the computer or the clock is next tried.

    If `version` is given, nothing is done when the table has changed since.
    """
    table = StoredTable.objects.filter(id=table_id)
    (table if version is None else table.filter(version=version)).update(**{column: until})


def next_retry(failing_since: datetime | None = None) -> datetime:
    """Return when to try again. Each wait is as long as the failure has lasted, so they double."""
    now = timezone.now()
    wait = now - failing_since if failing_since else _LONGEST_WAIT
    return now + min(max(wait, _TIME_TO_THINK), _LONGEST_WAIT)
