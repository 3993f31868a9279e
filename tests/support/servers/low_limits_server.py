"""Seaboard's command line, with limits low enough for a test to reach."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[3]))

from django.db.backends.signals import connection_created

from seaboard.cli import main


def lower_limits(**_):
    from seaboard.tables.live import hubs
    from seaboard.tables.storage import quotas

    quotas.MOST_TABLES, quotas.MOST_PLAYERS, quotas.MOST_SEATS = 3, 3, 5
    quotas.MOST_SOCKETS, quotas.MOST_SOCKETS_PER_ADDRESS = 3, 2
    hubs.IDLE_SECONDS = 0.3


if __name__ == "__main__":
    connection_created.connect(lower_limits)
    main()
