# ruff: noqa: N802 - the name is Autobahn's.
"""Lets a header hold any text in UTF-8.

Daphne refuses the byte 0x85, which is part of Å, of … and of many other characters, because older
versions of Autobahn take it for the end of a line in a socket's handshake.
"""

from daphne import http_protocol

_NEXT_LINE = b"\x85"


def allow_utf8_in_headers() -> None:
    """Stop Daphne from refusing 0x85. The socket's protocol must be a `Utf8Handshake`."""
    http_protocol.INVALID_HEADER_VALUE_BYTES -= set(_NEXT_LINE)


class Utf8Handshake:
    """A mixin that escapes 0x85 before Autobahn reads a handshake.

    No header that a socket uses can hold that byte.
    """

    data: bytes

    def processHandshake(self) -> None:
        """Escape the byte in the headers, and then let Autobahn read them."""
        head, end, rest = self.data.partition(b"\r\n\r\n")
        self.data = head.replace(_NEXT_LINE, b"%85") + end + rest
        super().processHandshake()  # type: ignore[misc]
