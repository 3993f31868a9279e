"""Removes the tables at which nothing has happened for a long time, and unfinished imports."""

import asyncio
import logging
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import F, OuterRef, QuerySet, Subquery
from django.utils import timezone

from seaboard.errors import Unavailable
from seaboard.tables.models import StoredScene, StoredTable
from seaboard.tables.storage.db import in_database

SECONDS_BETWEEN_RUNS = 3600
_LONGEST_IMPORT = timedelta(hours=1)

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class OldTable:
    """A table that has been idle for long enough to be removed."""

    id: str
    updated: datetime
    title: str


def cutoff_for(days: int) -> datetime:
    """Return the moment that was `days` days ago."""
    return timezone.now() - timedelta(days=days)


def old_tables(cutoff: datetime) -> list[OldTable]:
    """Return the tables that have been idle since before `cutoff`, oldest first."""
    titles = StoredScene.objects.filter(table=OuterRef("id")).order_by("number").values("title")
    rows = _idle_since(cutoff).annotate(title=Subquery(titles[:1])).order_by("updated")
    return [OldTable(*row) for row in rows.values_list("id", "updated", "title")]


@transaction.atomic
def remove(table_id: str, cutoff: datetime) -> bool:
    """Delete a table if it is still idle, and return whether it was deleted.

    It may have been played at, or removed, since it was found.
    """
    # Raising the version locks the row as a command does, so only one of the two can win.
    if not _idle_since(cutoff).filter(id=table_id).update(version=F("version") + 1):
        return False
    StoredTable.objects.filter(id=table_id).delete()
    return True


def _idle_since(cutoff: datetime) -> QuerySet[StoredTable]:
    """Return the tables with no change since `cutoff`, and no deadline after it.

    A slow game's clock may allow longer than tables are kept.
    """
    return StoredTable.objects.filter(updated__lt=cutoff, version__gt=0).exclude(
        deadline__gte=cutoff
    )


def remove_unfinished_imports() -> None:
    """Delete what was stored of any import whose process was killed. It still has version 0."""
    unfinished = StoredTable.objects.filter(version=0, updated__lt=timezone.now() - _LONGEST_IMPORT)
    if unfinished.exists():  # Deleting would lock SQLite, even with nothing to delete.
        unfinished.delete()


async def prune_periodically() -> None:
    """Remove unfinished imports and, with `SEABOARD_KEEP_DAYS`, old tables, every hour."""
    while True:
        try:
            await in_database(remove_unfinished_imports)
            if days := settings.SEABOARD_KEEP_DAYS:
                await _prune(cutoff_for(days))
        except Unavailable:
            pass  # It has been logged, and the next run tries again.
        except Exception:
            logger.exception("Removing old tables failed")
        await asyncio.sleep(SECONDS_BETWEEN_RUNS)


async def _prune(cutoff: datetime) -> None:
    """Remove the idle tables one at a time, so that players' commands are stored in between."""
    for table in await in_database(old_tables, cutoff):
        if await in_database(remove, table.id, cutoff):
            logger.info("Removed table %s, last changed on %s", table.id, table.updated.date())
