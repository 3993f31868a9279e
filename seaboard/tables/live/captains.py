"""Lets the computer give its orders at one table."""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from django.utils import timezone

from seaboard.complaints import log_once
from seaboard.tables import due_times
from seaboard.tables.database import in_database
from seaboard.tables.live.thinking import think
from seaboard.tables.refusals import Damaged, Overtaken, Unavailable, Unknown
from seaboard.tables.room import computer, play, stalls
from seaboard.tables.room.change import Change
from seaboard.tables.room.table import COMPUTER
from seaboard.tables.room.view import as_message
from seaboard.tables.store import Receipt

if TYPE_CHECKING:
    from seaboard.tables.live.hub import Hub

_SECONDS_TO_WATCH_A_TURN = 0.8

logger = logging.getLogger(__name__)


class Captains:
    def __init__(self, hub: "Hub") -> None:
        self._hub = hub
        self._playing: asyncio.Task[bool] | None = None
        self._turn_begun = 0
        self._dismissed = False

    def wake(self) -> None:
        """Give the orders that are due, for as long as anybody is at the table."""
        if self._hub.is_attended:
            self._begin()

    async def give_an_order(self) -> bool:
        """Give one order with nobody at the table. Return whether to go on to another."""
        if (playing := self._begin()) is None:
            return False
        await asyncio.wait([playing])
        return not playing.cancelled() and playing.result()

    def dismiss(self) -> None:
        self._dismissed = True
        if self._playing:
            self._playing.cancel()

    def _begin(self) -> asyncio.Task[bool] | None:
        """Begin on the order that is due, unless there is none or one is already under way."""
        hub = self._hub
        if self._playing or self._dismissed or hub.is_deleted:
            return None
        if due := computer.next_due(hub.ledger.table):
            self._playing = hub.spawn(self._try(due, hub.ledger.version))
        return self._playing

    async def _try(self, due: computer.Due, version: int) -> bool:
        """Return whether the table has moved on. If not, its due time brings another try."""
        try:
            with suppress(Overtaken):
                await self._play(due)
        except (Unavailable, Unknown, Damaged):
            return False
        except Exception:
            log_once(logger, f"The computer's order failed at table {self._hub.ledger.table_id}")
            await self._back_off(due, version)
            return False
        finally:
            self._playing = None
        self.wake()
        return True

    async def _play(self, due: computer.Due) -> None:
        hub = self._hub
        if self._passes_a_turn_unaided(due) and hub.gallery.is_watched:
            await asyncio.sleep(_SECONDS_TO_WATCH_A_TURN)
        command = await think(due.think, is_awaited=hub.is_attended)

        def work(change: Change) -> None:
            if not due.still_stands(change.table):
                raise Overtaken
            change.room.computer_stall = None
            play.order(change, due.actor, command)

        await hub.submit(work, Receipt(COMPUTER, due.command_id, as_message(command, due.step)))

    async def _back_off(self, due: computer.Due, version: int) -> None:
        """Tell the table of a failure, and put off the next try unless the table has changed."""
        hub = self._hub
        version += await hub.note(partial(stalls.note_computer_stall, due=due, now=timezone.now()))
        stall = stalls.computer_stall(hub.ledger.table)
        until = due_times.next_try(stall.since if stall else None)
        with suppress(Unavailable):
            await in_database(
                due_times.put_off, hub.ledger.table_id, version, "computer_due", until
            )

    def _passes_a_turn_unaided(self, due: computer.Due) -> bool:
        """Return whether a turn is about to pass with no person's order in it."""
        table = due.table
        is_new, self._turn_begun = table.scene.turn != self._turn_begun, table.scene.turn
        return is_new and (set(table.room.holders.values()) == {COMPUTER} or due.is_automatic)
