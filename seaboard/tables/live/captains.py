"""Lets the computer give its orders at one table."""

import asyncio
import logging
from contextlib import suppress
from typing import TYPE_CHECKING

from seaboard.tables.live.thinking import think
from seaboard.tables.refusals import Overtaken, Unavailable, Unknown
from seaboard.tables.room import computer, play
from seaboard.tables.room.change import Change
from seaboard.tables.room.table import COMPUTER
from seaboard.tables.room.view import as_message
from seaboard.tables.store import Receipt

if TYPE_CHECKING:
    from seaboard.tables.live.hub import Hub

_SECONDS_TO_WATCH_A_TURN = 0.8
_SECONDS_BEFORE_RETRY = 2

logger = logging.getLogger(__name__)


class Captains:
    def __init__(self) -> None:
        self._playing: asyncio.Task[None] | None = None
        self._turn_begun = 0
        self._dismissed = False

    def wake(self, hub: "Hub") -> None:
        is_busy = self._playing and not self._playing.done()
        if not is_busy and not self._dismissed and computer.next_due(hub.ledger.table):
            self._playing = hub.spawn(self._play_on(hub))

    def dismiss(self) -> None:
        self._dismissed = True
        if self._playing:
            self._playing.cancel()

    async def _play_on(self, hub: "Hub") -> None:
        while due := computer.next_due(hub.ledger.table):
            try:
                await self._play(hub, due)
            except Unavailable:
                await asyncio.sleep(_SECONDS_BEFORE_RETRY)
            except Unknown:
                return
            except Exception:
                logger.exception("The computer captain failed at table %s", hub.ledger.table_id)
                return

    async def _play(self, hub: "Hub", due: computer.Due) -> None:
        if self._passes_a_turn_unaided(due) and hub.gallery.is_watched:
            await asyncio.sleep(_SECONDS_TO_WATCH_A_TURN)
        command = await think(due.think)

        def work(change: Change) -> None:
            if not due.still_stands(change.table):
                raise Overtaken
            play.order(change, due.actor, command)

        with suppress(Overtaken):
            await hub.submit(work, Receipt(COMPUTER, due.command_id, as_message(command, due.step)))

    def _passes_a_turn_unaided(self, due: computer.Due) -> bool:
        """Whether a turn is about to pass with no person's order in it."""
        table = due.table
        is_new, self._turn_begun = table.scene.turn != self._turn_begun, table.scene.turn
        return is_new and (set(table.room.holders.values()) == {COMPUTER} or due.is_automatic)
