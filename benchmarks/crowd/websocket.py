"""A websocket client that does as little as it can, because it shares the servers' machine."""

import asyncio
import base64
import os
from ssl import SSLContext
from typing import cast

HOST = "127.0.0.1"

_TEXT, _CLOSE, _PING, _PONG = 0x81, 0x88, 0x89, 0x8A  # Each with the bit for a final fragment.
_MASKED = 0x80
_MASK = os.urandom(4)


class Websocket(asyncio.Protocol):
    """A frame is handed over as a place in the bytes that were read, and is not copied."""

    def __init__(self) -> None:
        self._transport: asyncio.Transport | None = None
        self._unread = bytearray()
        self._awaited = 0
        """The size of the frame that `_unread` begins, so a long one is copied only once."""
        self._upgraded = False
        self._leaving = False

    def opened(self) -> None:
        raise NotImplementedError

    def received(self, data: bytes, start: int, end: int) -> None:
        raise NotImplementedError

    def broke(self, reason: str) -> None:
        raise NotImplementedError

    async def connect(self, port: int, path: str, tls: SSLContext | None) -> None:
        await asyncio.get_running_loop().create_connection(lambda: self, HOST, port, ssl=tls)
        self._write(_upgrade_request(port, path))

    def send(self, text: bytes) -> None:
        self._write(_frame(_TEXT, text))

    def close(self) -> None:
        self._leaving = True
        if self._transport:
            self._write(_frame(_CLOSE, (1000).to_bytes(2)))
            self._transport.close()

    def drop(self) -> None:
        """Close without a closing frame, as when a tab is killed."""
        self._leaving = True
        if self._transport:
            self._transport.abort()

    @property
    def is_open(self) -> bool:
        return self._transport is not None and not self._transport.is_closing()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def connection_lost(self, error: Exception | None) -> None:
        self._transport = None
        if not self._leaving:
            self.broke("the server dropped a socket")

    def data_received(self, data: bytes) -> None:
        if self._unread:
            self._unread += data
            if len(self._unread) < self._awaited:
                return
            data = bytes(self._unread)

        self._awaited = 0
        place = 0 if self._upgraded else self._read_upgrade(data)
        if self._upgraded:
            place = self._read_frames(data, place)
        self._unread[:] = data[place:]

    def _read_upgrade(self, data: bytes) -> int:
        head, blank_line, _ = data.partition(b"\r\n\r\n")
        if not blank_line:
            return 0

        if head.startswith(b"HTTP/1.1 101"):
            self._upgraded = True
            self.opened()
        else:
            self.broke(f"a socket was refused: {head[:80]!r}")
        return len(head + blank_line)

    def _read_frames(self, data: bytes, place: int) -> int:
        """Hand over each whole frame, and return where the first incomplete one begins."""
        size = len(data)
        while place + 2 <= size:
            start, length = place + 2, data[place + 1]
            if length >= 126:
                start += 2 if length == 126 else 8
                length = int.from_bytes(data[place + 2 : start])
            end = start + length
            if end > size:
                self._awaited = end - place
                break

            if data[place] == _TEXT:
                self.received(data, start, end)
            else:
                self._control(data[place], data[start:end])
            place = end
        return place

    def _control(self, kind: int, payload: bytes) -> None:
        if kind == _PING:
            self._write(_frame(_PONG, payload))
        elif kind == _CLOSE:
            self.broke(f"the server closed a socket with code {int.from_bytes(payload[:2])}")
        else:
            self.broke(f"a frame of an unexpected kind came: {kind:#x}")

    def _write(self, data: bytes) -> None:
        if self._transport and self.is_open:
            self._transport.write(data)


def _upgrade_request(port: int, path: str) -> bytes:
    return (
        f"GET {path} HTTP/1.1\r\n"
        f"Host: {HOST}:{port}\r\n"
        "Upgrade: websocket\r\n"
        "Connection: Upgrade\r\n"
        f"Sec-WebSocket-Key: {base64.b64encode(os.urandom(16)).decode()}\r\n"
        "Sec-WebSocket-Version: 13\r\n\r\n"
    ).encode()


def _frame(kind: int, payload: bytes) -> bytes:
    """Return a masked frame for a payload of under 64 KB."""
    size = len(payload)
    length = bytes([_MASKED | size]) if size < 126 else bytes([_MASKED | 126]) + size.to_bytes(2)
    mask = (_MASK * (size // 4 + 1))[:size]
    masked = (int.from_bytes(payload) ^ int.from_bytes(mask)).to_bytes(size)
    return bytes([kind]) + length + _MASK + masked
