"""One socket, as a hub sees it."""

from collections import deque

from seaboard.tables.live.frames import You
from seaboard.tables.live.sockets import Socket
from seaboard.tables.room.table import Seat

MOST_UNSEEN = 64


class Watcher:
    """A reader that falls behind is sent nothing more, and later a whole state."""

    def __init__(self, socket: Socket, seat: Seat, look_through: str | None, you: You) -> None:
        self.socket = socket
        self.seat = seat
        self.look_through = look_through
        self.you = you
        self.stalled = False
        self._unseen: deque[int] = deque()
        self._presence = ""

    async def send_state(self, frame: str) -> None:
        self._unseen.clear()
        self.stalled = False
        await self.socket.send(frame)

    async def send_update(self, rev: int, frame: str) -> None:
        self.stalled = self.stalled or len(self._unseen) >= MOST_UNSEEN
        if not self.stalled:
            self._unseen.append(rev)
            await self.socket.send(frame)

    async def send_news(self, frame: str) -> None:
        if not self.stalled:
            await self.socket.send(frame)

    async def send_presence(self, frame: str) -> None:
        if frame != self._presence:
            self._presence = frame
            await self.socket.send(frame)

    def has_seen(self, rev: int) -> None:
        while self._unseen and self._unseen[0] <= rev:
            self._unseen.popleft()
