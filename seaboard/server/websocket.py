# ruff: noqa: N802, N803, N815 - the names are Twisted's.
"""Daphne's websocket, made quick for a crowd and safe from a client that floods or never reads.

Like Daphne, it must be imported after the event loop has been chosen.
"""

from functools import lru_cache
from typing import Any

from autobahn.websocket.protocol import PreparedMessage
from daphne.ws_protocol import WebSocketProtocol

from seaboard.library.messages import LARGEST_MESSAGE, TOO_LARGE
from seaboard.server.header_bytes import Utf8Handshake

_BYTES_AT_A_READ = 8192  # A flood of tiny frames is parsed in pieces, between other work.
_MOST_UNHANDLED = 32
_POLL_SECONDS = 0.02


@lru_cache(maxsize=8)
def _encode_frame(text: str) -> bytes:
    """Return a text as a websocket frame. It is cached, as a whole audience gets each text."""
    message = PreparedMessage(text.encode(), isBinary=False, applyMask=False, doNotCompress=True)
    return bytes(message.payloadHybi)


class PacedWebSocket(Utf8Handshake, WebSocketProtocol):  # type: ignore[misc]
    """A socket that is not read from while it has data unsent, or many messages unhandled.

    A client can therefore make neither pile up. If it stays in that state, it fails Daphne's ping
    and is dropped.
    """

    # Autobahn's 1 s is rounded down, often to nothing, and its reset loses the reason for closing.
    closeHandshakeTimeout = 5
    failByDrop = False  # A client that breaks a limit or the protocol is told why.

    _has_unsent_data = False
    _has_backlog = False

    def connectionMade(self) -> None:
        """Take the transport over from the HTTP request, and read from it in small pieces."""
        super().connectionMade()
        self.transport.unregisterProducer()  # It was the HTTP request that opened the socket.
        self.transport.bufferSize = _BYTES_AT_A_READ
        self._message = bytearray()

    def serverSend(self, content: Any, binary: bool = False) -> None:
        """Send a text, framing it only once for all the sockets that get it."""
        if self.state == self.STATE_OPEN:
            self.sendData(_encode_frame(content))

    def sendData(self, data: bytes, *_: object, **__: object) -> None:
        """Write straight to the system's socket if it has room, and buffer whatever does not fit.

        Twisted would first wait for the event loop.
        """
        transport = self.transport
        if not transport.connected:
            return

        if not self._has_unsent_data:
            sent = transport.writeSomeData(data)
            if sent == len(data):
                return
            data = data[sent:] if isinstance(sent, int) else data  # Twisted handles the error.
            transport.registerProducer(self, streaming=False)
            self._has_unsent_data = True
            self._pause_or_resume()
        transport.write(data)

    def resumeProducing(self) -> None:
        """Resume reading. Twisted calls this once it has written all that it had buffered."""
        if self._has_unsent_data:
            self._has_unsent_data = False
            self.transport.unregisterProducer()
            self._pause_or_resume()

    def stopProducing(self) -> None:
        """Do nothing. Twisted calls this as the connection is lost, with nothing left to stop."""

    def onMessageFrameData(self, payload: bytes) -> None:
        """Keep a fragment, but only enough of an oversized message to refuse it.

        Autobahn would keep every fragment.
        """
        self._message += payload[: LARGEST_MESSAGE + 1 - len(self._message)]

    def _max_message_size_exceeded(self, size: int, most: int, reason: str) -> None:
        """Close the socket with a reason that names the limits."""
        words = f"{TOO_LARGE} One over {most // 2**20} MB closes the socket."
        super()._max_message_size_exceeded(size, most, words)

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        """Pass on the message as bytes, since one that was cut short may not be text."""
        super().onMessage(bytes(self._message), isBinary=True)
        self._message.clear()
        if not self._has_backlog and self.application_queue.qsize() > _MOST_UNHANDLED:
            self._pause_until_handled()

    def _pause_until_handled(self) -> None:
        """Stop reading, and check again shortly, until the application's queue is empty."""
        self._has_backlog = self.state == self.STATE_OPEN and not self.application_queue.empty()
        self._pause_or_resume()
        if self._has_backlog:
            self.factory.reactor.callLater(_POLL_SECONDS, self._pause_until_handled)

    def _pause_or_resume(self) -> None:
        """Pause reading if there is unsent data or a backlog, and otherwise resume it."""
        if self._has_unsent_data or self._has_backlog:
            self.transport.pauseProducing()
        else:
            self.transport.resumeProducing()
