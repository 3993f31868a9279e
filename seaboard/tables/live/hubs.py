"""This process's open tables."""

import asyncio
import time
from functools import partial

from django.db import transaction

from rules import registry
from rules.core.scenario import Scenario
from seaboard import collector
from seaboard.tables import damage, headcounts, keys, store, throttle
from seaboard.tables.database import in_database
from seaboard.tables.live import mending
from seaboard.tables.live.hub import Hub
from seaboard.tables.live.ledger import Ledger, now
from seaboard.tables.live.relay import Signal
from seaboard.tables.live.sockets import TRY_LATER
from seaboard.tables.refusals import Damaged, Unknown
from seaboard.tables.room import opening
from seaboard.tables.room.change import Change
from seaboard.tables.room.news import publish
from seaboard.tables.room.table import Role, Seat
from seaboard.tables.wire import Message

IDLE_SECONDS: float = 120


class Hubs:
    def __init__(self) -> None:
        self._open: dict[str, Hub] = {}
        self._opening: dict[str, asyncio.Task[Hub]] = {}

    @property
    def attended(self) -> dict[str, Hub]:
        """The hubs that somebody is at, by their tables' ids."""
        return {table_id: hub for table_id, hub in self._open.items() if hub.is_attended}

    async def get(self, table_id: str) -> Hub:
        """Return a table's hub for a person's request, with all that any process had stored."""
        hub = await self.open(table_id)
        hub.visit()
        return hub

    async def open(self, table_id: str) -> Hub:
        """Return a table's hub for the server's own work, which does not count as a visit."""
        hub = self._open.get(table_id) or await self._opened(table_id)
        hub.last_used = time.monotonic()
        try:
            await hub.catch_up()
        except Damaged:
            _close_sockets(hub)
            raise
        if hub.is_deleted:
            raise Unknown
        return hub

    async def command(self, table_id: str, seat: Seat, message: Message) -> None:
        """Carry out a command, even at a damaged table if it is one that such a table takes."""
        try:
            await (await self.get(table_id)).command(seat, message)
        except Damaged:
            if await self.store_again(table_id) or not await self.mend(table_id, seat, message):
                await (await self.get(table_id)).command(seat, message)

    async def mend(self, table_id: str, seat: Seat, message: Message) -> bool:
        """Rewind or delete a damaged table. Return False if it is not damaged after all."""
        throttle.COMMANDS.spend(table_id, seat.number)
        receipt = store.Receipt.of(seat, message)
        return await in_database(mending.carry_out, table_id, seat, receipt)

    async def store_again(self, table_id: str) -> bool:
        """Store an open table from memory if it has been found damaged, and say if that was done.

        Damage does not raise a table's version, so its hub may still hold all that was lost.
        """
        hub = self._open.get(table_id)
        if hub is None or not await in_database(damage.verdict, table_id, hub.ledger.version):
            return False
        return await hub.note(lambda _: None)  # Any commit stores it again.

    def hear(self, process: str, signal: Signal) -> None:
        if hub := self._open.get(signal.table):
            hub.hear(process, signal)

    async def look_round(self) -> None:
        """Make up for lost signals, and let go of the tables that nobody is using."""
        for table_id, hub in list(self._open.items()):
            if hub.gallery.roll_call.keep_up():
                hub.gallery.presence_changed()
            if not hub.is_idle:
                hub.last_used = time.monotonic()
            elif time.monotonic() - hub.last_used > IDLE_SECONDS:
                del self._open[table_id]

        collector.pace_for(len(self._open))

        watched = {table_id: hub for table_id, hub in self._open.items() if hub.gallery.watchers}
        versions = await in_database(store.versions, list(watched)) if watched else {}
        for table_id, hub in watched.items():
            if versions.get(table_id) != hub.ledger.version:
                hub.catch_up_soon().add_done_callback(partial(_after_a_look, hub))

    async def close(self) -> None:
        await asyncio.gather(*(hub.close() for hub in self._open.values()))

    async def _opened(self, table_id: str) -> Hub:
        """A crowd that arrives together waits for one load."""
        if table_id not in self._opening:
            self._opening[table_id] = asyncio.create_task(self._load(table_id))
        return await asyncio.shield(self._opening[table_id])

    async def _load(self, table_id: str) -> Hub:
        try:
            hub = self._open[table_id] = Hub(await in_database(Ledger.open, table_id))
        finally:
            del self._opening[table_id]
        return hub


hubs = Hubs()


def _after_a_look(hub: Hub, look: asyncio.Task[None]) -> None:
    if not look.cancelled() and isinstance(look.exception(), Damaged):
        _close_sockets(hub)


def _close_sockets(hub: Hub) -> None:
    """Close the sockets at a table that is now damaged. Their next hello is told why."""
    for watcher in list(hub.gallery.watchers):
        hub.gallery.remove(watcher)
        hub.spawn(watcher.socket.close(TRY_LATER))


@transaction.atomic
def create_table(
    scenario: Scenario | str, name: str, role: Role, seed: int | None, browser: str | None
) -> tuple[str, Seat, str]:
    """Given a scenario or a shipped one's id: the table's id, its host's seat and their token."""
    headcounts.check_room_for_a_table()
    chosen = registry.scenario(scenario) if isinstance(scenario, str) else scenario
    change = Change(opening.new_table(chosen, seed))
    host = opening.admit(change, name, role)

    table_id = keys.new_table_id()
    store.create(table_id, change, publish(change, {}, now()))
    return table_id, host, keys.issue_token(table_id, host, browser)
