"""Chooses the event loop that the server runs on, and provides a selector for it on Windows."""

import asyncio
import select
import sys
from selectors import EVENT_READ, EVENT_WRITE, SelectorKey, SelectSelector

from twisted.internet import asyncioreactor

_MOST_AT_ONCE = 512
_POLL_SECONDS = 0.005
Ready = list[tuple[SelectorKey, int]]


def new_event_loop() -> asyncio.AbstractEventLoop:
    """Return the quickest loop that Twisted can run on. Windows' usual one is not among them."""
    if sys.platform == "win32":
        return asyncio.SelectorEventLoop(BatchingSelector())

    import uvloop

    return uvloop.new_event_loop()


def install_reactor() -> asyncio.AbstractEventLoop:
    """Install Twisted's reactor on a new loop, and return the loop.

    Call it before importing Daphne's server, which otherwise installs one on a loop of its own.
    """
    loop = new_event_loop()
    asyncioreactor.install(loop)  # type: ignore[no-untyped-call]

    from daphne.server import twisted_loop as unused

    unused.close()
    return loop


class BatchingSelector(SelectSelector):
    """A selector for Windows, where `select()` raises if it is given more than 512 sockets.

    Past that limit, it polls the sockets in batches, and waits only briefly, on the first batch.
    """

    def select(self, timeout: float | None = None) -> Ready:
        """Return the sockets that are ready, however many are registered."""
        if len(self.get_map()) <= _MOST_AT_ONCE:
            return super().select(timeout)

        keys = list(self.get_map().values())
        batches = [keys[at : at + _MOST_AT_ONCE] for at in range(0, len(keys), _MOST_AT_ONCE)]
        ready = [each for batch in batches for each in _ready_among(batch, 0)]
        wait = _POLL_SECONDS if timeout is None else min(timeout, _POLL_SECONDS)
        return ready or _ready_among(batches[0], max(wait, 0))


def _ready_among(keys: list[SelectorKey], seconds: float) -> Ready:
    """Return the sockets in one batch that are ready, waiting up to `seconds` for any."""
    readers = [key.fd for key in keys if key.events & EVENT_READ]
    writers = [key.fd for key in keys if key.events & EVENT_WRITE]
    # Windows reports a failure to connect in the third list, and asyncio looks for it by writing.
    readable, writable, failed = map(set, select.select(readers, writers, writers, seconds))
    writable |= failed
    return [
        (key, events)
        for key in keys
        if (events := EVENT_READ * (key.fd in readable) | EVENT_WRITE * (key.fd in writable))
    ]
