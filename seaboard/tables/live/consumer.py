"""The websocket at /ws/tables/<table>."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from typing import Any

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.http import parse_cookie

from rules.core.refusals import Malformed, Refusal
from seaboard.errors import Conflict, TooFast, Unavailable
from seaboard.library.messages import Message, read_message
from seaboard.tables import rate_limits
from seaboard.tables.live import protocol
from seaboard.tables.live.hub import Hub
from seaboard.tables.live.hubs import hubs, result_fields
from seaboard.tables.live.sockets import NO_HELLO, REFUSED, RESTARTING, TRY_LATER, sockets
from seaboard.tables.live.subscribers import Subscriber
from seaboard.tables.storage import tokens
from seaboard.tables.storage.db import in_database

PATH = "/ws/tables/"
SECONDS_FOR_HELLO = 10

logger = logging.getLogger(__name__)


class TableConsumer(AsyncWebsocketConsumer):
    """One client's socket. It subscribes to a table with a `hello`, and may then send commands."""

    base_send: Any
    hub: Hub
    subscriber: Subscriber | None = None
    _deadline: asyncio.Task[None] | None = None
    _closed = False

    def __init__(self, check_origin: Callable[[str, str], None]) -> None:
        """Take the function that refuses a cookie from another site, given `Origin` and `Host`."""
        super().__init__()
        self._check_origin = check_origin

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Handle the socket's messages in order, until it disconnects.

        Channels' own loop would give each socket a channel, and each message a task and a thread.
        """
        self.scope, self.base_send = scope, send
        self._id = secrets.token_hex(8)
        try:
            while (message := await receive())["type"] != "websocket.disconnect":
                await getattr(self, get_handler_name(message))(message)
        finally:
            self._leave()

    async def connect(self) -> None:
        """Accept the socket and wait for its `hello`, unless the server is full or closing."""
        if not self.scope["path"].startswith(PATH):
            await self.close()
            return

        await self.accept()
        if sockets.are_closing:
            await self.close(RESTARTING)
            return

        try:
            sockets.add(self, (self.scope["client"] or [""])[0])
        except TooFast as refusal:
            await self.send(protocol.encode_refusal(None, refusal))
            await self.close(TRY_LATER)
        else:
            self._deadline = asyncio.create_task(self._wait_for_hello())

    def _leave(self) -> None:
        sockets.remove(self)
        self._stop_waiting()
        if self.subscriber:
            self.hub.subscribers.remove(self.subscriber)
            self.subscriber = None

    async def close(self, code: int | bool | None = None, reason: str | None = None) -> None:
        """Close the socket, unless it has been closed already."""
        if not self._closed:
            self._closed = True
            await super().close(code, reason)

    async def send(self, text_data: str) -> None:  # type: ignore[override]
        """Send one frame of text."""
        await self.base_send({"type": "websocket.send", "text": text_data})

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        """Handle one message, and answer with a refusal if that fails."""
        if self._closed:
            return

        message: Message = {}
        try:
            message = read_message(bytes_data or (text_data or "").encode())
            if not self._ends_a_stall(message):
                rate_limits.MESSAGES.spend(self._id)
            await self._handle(message)
        except Refusal as refusal:
            await self._refuse(message, refusal)
        except Exception:
            logger.exception("A message on %s failed", self.scope["path"])
            await self._refuse(
                message, Conflict("The server failed. Nothing that it had accepted is lost.")
            )

    def _ends_a_stall(self, message: Message) -> bool:
        """Return whether it is a stalled client's `seen`. Refusing that would stall it for good."""
        return bool(self.subscriber and self.subscriber.stalled and message.get("type") == "seen")

    async def _handle(self, message: Message) -> None:
        frame = protocol.read_frame(message)
        if isinstance(frame, protocol.Ping):
            await self.send(protocol.Pong().encoded())
        elif isinstance(frame, protocol.Hello):
            await self._hello(frame)
        elif self.subscriber is None:
            raise Malformed("The first message must be a `hello`.")
        elif isinstance(frame, protocol.Seen):
            await self.hub.acknowledge(self.subscriber, frame.rev)
        elif isinstance(frame, protocol.Point):
            await self.hub.send_ping(self.subscriber, frame)
        elif isinstance(frame, protocol.Preview):
            preview = await self.hub.preview(self.subscriber.seat, message)
            await self.send(protocol.encode_result(frame.id, preview))
        else:
            await self.hub.command(self.subscriber.seat, message)
            answer = await result_fields(self.hub.cached.table_id, self.subscriber.seat, message)
            await self.send(protocol.encode_result(message["id"], answer))

    async def _hello(self, hello: protocol.Hello) -> None:
        """Sign in and subscribe to the table. A later hello may change the seat or the audience."""
        self._stop_waiting()
        table_id = self.scope["path"].removeprefix(PATH).removesuffix("/")
        if hello.invite is not None:
            seat = await in_database(tokens.screen_seat, table_id, hello.invite)
        else:
            browser = self._browser() if hello.token is None else None
            seat = await in_database(tokens.identify, table_id, hello.token, browser, hello.seat)
        rate_limits.READS.spend(table_id, seat.number)

        self.hub = await hubs.get(table_id)
        self.hub.cached.check_look_through(seat, hello.look_through)
        subscriber = Subscriber(self, seat, hello.look_through, self.hub.cached.you(seat))
        await self.hub.subscribe(subscriber, self.subscriber, hello.invite)
        self.subscriber = subscriber

    def _browser(self) -> str | None:
        """Return the browser's id from its cookie. Refuse a socket that is not from our pages.

        Any site can open a socket that carries our cookie.
        """
        headers = {
            name.decode("latin1"): value.decode("latin1") for name, value in self.scope["headers"]
        }
        self._check_origin(headers.get("origin", ""), headers.get("host", ""))
        return parse_cookie(headers.get("cookie", "")).get(tokens.BROWSER_COOKIE)

    async def _refuse(self, message: Message, refusal: Refusal) -> None:
        command_id = message.get("id")
        echoed = command_id if isinstance(command_id, int | str) else None
        await self.send(protocol.encode_refusal(echoed, refusal))

        is_temporary = isinstance(refusal, TooFast | Unavailable)
        if self.subscriber is None and message.get("type") == "hello":
            await self.close(TRY_LATER if is_temporary else REFUSED)
        elif not rate_limits.FLOOD.allows(self._id):
            await self.send(protocol.encode_refusal(None, rate_limits.FLOOD.refusal()))
            await self.close(TRY_LATER)

    async def _wait_for_hello(self) -> None:
        await asyncio.sleep(SECONDS_FOR_HELLO)
        await self.close(NO_HELLO)

    def _stop_waiting(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None
