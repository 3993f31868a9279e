"""When a table next needs the server for its computer, kept where every process can see it."""

from datetime import datetime, timedelta

from django.utils import timezone

from seaboard.tables.room.computer import next_due
from seaboard.tables.room.table import Table

_TIME_TO_THINK = timedelta(seconds=5)


def computer_due(table: Table) -> datetime | None:
    """Return when others may take up the computer's orders, if this process has not given them."""
    return timezone.now() + _TIME_TO_THINK if next_due(table) else None
