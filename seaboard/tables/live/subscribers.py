"""The sockets that this process has at one table, and what is sent to each."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator

from rules.core.audience import SPECTATORS
from seaboard.tables.domain.handlers import chat
from seaboard.tables.domain.room import SCREEN, Role, Room, Seat, whisper_log
from seaboard.tables.domain.state import Table
from seaboard.tables.live.cached_table import CachedTable, Delta
from seaboard.tables.live.pieces import in_pieces
from seaboard.tables.live.presence import PresenceTracker
from seaboard.tables.live.protocol import Dismissed, Point, Pointed, You, encode_whisper
from seaboard.tables.live.sockets import REFUSED, Socket
from seaboard.tables.storage import quotas

MOST_UNSEEN = 64
_SOCKETS_PER_BURST = 100
_SECONDS_TO_ANSWER = 0.1
_PRESENCE_SECONDS = 0.2
_PRESENCE_SECONDS_PER_SOCKET = 0.002


class Subscriber:
    """One socket at a table.

    If it falls behind it is stalled: it is sent nothing more, and later a whole state.
    """

    def __init__(self, socket: Socket, seat: Seat, look_through: str | None, you: You) -> None:
        self.socket = socket
        self.seat = seat
        self.look_through = look_through
        self.you = you
        self.stalled = False
        self._unseen: deque[int] = deque()
        self._last_presence = ""

    async def send_state(self, pieces: list[str]) -> None:
        """Send a whole state, which ends any stall."""
        self._unseen.clear()
        self.stalled = False
        for piece in pieces:
            await self.socket.send(piece)

    async def send_update(self, rev: int, pieces: list[str]) -> None:
        """Send an update, or stall the subscriber if it has too many unacknowledged."""
        self.stalled = self.stalled or len(self._unseen) >= MOST_UNSEEN
        if not self.stalled:
            self._unseen.append(rev)
            for piece in pieces:
                await self.socket.send(piece)

    async def send_unnumbered(self, frame: str) -> None:
        """Send a whisper or a ping, which has no revision and needs no acknowledgement."""
        if not self.stalled:
            await self.socket.send(frame)

    async def send_presence(self, frame: str) -> None:
        """Send who is present, unless that has not changed."""
        if frame != self._last_presence:
            self._last_presence = frame
            await self.socket.send(frame)

    def has_seen(self, rev: int) -> None:
        """Note that the client has acknowledged the updates up to a revision."""
        while self._unseen and self._unseen[0] <= rev:
            self._unseen.popleft()


class Subscribers:
    """One table's subscribers in this process, and who is present through the others."""

    def __init__(self, table_id: str) -> None:
        self.local: set[Subscriber] = set()
        self.presence = PresenceTracker(table_id)
        self._presence_task: asyncio.Task[None] | None = None

    @property
    def is_watched(self) -> bool:
        """Return whether the table has a socket on any process."""
        return bool(self.local) or self.presence.has_others

    async def add(
        self, subscriber: Subscriber, instead_of: Subscriber | None, cached: CachedTable
    ) -> None:
        """Add a subscriber, perhaps in place of another, and send it the whole state."""
        number, others = subscriber.seat.number, self.local - {instead_of}
        quotas.check_subscriber_quota(subscriber.seat, sum(o.seat.number == number for o in others))
        cached.table.room.current(subscriber.seat)  # It may have been removed while it waited.
        self.local = others | {subscriber}
        await self.send_state(subscriber, cached)
        self.presence_changed()

    def remove(self, subscriber: Subscriber) -> None:
        """Remove a subscriber, and tell the others who is present."""
        self.local.discard(subscriber)
        self.presence_changed()

    def drop_revoked(self, before: Room, delta: Delta) -> dict[Subscriber, Dismissed]:
        """Remove the subscribers whose link a change revokes. Pass them to `close_sockets`."""
        room = delta.cached.table.room
        if not delta.deleted and _revocations(room) == _revocations(before):
            return {}

        causes = {each: _dismissal(each.seat, before, delta) for each in self.local}
        dismissed = {subscriber: cause for subscriber, cause in causes.items() if cause}
        for subscriber in dismissed:
            self.remove(subscriber)
        return dismissed

    async def send_state(self, subscriber: Subscriber, cached: CachedTable) -> None:
        """Send a subscriber its whole state, and then its latest whispers."""
        subscriber.you = cached.you(subscriber.seat, subscriber.look_through)
        await subscriber.send_state(in_pieces(cached.state(subscriber.you)))
        for whisper in cached.whispers(subscriber.seat):
            await subscriber.send_unnumbered(encode_whisper(whisper))

    async def publish(self, delta: Delta) -> None:
        """Send each subscriber its frames of a delta, or a whole state if it needs one."""
        cached, frames = delta.cached, delta.frames
        async for subscriber in self._recipients():
            audience = subscriber.you.audience
            if _identity_changed(subscriber, cached) or audience in delta.needs_full_state:
                await self.send_state(subscriber, cached)
                continue
            for rev, pieces in frames.get(audience, ()):
                await subscriber.send_update(rev, pieces)
            for _, (frame,) in frames.get(whisper_log(subscriber.seat.number), ()):
                await subscriber.send_unnumbered(frame)

    async def ping(self, frames: dict[str, str]) -> None:
        """Send each subscriber its audience's frame of a ping on the chart, if it has one."""
        async for subscriber in self._recipients():
            if frame := frames.get(subscriber.you.audience):
                await subscriber.send_unnumbered(frame)

    def presence_changed(self) -> None:
        """Schedule a presence frame. A crowd's arrival is announced once, a larger one's later."""
        self._presence_task = self._presence_task or asyncio.create_task(self._send_presence())

    async def _send_presence(self) -> None:
        await asyncio.sleep(_PRESENCE_SECONDS + _PRESENCE_SECONDS_PER_SOCKET * len(self.local))
        self._presence_task = None
        frame = self.presence.update(subscriber.seat for subscriber in self.local).encoded()
        async for subscriber in self._recipients():
            await subscriber.send_presence(frame)

    async def _recipients(self) -> AsyncIterator[Subscriber]:
        """Yield the subscribers that are not stalled, players first.

        It lets other tables have their turn while a crowd is written to.
        """
        in_order = sorted(self.local, key=lambda subscriber: subscriber.seat.role is Role.SPECTATOR)
        for count, subscriber in enumerate(in_order, 1):
            if count % _SOCKETS_PER_BURST == 0:
                await asyncio.sleep(0)
            if subscriber in self.local and not subscriber.stalled:
                yield subscriber


async def close_sockets(dismissed: dict[Subscriber, Dismissed]) -> None:
    """Tell each subscriber why it was dismissed, and close its socket.

    It first waits a moment, so that whoever deleted the table gets an answer.
    """
    await asyncio.sleep(_SECONDS_TO_ANSWER)
    for subscriber, frame in dismissed.items():
        await subscriber.socket.send(frame.encoded())
        await subscriber.socket.close(REFUSED)


def _revocations(room: Room) -> object:
    return len(room.removed), room.relinks, room.screens_dismissed


def _dismissal(seat: Seat, before: Room, delta: Delta) -> Dismissed | None:
    room = delta.cached.table.room
    if delta.deleted:
        return Dismissed("deleted")
    if seat.number in room.removed:
        return Dismissed("removed")
    if room.has_relinked(seat):
        return Dismissed("relinked")
    if seat.number == SCREEN and room.screens_dismissed != before.screens_dismissed:
        return Dismissed("renewed")
    return None


def _identity_changed(subscriber: Subscriber, cached: CachedTable) -> bool:
    seat = subscriber.seat
    if seat.role is Role.SPECTATOR and seat.number not in cached.table.room.renamed:
        return False
    return cached.you(seat, subscriber.look_through) != subscriber.you


def ping_frames(table: Table, sender: Subscriber, point: Point) -> dict[str, str]:
    """Return a frame for each audience that gets a ping, and can place it on its own chart."""
    seat, scene = table.room.current(sender.seat), table.scene
    only = chat.private_recipient(table, seat, point.to)
    chart = table.audience(sender.you.audience)
    recipients = set(chat.recipient_logs(table, seat, point.to)).intersection(table.audiences)
    if table.delayed_scene:  # A ping is about the present, which those spectators have yet to see.
        recipients = {
            name for name in recipients if (name == SPECTATORS) == (chart.name == SPECTATORS)
        }
    return {
        name: Pointed(seat.number, seat.name, seat.side, only, *spot).encoded()
        for name in recipients
        if (spot := scene.game.translate(scene.state, point.spot, chart, table.audience(name)))
    }
