# ruff: noqa: E402 - the reactor must be installed before Daphne is imported.
"""Daphne, set up for long games. Importing this module installs Twisted's reactor."""

import asyncio
import signal
import sys
from collections.abc import Callable, Coroutine, Iterator
from inspect import iscoroutinefunction
from typing import Any

from seaboard.event_loop import install_reactor

loop = install_reactor()

import txaio.tx
from daphne.http_protocol import HTTPFactory
from daphne.server import Server
from daphne.ws_protocol import WebSocketFactory
from django.conf import settings
from django.core.management import CommandError
from django.db import connections
from django.db.backends.signals import connection_created

from seaboard.asgi import application
from seaboard.collector import calm_the_collector, keep_sweeping
from seaboard.header_bytes import allow_utf8_in_headers
from seaboard.http_protocol import StreamedRequest, StreamingChannel
from seaboard.operating.pruning import keep_pruning
from seaboard.tables import database
from seaboard.tables.live.hubs import hubs
from seaboard.tables.live.relay import relay
from seaboard.tables.live.rounds import make_rounds
from seaboard.tables.live.sockets import sockets
from seaboard.tables.live.thinking import SWITCH_SECONDS
from seaboard.websocket import PacedWebSocket

_BACKLOG = 1024  # Everyone reconnects at once after a restart.
_CLOSING_SECONDS = 0.2


class _Daphne(Server):  # type: ignore[misc]
    failure: str | None = None

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.ports: list[Any] = []
        self.chores: list[asyncio.Task[None]] = []

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        if isinstance(protocol, StreamedRequest):
            scope["incoming_body"] = protocol.incoming_body()
        return super().create_application(protocol, scope)

    def kill_all_applications(self) -> Any:
        """Cancel the requests at exit. Daphne raises if a socket opened in the last second."""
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


def run(interface: str, port: int, on_ready: Callable[[int], None]) -> None:
    """Serve until interrupted. `on_ready` is told the port, once it is open."""
    server: _Daphne = _Daphne(
        application,
        endpoints=[f"tcp:port={port}:interface={interface}:backlog={_BACKLOG}"],
        signal_handlers=False,
        websocket_timeout=-1,  # It limits a socket's total age, however busy.
        ready_callable=lambda: on_ready(server.listening_addresses[0][1]),
    )

    def stop(*_: object) -> None:
        asyncio.run_coroutine_threadsafe(_stop(server), loop)

    signal.signal(signal.SIGINT, stop)
    signal.signal(signal.SIGTERM, stop)
    calm_the_collector()
    sys.setswitchinterval(SWITCH_SECONDS)
    sockets.claim_files()
    connection_created.connect(database.limit_waits)
    allow_utf8_in_headers()
    # Autobahn calls it for each socket, and asyncio's warns from Python 3.14.
    txaio.tx.iscoroutinefunction = iscoroutinefunction  # type: ignore[attr-defined, assignment]
    HTTPFactory.protocol = StreamingChannel
    WebSocketFactory.protocol = PacedWebSocket
    server.chores = [loop.create_task(chore) for chore in _chores()]
    server.run()
    database.thread.submit(connections.close_all)  # Python waits for it before it exits.
    if server.failure:
        raise CommandError(f"Cannot listen on port {port}: {server.failure}. Try another --port.")


def _chores() -> Iterator[Coroutine[Any, Any, None]]:
    yield make_rounds()
    yield keep_pruning()
    yield keep_sweeping(sockets)
    if settings.REDIS_URL:
        yield relay.run(settings.REDIS_URL, hubs.hear)


async def _stop(server: _Daphne) -> None:
    """Daphne would drop the sockets without a word, so close them first."""
    for port in server.ports:
        port.stopListening()
    await hubs.close()
    await sockets.close()
    await asyncio.sleep(_CLOSING_SECONDS)

    for chore in server.chores:
        chore.cancel()
    await asyncio.wait(server.chores, timeout=_CLOSING_SECONDS)
    server.stop()
