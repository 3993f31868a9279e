# ruff: noqa: E402 - the reactor must be installed before Daphne is imported.
"""Daphne, set up for long games. Importing this module installs Twisted's reactor."""

import asyncio
import signal
import sys
from collections.abc import Callable, Coroutine, Iterator
from inspect import iscoroutinefunction
from typing import Any

from seaboard.server.event_loop import install_reactor

loop = install_reactor()

import txaio.tx
from daphne.http_protocol import HTTPFactory
from daphne.server import Server
from daphne.ws_protocol import WebSocketFactory
from django.conf import settings
from django.core.management import CommandError
from django.db import connections
from django.db.backends.signals import connection_created

from seaboard.assets.static_server import Application
from seaboard.ops.prune import prune_periodically
from seaboard.server.gc_tuning import collect_periodically, tune_gc
from seaboard.server.header_bytes import allow_utf8_in_headers
from seaboard.server.http_protocol import StreamedRequest, StreamingChannel
from seaboard.server.websocket import PacedWebSocket
from seaboard.tables.live.captains import SWITCH_SECONDS
from seaboard.tables.live.hubs import hubs
from seaboard.tables.live.polling import poll_tables
from seaboard.tables.live.redis_bus import bus
from seaboard.tables.live.sockets import sockets
from seaboard.tables.storage import db

_BACKLOG = 1024  # Everyone reconnects at once after a restart.
_CLOSING_SECONDS = 0.2


class _Daphne(Server):  # type: ignore[misc]
    """Daphne's server, with streamed request bodies and a record of its ports and tasks."""

    failure: str | None = None

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.ports: list[Any] = []
        self.background_tasks: list[asyncio.Task[None]] = []

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        """Start the application for a connection, with any request body in its scope."""
        if isinstance(protocol, StreamedRequest):
            scope["incoming_body"] = protocol.incoming_body()
        return super().create_application(protocol, scope)

    def kill_all_applications(self) -> Any:
        """Cancel the requests at exit.

        Daphne's own method raises if a socket opened in the last second, and has no application
        yet.
        """
        finished = loop.create_future()
        finished.set_result(None)
        for details in self.connections.values():
            details.setdefault("application_instance", finished)
        return super().kill_all_applications()

    def listen_success(self, port: Any) -> None:
        super().listen_success(port)
        self.ports.append(port)

    def listen_error(self, failure: Any) -> None:
        self.failure = failure.value.socketError.strerror
        self.stop()


def run(
    application: Application, interface: str, port: int, on_ready: Callable[[int], None]
) -> None:
    """Serve the application until interrupted. `on_ready` gets the port once it is open."""
    server: _Daphne = _Daphne(
        application,
        endpoints=[f"tcp:port={port}:interface={interface}:backlog={_BACKLOG}"],
        signal_handlers=False,
        websocket_timeout=-1,  # Daphne would limit a socket's total age, however busy.
        ready_callable=lambda: on_ready(server.listening_addresses[0][1]),
    )

    def stop(*_: object) -> None:
        asyncio.run_coroutine_threadsafe(_stop(server), loop)

    signal.signal(signal.SIGINT, stop)
    signal.signal(signal.SIGTERM, stop)
    tune_gc()
    sys.setswitchinterval(SWITCH_SECONDS)
    sockets.raise_file_limit()
    connection_created.connect(db.limit_waits)
    allow_utf8_in_headers()
    # Autobahn calls this for each socket, and asyncio's version warns from Python 3.14.
    txaio.tx.iscoroutinefunction = iscoroutinefunction  # type: ignore[attr-defined, assignment]
    HTTPFactory.protocol = StreamingChannel
    WebSocketFactory.protocol = PacedWebSocket
    server.background_tasks = [loop.create_task(task) for task in _background_tasks()]
    server.run()
    db.thread.submit(connections.close_all)  # Python waits for it before it exits.
    if server.failure:
        raise CommandError(f"Cannot listen on port {port}: {server.failure}. Try another --port.")


def _background_tasks() -> Iterator[Coroutine[Any, Any, None]]:
    """Yield the coroutines that run for as long as the server does."""
    yield poll_tables()
    yield prune_periodically()
    yield collect_periodically(sockets)
    if settings.REDIS_URL:
        yield bus.run(settings.REDIS_URL, hubs.on_signal)


async def _stop(server: _Daphne) -> None:
    """Close the ports, the hubs and the sockets, cancel the background tasks, and stop.

    Daphne would drop the sockets without a close frame, so they are closed first.
    """
    for port in server.ports:
        port.stopListening()
    await hubs.close()
    await sockets.close()
    await asyncio.sleep(_CLOSING_SECONDS)

    for task in server.background_tasks:
        task.cancel()
    await asyncio.wait(server.background_tasks, timeout=_CLOSING_SECONDS)
    server.stop()
