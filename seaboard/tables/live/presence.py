"""Who is at a table, through this process and the others."""

import time
from collections.abc import Iterable

from seaboard.tables.domain.room import Role, Seat
from seaboard.tables.live.protocol import Presence
from seaboard.tables.live.redis_bus import Present, bus

_SECONDS_BETWEEN_REPORTS = 3
_SECONDS_TO_FORGET = 10  # A process that is killed sends no last report.


class PresenceTracker:
    """Who is connected to one table, here and as other processes have reported."""

    def __init__(self, table_id: str) -> None:
        self._nobody = self._here = Present(table_id, [], 0)
        self._elsewhere: dict[str, tuple[Present, float]] = {}
        self._reported = 0.0

    @property
    def has_others(self) -> bool:
        """Return whether anybody is connected through another process."""
        return bool(self._elsewhere)

    def update(self, seats: Iterable[Seat]) -> Presence:
        """Set the seats that are connected here, and return who is present on all processes.

        A spectator on two processes is counted twice.
        """
        roles = {seat.number: seat.role for seat in seats}
        players = sorted(number for number, role in roles.items() if role is not Role.SPECTATOR)
        here = Present(self._here.table, players, len(roles) - len(players))
        if here != self._here:
            self._here = here
            self._report()

        everywhere = [here, *(present for present, _ in self._elsewhere.values())]
        return Presence(
            sorted({number for present in everywhere for number in present.seats}),
            sum(present.spectators for present in everywhere),
        )

    def on_signal(self, process: str, present: Present) -> bool:
        """Record another process's report, and return whether it changes anything.

        A process that is new to the table is told who is here.
        """
        before, _ = self._elsewhere.pop(process, (self._nobody, 0))
        if present != self._nobody:
            self._elsewhere[process] = present, time.monotonic()
            if before == self._nobody and self._here != self._nobody:
                self._report()
        return present != before

    def refresh(self) -> bool:
        """Repeat our report in case it was lost. Return whether a silent process was dropped."""
        now = time.monotonic()
        if self._here != self._nobody and now - self._reported > _SECONDS_BETWEEN_REPORTS:
            self._report()

        silent = [
            name for name, (_, at) in self._elsewhere.items() if now - at > _SECONDS_TO_FORGET
        ]
        for name in silent:
            del self._elsewhere[name]
        return bool(silent)

    def _report(self) -> None:
        self._reported = time.monotonic()
        bus.send(self._here)
