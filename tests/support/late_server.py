"""Seaboard's command line, an hour from now."""

import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2]))

from django.utils import timezone

from seaboard.cli import main

if __name__ == "__main__":
    timezone.now = lambda: datetime.now(UTC) + timedelta(hours=1)
    main()
