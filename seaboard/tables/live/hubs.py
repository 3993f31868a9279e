"""This process's open tables."""

import asyncio
import time

from django.db import transaction

from rules import registry
from rules.core.scenario import Scenario
from seaboard.tables import keys, store
from seaboard.tables.database import in_database
from seaboard.tables.live.hub import Hub
from seaboard.tables.live.ledger import Ledger, now
from seaboard.tables.refusals import Unknown
from seaboard.tables.room import opening
from seaboard.tables.room.change import Change
from seaboard.tables.room.news import publish
from seaboard.tables.room.table import Role, Seat

RESTARTING = 4012
_IDLE_SECONDS = 600


class Hubs:
    def __init__(self) -> None:
        self._open: dict[str, Hub] = {}
        self._last_used: dict[str, float] = {}

    async def get(self, table_id: str) -> Hub:
        """The hub of a table that is known to exist."""
        if table_id not in self._open:
            ledger = await in_database(Ledger.load, table_id)
            self._forget_idle()
            self._open.setdefault(table_id, Hub(ledger))

        self._last_used[table_id] = time.monotonic()
        hub = self._open[table_id]
        if hub.is_deleted:
            raise Unknown
        hub.wake_captains()
        return hub

    async def close(self) -> None:
        await asyncio.gather(*(hub.close(RESTARTING) for hub in self._open.values()))

    def _forget_idle(self) -> None:
        long_ago = time.monotonic() - _IDLE_SECONDS
        for table_id, hub in list(self._open.items()):
            if hub.is_idle and self._last_used[table_id] < long_ago:
                del self._open[table_id], self._last_used[table_id]


hubs = Hubs()


@transaction.atomic
def create_table(
    scenario: Scenario | str, name: str, role: Role, seed: int | None, browser: str | None
) -> tuple[str, Seat, str]:
    """Given a scenario or a shipped one's id: the table's id, its host's seat and their token."""
    chosen = registry.scenario(scenario) if isinstance(scenario, str) else scenario
    change = Change(opening.new_table(chosen, seed))
    host = opening.admit(change, name, role)

    table_id = keys.new_table_id()
    store.create(table_id, change, publish(change, {}, now()))
    return table_id, host, keys.issue_token(table_id, host, browser)
