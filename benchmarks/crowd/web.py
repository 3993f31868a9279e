"""HTTP without blocking the sockets. It speaks version 1.0, so no answer comes in chunks."""

import asyncio
import itertools
import re
from contextlib import closing
from dataclasses import dataclass
from ipaddress import IPv4Address
from typing import TypeVar

import msgspec

from benchmarks.crowd.processes import Process
from benchmarks.crowd.script import Failed
from benchmarks.crowd.table import TIMEOUT_SECONDS
from benchmarks.crowd.websocket import HOST

T = TypeVar("T")

_hosts = itertools.count(1)


@dataclass(frozen=True)
class Response:
    head: str
    body: bytes

    @property
    def status(self) -> int:
        return int(self.head.split(maxsplit=2)[1])

    @property
    def cookies(self) -> str:
        """Return the cookies as a browser would send them back."""
        return "; ".join(re.findall(r"(?im)^set-cookie: *([^;]+)", self.head))


def next_address() -> str:
    """Return a new loopback address, since one address may open only so many tables."""
    return str(IPv4Address(HOST) + next(_hosts))


async def fetch(
    process: Process,
    path: str,
    headers: dict[str, str],
    body: bytes | None = None,
    source: str = HOST,
) -> Response:
    """Make a request, which is a POST if it has a body, and raise `Failed` if it is refused."""
    headers = {"Host": f"{HOST}:{process.port}", "Content-Length": str(len(body or b"")), **headers}
    lines = [f"{'GET' if body is None else 'POST'} {path} HTTP/1.0"]
    lines += [f"{name}: {value}" for name, value in headers.items()]

    async with asyncio.timeout(TIMEOUT_SECONDS):
        reader, writer = await asyncio.open_connection(
            HOST, process.port, ssl=process.tls, local_addr=(source, 0)
        )
        with closing(writer):
            writer.write("\r\n".join([*lines, "", ""]).encode() + (body or b""))
            head, _, content = (await reader.read()).partition(b"\r\n\r\n")

    response = Response(head.decode(), content)
    if not head or response.status >= 400:
        raise Failed(f"A request was refused: {head[:40]!r} {content[:200]!r}")
    return response


async def post(process: Process, path: str, body: object, answer: type[T], source: str = HOST) -> T:
    """Post some JSON, and return the answer as the given type."""
    headers = {"Content-Type": "application/json"}
    response = await fetch(process, path, headers, msgspec.json.encode(body), source)
    return msgspec.json.decode(response.body, type=answer)
