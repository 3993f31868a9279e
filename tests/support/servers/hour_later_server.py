"""Seaboard's command line, an hour from now. With `up` first, the hour is not counted as lost."""

import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[3]))

from django.db.backends.signals import connection_created
from django.utils import timezone

from seaboard.cli import main


def notice_no_outage(**_):
    from seaboard.tables.storage.outages import OutageDetector

    OutageDetector.beat = lambda heart, now: None


if __name__ == "__main__":
    timezone.now = lambda: datetime.now(UTC) + timedelta(hours=1)
    if sys.argv[1] == "up":
        connection_created.connect(notice_no_outage)
        del sys.argv[1]
    main()
