"""Daphne with nothing behind it, set up as Seaboard sets it up. It prints its port.

`sender` is a raw ASGI application that sends frames of the sizes that it is told.
`empty` is a Channels consumer that accepts a socket and does no more.
"""

import asyncio
import sys
from collections import defaultdict
from collections.abc import Awaitable, Callable
from functools import cache
from typing import Any

import msgspec
import uvloop

from seaboard.server.gc_tuning import tune_gc

Event = dict[str, Any]
Send = Callable[[Event], Awaitable[None]]

_BACKLOG = 1024
_RESULT = {"type": "websocket.send", "text": '{"type":"result","id":"1","ok":true}'}
_STATE = {"type": "websocket.send", "text": '{"type":"state"}'}

_tables: defaultdict[str, dict[Send, int]] = defaultdict(dict)


async def sender(scope: Event, receive: Callable[[], Awaitable[Event]], send: Send) -> None:
    """Serve /<table>/<audience>, where a message lists the frame sizes to send each audience."""
    _, table, audience = scope["path"].split("/")
    await receive()
    await send({"type": "websocket.accept"})
    await send(_STATE)

    sockets = _tables[table]
    sockets[send] = int(audience)
    while (event := await receive())["type"] == "websocket.receive":
        await _broadcast(sockets, msgspec.json.decode(event["text"]))
        await send(_RESULT)
    del sockets[send]


async def _broadcast(sockets: dict[Send, int], sizes: list[list[int]]) -> None:
    updates = [[_update(size) for size in each] for each in sizes]
    for send, audience in sockets.items():
        for update in updates[audience]:
            await send(update)


@cache
def _update(size: int) -> Event:
    return {"type": "websocket.send", "text": '{"type":"update"'.ljust(size - 1) + "}"}


def _empty_consumer() -> Any:
    from channels.generic.websocket import AsyncWebsocketConsumer
    from django.conf import settings

    settings.configure()
    return AsyncWebsocketConsumer.as_asgi()


def main(kind: str) -> None:
    """Serve the named application on a free port of loopback."""
    asyncio.set_event_loop_policy(uvloop.EventLoopPolicy())
    from daphne.server import Server  # It makes its loop as it is imported.

    server: Server = Server(
        sender if kind == "sender" else _empty_consumer(),
        endpoints=[f"tcp:port=0:interface=127.0.0.1:backlog={_BACKLOG}"],
        websocket_timeout=-1,
        ready_callable=lambda: print(server.listening_addresses[0][1], flush=True),
    )
    tune_gc()
    server.run()


if __name__ == "__main__":
    main(sys.argv[1])
