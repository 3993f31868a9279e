"""The tables that are open in this process, and creating a new table."""

import asyncio
import time
from functools import partial

import msgspec
from django.db import transaction

from rules import registry
from rules.core.scenario import Scenario
from seaboard.errors import Damaged, Unknown
from seaboard.library.messages import Message
from seaboard.tables import rate_limits
from seaboard.tables.domain import scenes
from seaboard.tables.domain.change import Change
from seaboard.tables.domain.commands import RelinkSeat
from seaboard.tables.domain.handlers.seats import admit
from seaboard.tables.domain.room import Role, Seat
from seaboard.tables.domain.state import Plain
from seaboard.tables.domain.updates import build_updates
from seaboard.tables.live import repair
from seaboard.tables.live.cached_table import CachedTable, timestamp
from seaboard.tables.live.hub import Hub
from seaboard.tables.live.redis_bus import Signal
from seaboard.tables.live.sockets import TRY_LATER
from seaboard.tables.storage import damage, quotas, saving, store, tokens
from seaboard.tables.storage.db import in_database

IDLE_SECONDS: float = 120


class Hubs:
    """The hub of each open table. A table is loaded when it is needed, and dropped when idle."""

    def __init__(self) -> None:
        self._open: dict[str, Hub] = {}
        self._opening: dict[str, asyncio.Task[Hub]] = {}

    @property
    def attended(self) -> dict[str, Hub]:
        """Return the hubs that somebody is at, by their tables' ids."""
        return {table_id: hub for table_id, hub in self._open.items() if hub.is_attended}

    async def get(self, table_id: str) -> Hub:
        """Return a table's hub for a person's request, with all that any process had stored."""
        hub = await self.open(table_id)
        hub.note_request()
        return hub

    async def open(self, table_id: str) -> Hub:
        """Return a table's hub for the server's own work, which does not count as a visit."""
        hub = self._open.get(table_id) or await self._load_once(table_id)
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
        """Run a command, even at a damaged table if it is one that such a table takes."""
        try:
            await (await self.get(table_id)).command(seat, message)
        except Damaged:
            is_restored = await self.restore_from_cache(table_id)
            if is_restored or not await self.repair(table_id, seat, message):
                await (await self.get(table_id)).command(seat, message)

    async def repair(self, table_id: str, seat: Seat, message: Message) -> bool:
        """Rewind or delete a damaged table. Return False if it is not damaged after all."""
        rate_limits.COMMANDS.spend(table_id, seat.number)
        receipt = store.Receipt.of(seat, message)
        return await in_database(repair.run_command, table_id, seat, receipt)

    async def restore_from_cache(self, table_id: str) -> bool:
        """Store a table from memory if it was found damaged, and return whether that was done.

        Damage does not raise a table's version, so its hub may still hold all that was lost.
        """
        hub = self._open.get(table_id)
        if hub is None or not await in_database(damage.known_damage, table_id, hub.cached.version):
            return False
        return await hub.try_submit(lambda _: None)  # Any commit stores it again.

    def on_signal(self, process: str, signal: Signal) -> None:
        """Pass a signal from another process to its table's hub, if that is open."""
        if hub := self._open.get(signal.table):
            hub.on_signal(process, signal)

    async def poll(self) -> None:
        """Make up for lost signals, and drop the tables that nobody is using."""
        for table_id, hub in list(self._open.items()):
            if hub.subscribers.presence.refresh():
                hub.subscribers.presence_changed()
            if not hub.is_idle:
                hub.last_used = time.monotonic()
            elif time.monotonic() - hub.last_used > IDLE_SECONDS:
                del self._open[table_id]

        watched = {table_id: hub for table_id, hub in self._open.items() if hub.subscribers.local}
        versions = await in_database(store.versions, list(watched)) if watched else {}
        for table_id, hub in watched.items():
            if versions.get(table_id) != hub.cached.version:
                hub.catch_up_soon().add_done_callback(partial(_close_if_damaged, hub))

    async def close(self) -> None:
        """Close every hub, and return once their waiting commands have been stored."""
        await asyncio.gather(*(hub.close() for hub in self._open.values()))

    async def _load_once(self, table_id: str) -> Hub:
        """Load a table's hub. Concurrent callers wait for one load."""
        if table_id not in self._opening:
            self._opening[table_id] = asyncio.create_task(self._load(table_id))
        return await asyncio.shield(self._opening[table_id])

    async def _load(self, table_id: str) -> Hub:
        try:
            hub = self._open[table_id] = Hub(await in_database(CachedTable.open, table_id))
        finally:
            del self._opening[table_id]
        return hub


hubs = Hubs()


def _close_if_damaged(hub: Hub, reload: asyncio.Task[None]) -> None:
    if not reload.cancelled() and isinstance(reload.exception(), Damaged):
        _close_sockets(hub)


def _close_sockets(hub: Hub) -> None:
    """Close the sockets at a table that is now damaged. Their next hello is told why."""
    for subscriber in list(hub.subscribers.local):
        hub.subscribers.remove(subscriber)
        hub.spawn(subscriber.socket.close(TRY_LATER))


@transaction.atomic
def create_table(
    scenario: Scenario | str, name: str, role: Role, seed: int | None, browser: str | None
) -> tuple[str, Seat, str]:
    """Create a table, and return its id, its host's seat and their token.

    `scenario` is a whole scenario, or the id of a shipped one.
    """
    quotas.check_table_quota()
    chosen = registry.scenario(scenario) if isinstance(scenario, str) else scenario
    change = Change(scenes.new_table(chosen, seed))
    host = admit(change, name, role)

    table_id = tokens.new_table_id()
    saving.create(table_id, change, build_updates(change, {}, timestamp()))
    return table_id, host, tokens.issue_token(table_id, host, browser)


async def result_fields(table_id: str, seat: Seat, message: Message) -> Plain:
    """Return what the result of an accepted command holds besides `ok`.

    That is the `seat` and `token` of a link that it made, if the link still works.
    """
    if message.get("do") != RelinkSeat.__struct_config__.tag:
        return {}
    link = await in_database(tokens.link_made_by, table_id, seat, message["id"])
    return msgspec.structs.asdict(link) if link else {}
