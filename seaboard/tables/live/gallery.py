"""The sockets at one table."""

import asyncio
from collections.abc import Callable

from django.conf import settings

from rules.core.audience import SPECTATORS
from seaboard.tables.live.frames import Point, Pointed, Presence, private
from seaboard.tables.live.ledger import Ledger, Updates
from seaboard.tables.live.watcher import Watcher
from seaboard.tables.refusals import TooFast
from seaboard.tables.room import talk
from seaboard.tables.room.table import SCREEN, Role, Seat, Table, ear_of

MOST_SOCKETS_PER_SEAT = 20
MOST_SCREENS = 200
_PRESENCE_SECONDS = 0.2


class Gallery:
    def __init__(self) -> None:
        self.watchers: set[Watcher] = set()
        self._presence: asyncio.Task[None] | None = None

    async def add(self, watcher: Watcher, instead_of: Watcher | None, ledger: Ledger) -> None:
        others = {other for other in self.watchers if other is not instead_of}
        open_already = sum(other.seat.number == watcher.seat.number for other in others)
        most = MOST_SCREENS if watcher.seat.number == SCREEN else MOST_SOCKETS_PER_SEAT
        if settings.SEABOARD_LIMITS and open_already >= most:
            raise TooFast(f"Too many sockets: one seat may have {most} open.")

        ledger.table.room.current(watcher.seat)  # It may have been removed while it waited.
        self.watchers = others | {watcher}
        await self.send_state(watcher, ledger)
        self.presence_changed()

    def remove(self, watcher: Watcher) -> None:
        self.watchers.discard(watcher)
        self.presence_changed()

    async def send_state(self, watcher: Watcher, ledger: Ledger) -> None:
        watcher.you = ledger.you(watcher.seat, watcher.look_through)
        await watcher.send_state(ledger.state(watcher.you).encoded())
        for whisper in ledger.whispers(watcher.seat):
            await watcher.send_news(private(whisper))

    def dismiss(self, is_unwelcome: Callable[[Seat], bool]) -> list[Watcher]:
        """They are sent nothing more."""
        dismissed = [watcher for watcher in self.watchers if is_unwelcome(watcher.seat)]
        for watcher in dismissed:
            self.remove(watcher)
        return dismissed

    async def send_states(self, ledger: Ledger) -> None:
        for watcher in list(self.watchers):
            if not watcher.stalled:
                await self.send_state(watcher, ledger)

    async def send_updates(self, ledger: Ledger, updates: Updates) -> None:
        for watcher in list(self.watchers):
            audience = watcher.you.audience
            if watcher.stalled:
                continue
            if _has_moved(watcher, ledger):
                await self.send_state(watcher, ledger)
                continue
            for rev, frame in updates.get(audience, ()):
                await watcher.send_update(rev, frame)
            for _, frame in updates.get(ear_of(watcher.seat.number), ()):
                await watcher.send_news(frame)

    async def point(self, ledger: Ledger, pointer: Watcher, point: Point) -> None:
        frames = _pointed(ledger.table, pointer, point)
        for watcher in list(self.watchers):
            if frame := frames.get(watcher.you.audience):
                await watcher.send_news(frame)

    def presence_changed(self) -> None:
        """A crowd that arrives together is announced once."""
        self._presence = self._presence or asyncio.create_task(self._send_presence())

    async def _send_presence(self) -> None:
        await asyncio.sleep(_PRESENCE_SECONDS)
        self._presence = None
        seats = {watcher.seat.number: watcher.seat.role for watcher in self.watchers}
        players = sorted(number for number, role in seats.items() if role is not Role.SPECTATOR)
        frame = Presence(players, len(seats) - len(players)).encoded()
        for watcher in list(self.watchers):
            await watcher.send_news(frame)


def _pointed(table: Table, pointer: Watcher, point: Point) -> dict[str, str]:
    """A frame for each audience that hears the ping, and can place it on its own chart."""
    seat, scene = table.room.current(pointer.seat), table.scene
    only, chart = talk.circle(table, seat, point.to), table.audience(pointer.you.audience)
    hearers = set(talk.hearers(table, seat, point.to)).intersection(table.audiences)
    if table.behind:  # A ping is about the present, which those spectators have yet to see.
        hearers = {name for name in hearers if (name == SPECTATORS) == (chart.name == SPECTATORS)}
    return {
        name: Pointed(seat.number, seat.name, seat.side, only, *spot).encoded()
        for name in hearers
        if (spot := scene.game.translate(scene.state, point.spot, chart, table.audience(name)))
    }


def _has_moved(watcher: Watcher, ledger: Ledger) -> bool:
    if watcher.seat.role is Role.SPECTATOR and watcher.seat.number not in ledger.table.room.renamed:
        return False
    return ledger.you(watcher.seat, watcher.look_through) != watcher.you
