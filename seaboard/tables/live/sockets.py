"""Every socket that this process holds, whether or not it has said hello."""

import sys
from collections import Counter
from contextlib import suppress
from typing import Protocol

from seaboard.tables.storage import quotas

# Close codes
RESTARTING, REFUSED, NO_HELLO, TRY_LATER = 4012, 4401, 4408, 4429

_FILES_TO_SPARE = 200  # For pages and the database, which must still work on a full server.


class Socket(Protocol):
    """The part of a websocket that the server writes to."""

    async def send(self, text_data: str) -> None:
        """Send one frame of text."""

    async def close(self, code: int) -> None:
        """Close the socket with one of the close codes."""


class Sockets:
    """The open sockets, counted by address so that their quotas can be kept."""

    def __init__(self) -> None:
        self._addresses: dict[Socket, str] = {}
        self._counts: Counter[str] = Counter()
        self._file_limit = quotas.MOST_SOCKETS
        self.are_closing = False
        self.closed_so_far = 0

    @property
    def open_now(self) -> int:
        """Return how many sockets are open."""
        return len(self._addresses)

    def raise_file_limit(self) -> None:
        """Raise the process's limit on open files as far as is allowed.

        Each socket is an open file, and a process often starts with a limit of 1,024.
        """
        if sys.platform == "win32":
            return

        import resource

        given, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError):  # macOS reports an unlimited hard limit, but rejects it.
            wanted = quotas.MOST_SOCKETS + _FILES_TO_SPARE if most < 0 else most
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
            given = wanted
        self._file_limit = max(given - _FILES_TO_SPARE, given // 2)

    def add(self, socket: Socket, address: str) -> None:
        """Count a new socket. Refuse it if a quota has been reached."""
        quotas.check_socket_quota(self.open_now, self._counts[address], self._file_limit)
        self._addresses[socket] = address
        self._counts[address] += 1

    def remove(self, socket: Socket) -> None:
        """Stop counting a socket, if it was counted."""
        if (address := self._addresses.pop(socket, None)) is not None:
            self.closed_so_far += 1
            self._counts[address] -= 1
            if not self._counts[address]:
                del self._counts[address]

    async def close(self) -> None:
        """Close every socket for a restart, and mark the server as closing."""
        self.are_closing = True
        for socket in list(self._addresses):
            await socket.close(RESTARTING)


sockets = Sockets()
