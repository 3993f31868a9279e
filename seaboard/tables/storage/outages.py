"""Noticing that no process was running, so that the tables' clocks can give that time back."""

from collections import Counter
from datetime import datetime, timedelta

from django.db import connection, transaction
from django.db.models import F, Max, QuerySet, Value
from django.db.models.functions import Greatest

from seaboard.tables.models import Heartbeat, StoredTable
from seaboard.tables.storage.db import execute

_BEATS = Heartbeat._meta.db_table
_BETWEEN_BEATS = timedelta(seconds=5)
_SHORTEST_OUTAGE = timedelta(seconds=10)


class OutageDetector:
    """A process's heartbeat, which it stores for as long as any table's clock is running."""

    def __init__(self) -> None:
        self._last_beat: datetime | None = None
        self.uncredited: Counter[str] = Counter()
        """The seconds that are owed to tables which another process was holding."""

    def beat(self, now: datetime) -> None:
        """Record a beat if one is due, and credit a long silence to every table with a clock.

        The silence before a process's first beat counts however short it was.
        """
        if self._last_beat is None or abs(now - self._last_beat) >= _BETWEEN_BEATS:
            shortest_outage = _SHORTEST_OUTAGE if self._last_beat else timedelta()
            self.uncredited += _record_beat(now, shortest_outage)
            self._last_beat = now

        for table_id, seconds in list(self.uncredited.items()):
            if not _credit(StoredTable.objects.filter(id=table_id), seconds):
                del self.uncredited[table_id]


def _record_beat(now: datetime, shortest_outage: timedelta) -> Counter[str]:
    """Record a beat, and return the seconds that could not yet be credited, by table.

    With no clock running, nothing is written, so an idle server leaves its disk alone. Only an
    outage needs a transaction, so a process that freezes at any other beat holds no lock.
    """
    clocked = StoredTable.objects.filter(deadline__isnull=False)
    last_change = clocked.aggregate(latest=Max("updated"))["latest"]
    if last_change is None:
        if Heartbeat.objects.exists():
            execute(f"DELETE FROM {_BEATS}")
        return Counter()

    first = connection.ops.adapt_datetimefield_value(last_change)
    execute(f"INSERT INTO {_BEATS} (id, at) VALUES (1, %s) ON CONFLICT DO NOTHING", first)
    recent = Heartbeat.objects.filter(at__gte=now - shortest_outage)
    if recent.update(at=Greatest("at", Value(now))):
        return Counter()

    with transaction.atomic():
        earlier = Heartbeat.objects.select_for_update().filter(at__lt=now - shortest_outage)
        if (last := earlier.first()) is None:  # Another process has just credited it.
            return Counter()
        earlier.update(at=now)
        seconds = int((now - last.at).total_seconds())
        return Counter(dict.fromkeys(_credit(clocked, seconds), seconds))


@transaction.atomic
def _credit(tables: QuerySet[StoredTable], seconds: int) -> set[str]:
    """Add to the time that tables are owed. Return those that another process is holding."""
    ids = tables.values_list("id", flat=True)
    held = set(ids) - set(ids.select_for_update(skip_locked=True, no_key=True))
    tables.exclude(id__in=held).update(seconds_owed=F("seconds_owed") + seconds)
    return held


def take_time_owed(table_id: str) -> timedelta:
    """Return the time that a table is owed, and clear it. Call it with the table locked."""
    table = StoredTable.objects.filter(id=table_id)
    seconds = table.values_list("seconds_owed", flat=True).get()
    if seconds:
        table.update(seconds_owed=0)
    return timedelta(seconds=seconds)
