"""The sockets that this process has at one table."""

import asyncio
from collections.abc import AsyncIterator

from seaboard.tables import headcounts
from seaboard.tables.live.frames import Dismissed, private
from seaboard.tables.live.ledger import Advance, Ledger
from seaboard.tables.live.presence import RollCall
from seaboard.tables.live.sockets import REFUSED
from seaboard.tables.live.watcher import Watcher
from seaboard.tables.room.table import SCREEN, Role, Room, Seat, ear_of

_SOCKETS_AT_A_STRETCH = 100
_SECONDS_TO_ANSWER = 0.1
_PRESENCE_SECONDS = 0.2
_PRESENCE_SECONDS_PER_SOCKET = 0.002


class Gallery:
    def __init__(self, table_id: str) -> None:
        self.watchers: set[Watcher] = set()
        self.roll_call = RollCall(table_id)
        self._presence: asyncio.Task[None] | None = None

    @property
    def is_watched(self) -> bool:
        return bool(self.watchers) or self.roll_call.has_others

    async def add(self, watcher: Watcher, instead_of: Watcher | None, ledger: Ledger) -> None:
        number, others = watcher.seat.number, self.watchers - {instead_of}
        headcounts.check_room_to_watch(watcher.seat, sum(o.seat.number == number for o in others))
        ledger.table.room.current(watcher.seat)  # It may have been removed while it waited.
        self.watchers = others | {watcher}
        await self.send_state(watcher, ledger)
        self.presence_changed()

    def remove(self, watcher: Watcher) -> None:
        self.watchers.discard(watcher)
        self.presence_changed()

    def shut_out(self, before: Room, advance: Advance) -> dict[Watcher, Dismissed]:
        """Stop sending to the sockets that a change shuts out. Pass them to `close_sockets`."""
        room = advance.ledger.table.room
        if not advance.deleted and _who_is_shut_out(room) == _who_is_shut_out(before):
            return {}

        causes = {each: _dismissal(each.seat, before, advance) for each in self.watchers}
        dismissed = {watcher: cause for watcher, cause in causes.items() if cause}
        for watcher in dismissed:
            self.remove(watcher)
        return dismissed

    async def send_state(self, watcher: Watcher, ledger: Ledger) -> None:
        watcher.you = ledger.you(watcher.seat, watcher.look_through)
        await watcher.send_state(ledger.state(watcher.you).encoded())
        for whisper in ledger.whispers(watcher.seat):
            await watcher.send_news(private(whisper))

    async def tell(self, advance: Advance) -> None:
        ledger, updates = advance.ledger, advance.updates
        async for watcher in self._readers():
            audience = watcher.you.audience
            if _has_moved(watcher, ledger) or audience in advance.restated:
                await self.send_state(watcher, ledger)
                continue
            for rev, frame in updates.get(audience, ()):
                await watcher.send_update(rev, frame)
            for _, frame in updates.get(ear_of(watcher.seat.number), ()):
                await watcher.send_news(frame)

    async def ping(self, frames: dict[str, str]) -> None:
        async for watcher in self._readers():
            if frame := frames.get(watcher.you.audience):
                await watcher.send_news(frame)

    def presence_changed(self) -> None:
        """A crowd that arrives together is announced once, and a larger one less often."""
        self._presence = self._presence or asyncio.create_task(self._send_presence())

    async def _send_presence(self) -> None:
        await asyncio.sleep(_PRESENCE_SECONDS + _PRESENCE_SECONDS_PER_SOCKET * len(self.watchers))
        self._presence = None
        frame = self.roll_call.take(watcher.seat for watcher in self.watchers).encoded()
        async for watcher in self._readers():
            await watcher.send_presence(frame)

    async def _readers(self) -> AsyncIterator[Watcher]:
        """Players first. Other tables get their turn while a crowd is written to."""
        in_order = sorted(self.watchers, key=lambda watcher: watcher.seat.role is Role.SPECTATOR)
        for count, watcher in enumerate(in_order, 1):
            if count % _SOCKETS_AT_A_STRETCH == 0:
                await asyncio.sleep(0)
            if watcher in self.watchers and not watcher.stalled:
                yield watcher


async def close_sockets(dismissed: dict[Watcher, Dismissed]) -> None:
    """Tell each why, and close it. It waits so that whoever deleted the table gets an answer."""
    await asyncio.sleep(_SECONDS_TO_ANSWER)
    for watcher, frame in dismissed.items():
        await watcher.socket.send(frame.encoded())
        await watcher.socket.close(REFUSED)


def _who_is_shut_out(room: Room) -> object:
    return len(room.removed), room.relinks, room.screens_dismissed


def _dismissal(seat: Seat, before: Room, advance: Advance) -> Dismissed | None:
    room = advance.ledger.table.room
    if advance.deleted:
        return Dismissed("deleted")
    if seat.number in room.removed:
        return Dismissed("removed")
    if room.has_relinked(seat):
        return Dismissed("relinked")
    if seat.number == SCREEN and room.screens_dismissed != before.screens_dismissed:
        return Dismissed("renewed")
    return None


def _has_moved(watcher: Watcher, ledger: Ledger) -> bool:
    if watcher.seat.role is Role.SPECTATOR and watcher.seat.number not in ledger.table.room.renamed:
        return False
    return ledger.you(watcher.seat, watcher.look_through) != watcher.you
