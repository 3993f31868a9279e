"""Chooses the event loop that the server runs on."""

import asyncio
import sys

from twisted.internet import asyncioreactor

from seaboard.selector import BatchingSelector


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
