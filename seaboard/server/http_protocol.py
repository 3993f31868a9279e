# ruff: noqa: N802 - the names are Twisted's.
# mypy: allow-untyped-calls
"""Daphne's HTTP, changed so that the application sees a request as soon as its headers arrive.

Daphne would first take in the whole body, however large, and Twisted would parse any form in it.
Here ASGI's own body is empty, and the real one is the scope's `incoming_body`, which
`seaboard.web.bodies` reads or refuses. Like Daphne, this must be imported after the reactor is set.
"""

import asyncio
from collections.abc import AsyncIterator
from io import BytesIO
from typing import Any

import msgspec
from daphne.http_protocol import WebRequest
from twisted.web.http import HTTPChannel

from seaboard.errors import TooLarge, refusal_body

_CHUNK = 64 * 1024
_LINGERING_SECONDS = 60


class StreamedRequest(WebRequest):  # type: ignore[misc]
    """A request whose body is taken from the network only as fast as the application reads it."""

    is_arriving = False
    expects_continue = False
    _reader: asyncio.StreamReader | None = None

    def gotLength(self, length: int | None) -> None:
        """Give Twisted an empty body, in place of a temporary file for the real one."""
        self.content = BytesIO()

    def begin(self, method: bytes, path: bytes, version: bytes) -> None:
        """Start the application, while the body is still to come."""
        self.is_arriving = True
        self._reader = asyncio.StreamReader(_CHUNK)
        self._reader.set_transport(self)
        super().requestReceived(method, path, version)

    def handleContentChunk(self, data: bytes) -> None:
        """Pass a piece of the body to the application's reader."""
        assert self._reader
        self._reader.feed_data(data)

    def requestReceived(self, method: bytes, path: bytes, version: bytes) -> None:
        """End the body, or start the application if the request had no body.

        Twisted calls this when the whole request has arrived.
        """
        if self._reader:
            self.is_arriving = False
            self._reader.feed_eof()
        else:
            super().requestReceived(method, path, version)

    def incoming_body(self) -> AsyncIterator[bytes] | None:
        """Return the chunks of the body, or None if there is no body."""
        return self._chunks(self._reader) if self._reader else None

    async def _chunks(self, reader: asyncio.StreamReader) -> AsyncIterator[bytes]:
        """Yield the body as it arrives, first sending `100 Continue` if the client expects it."""
        if self.expects_continue and self.is_arriving:
            self.transport.write(b"HTTP/1.1 100 Continue\r\n\r\n")
        while chunk := await reader.read(_CHUNK):
            yield chunk

    def pause_reading(self) -> None:
        """Stop reading from the network. The reader calls this when it is full."""
        self.transport.pauseProducing()

    def resume_reading(self) -> None:
        """Resume reading from the network. The reader calls this when it has room."""
        self.transport.resumeProducing()

    def handle_reply(self, message: dict[str, Any]) -> None:
        """Send part of the response, and close the connection after it if the body is unread."""
        if self.is_arriving and self.channel:
            self.channel.persistent = False
            self.setHeader(b"Connection", b"close")
        super().handle_reply(message)


class StreamingChannel(HTTPChannel):
    """A connection that can answer a request before all of it has arrived."""

    transport: Any
    _is_lingering = False

    def connectionMade(self) -> None:
        """Have this connection's requests be streamed ones."""
        super().connectionMade()
        self.requestFactory = StreamedRequest  # Daphne has just set its own.

    def allHeadersReceived(self) -> None:
        """Start the application now, if the request has a body to come."""
        super().allHeadersReceived()
        if self.length != 0:
            self.requests[-1].begin(self._command, self._path, self._version)

    def _send100Continue(self) -> None:
        """Put off sending `100 Continue` until the application asks for the body."""
        self.requests[-1].expects_continue = True

    def requestDone(self, request: StreamedRequest) -> None:
        """Finish a request, discarding the rest of its body if that was left unread."""
        if request.is_arriving:
            self.requests.remove(request)
            self._linger()
        else:
            super().requestDone(request)

    def lineLengthExceeded(self, line: bytes) -> None:
        """Refuse a line that is too long as headers that are too large."""
        self._receivedHeaderSize += len(line)
        self._respondToBadRequestAndDisconnect()

    def _respondToBadRequestAndDisconnect(self) -> None:
        """Answer a bad request, naming the limit on headers if that is the fault.

        Twisted would send a bare 400.
        """
        size, count = self.totalHeadersSize, self.maxHeaders
        if self._receivedHeaderSize <= size and self._receivedHeaderCount <= count:
            super()._respondToBadRequestAndDisconnect()
            return

        words = (
            f"That request's address and headers are too large: the limit is {size // 1024} KB, "
            f"in {count} headers. In a browser, clear this site's cookies."
        )
        body = msgspec.json.encode(refusal_body(TooLarge(words)))
        headers = [
            (b"Content-Type", b"application/json"),
            (b"Content-Length", b"%d" % len(body)),
            (b"Connection", b"close"),
        ]
        self.writeHeaders(b"HTTP/1.1", b"431", b"Request Header Fields Too Large", headers)
        self.write(body)
        self._linger()

    def _linger(self) -> None:
        """Discard what the client still sends, until it closes or its time is up.

        Closing now would reset the connection, and the answer would be lost. A browser, like most
        clients, reads no answer until it has sent everything.
        """
        self._is_lingering = True
        self.setRawMode()
        self.setTimeout(_LINGERING_SECONDS)
        self.transport.resumeProducing()
        self.transport.loseWriteConnection()

    def dataReceived(self, data: bytes) -> None:
        """Parse what the client sends, unless it is being discarded."""
        if not self._is_lingering:
            super().dataReceived(data)

    def rawDataReceived(self, data: bytes) -> None:
        """Take in a piece of a body, unless it is being discarded."""
        if not self._is_lingering:
            super().rawDataReceived(data)
