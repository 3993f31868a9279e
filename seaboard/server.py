"""Daphne, set up for long games. Importing this module installs Twisted's reactor."""

import asyncio
import signal
import sys
from collections.abc import Callable
from typing import Any

if sys.platform != "win32":
    import uvloop

    asyncio.set_event_loop_policy(uvloop.EventLoopPolicy())

from daphne.server import Server, twisted_loop
from django.conf import settings
from django.core.management import CommandError

from seaboard.asgi import application
from seaboard.collector import calm_the_collector
from seaboard.tables.live.hubs import hubs
from seaboard.tables.live.thinking import SWITCH_SECONDS
from seaboard.tables.live.timekeeper import keep_time

_BACKLOG = 1024  # Everyone reconnects at once after a restart.
_CLOSING_SECONDS = 0.2
_LARGEST_STATE = 6 * 1024 * 1024  # Daphne has one limit for both ways, and 300 ships need this.


class _Daphne(Server):  # type: ignore[misc]
    failure: str | None = None
    timekeeper: asyncio.Task[None]

    def listen_error(self, failure: Any) -> None:
        self.failure = failure.value.socketError.strerror
        self.stop()


def run(interface: str, port: int, on_ready: Callable[[int], None]) -> None:
    """Serve until interrupted. `on_ready` is told the port, once it is open."""
    server: _Daphne = _Daphne(
        application,
        endpoints=[f"tcp:port={port}:interface={interface}:backlog={_BACKLOG}"],
        signal_handlers=False,
        websocket_max_message_size=_LARGEST_STATE,
        websocket_timeout=-1,  # It limits a socket's total age, however busy.
        proxy_forwarded_address_header="X-Forwarded-For" if settings.SEABOARD_URL else None,
        ready_callable=lambda: on_ready(server.listening_addresses[0][1]),
    )

    def stop(*_: object) -> None:
        asyncio.run_coroutine_threadsafe(_stop(server), twisted_loop)

    signal.signal(signal.SIGINT, stop)
    signal.signal(signal.SIGTERM, stop)
    calm_the_collector()
    sys.setswitchinterval(SWITCH_SECONDS)
    server.timekeeper = twisted_loop.create_task(keep_time())
    server.run()
    if server.failure:
        raise CommandError(f"Cannot listen on port {port}: {server.failure}. Try another --port.")


async def _stop(server: _Daphne) -> None:
    """Daphne would drop the sockets without a word, so close them first."""
    server.timekeeper.cancel()
    await hubs.close()
    await asyncio.sleep(_CLOSING_SECONDS)
    server.stop()
