"""Reads the bodies of requests, each within its route's limit and all within the process's."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from tempfile import SpooledTemporaryFile
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.utils.decorators import async_only_middleware

from rules.core.refusals import Refusal
from seaboard.errors import TooLarge
from seaboard.library import files, messages
from seaboard.tables.storage import quotas
from seaboard.web.endpoint import Handler, address_of, refusal_response
from seaboard.web.error_pages import refusal_page


class BodyLimit(NamedTuple):
    """The most bytes that a route accepts, and the message that refuses more."""

    most: int
    refusal: str

    def check(self, size: int) -> None:
        """Refuse a size in bytes that is over the limit."""
        if size > self.most:
            raise TooLarge(self.refusal)


_MESSAGE = BodyLimit(messages.LARGEST_MESSAGE, messages.TOO_LARGE)
_FILE = BodyLimit(files.LARGEST_FILE + 1, files.TOO_LARGE)
"""The limit for a file. A page sends this much of one that is too large, to learn its kind."""
_NEW_TABLE = BodyLimit(
    files.LARGEST_FILE,
    "That message is too large: the limit is 64 KB, or 1 MB if it holds a whole scenario.",
)
_FORM_WITH_A_FILE = BodyLimit(
    3 * files.LARGEST_FILE,  # URL encoding can triple the size.
    "That form is too large: the limit is 3 MB, with a scenario of up to 1 MB.",
)
_LIMITS = {
    "/": _FORM_WITH_A_FILE,
    "/api/tables": _NEW_TABLE,
    "/api/designs": _FILE,
    "/api/fleets": _FILE,
    "/api/drafts": _FILE,
    "/api/drafts/drawn": _FILE,
    "/api/drafts/preview": _FILE,
}
_PATH_READ_BY_ITS_VIEW = "/api/import"
"""The one route that reads its own body, after checking the password and the rate limit."""

_large_bodies_in_use = asyncio.Semaphore(1)
"""Lets one large body be handled at a time, since parsed JSON can be 100 times its text."""
_bytes_held: Counter[str] = Counter()
"""The bytes held for each address. A body's first 64 KB is free, so uploads never block play."""


@async_only_middleware
def read_bodies(get_response: Handler) -> Handler:
    """Return middleware that reads a request's body, or refuses it, before any view is called."""

    async def middleware(request: HttpRequest) -> HttpResponse:
        if request.path == _PATH_READ_BY_ITS_VIEW:
            return await get_response(request)
        try:
            async with receive_body(request, _LIMITS.get(request.path, _MESSAGE)) as size:
                if size <= messages.LARGEST_MESSAGE:
                    return await get_response(request)
                async with _large_bodies_in_use:
                    return await get_response(request)
        except Refusal as refusal:
            if request.path.startswith("/api/"):
                return refusal_response(refusal)
            return refusal_page(request, refusal)

    return middleware


@asynccontextmanager
async def receive_body(request: HttpRequest, limit: BodyLimit) -> AsyncIterator[int]:
    """Wait for the body, make it what `request.read` reads, and yield its size.

    It is refused by its declared length, or else as its chunks pass the limit. A large one waits
    in a temporary file.
    """
    chunks = getattr(request, "scope", {}).get("incoming_body")
    if chunks is None:
        yield 0
        return

    limit.check(int(request.headers.get("Content-Length", 0)))
    address, size, held = address_of(request), 0, 0
    try:
        with SpooledTemporaryFile(messages.LARGEST_MESSAGE) as file:
            async for chunk in chunks:
                size += len(chunk)
                limit.check(size)
                if more := max(size - messages.LARGEST_MESSAGE - held, 0):
                    held += more
                    _bytes_held[address] += more
                    quotas.check_upload_quota(_bytes_held.total(), _bytes_held[address])
                file.write(chunk)
            file.seek(0)
            request._stream = file  # type: ignore[assignment]
            yield size
    finally:
        _bytes_held[address] -= held
        if not _bytes_held[address]:
            del _bytes_held[address]
