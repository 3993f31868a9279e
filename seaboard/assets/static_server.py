"""Serves the assets and the bundles of scripts from memory, which costs far less than Django."""

from collections.abc import Awaitable, Callable
from typing import Any

from seaboard.assets.bundles import bundle
from seaboard.assets.files import Asset, assets, edition

Application = Callable[[Any, Any, Any], Awaitable[None]]

_PREFIX = "/static/"


def with_assets(site: Application) -> Application:
    """Return an ASGI application that serves static files, and passes all else to `site`.

    An asset that is asked for under another edition, or under none, is still sent, but browsers are
    told to check for a newer one each time.
    """

    async def application(scope: Any, receive: Any, send: Any) -> None:
        path = scope["path"].removeprefix(_PREFIX)
        asked_edition, _, name = path.partition("/")
        is_static = scope["path"].startswith(_PREFIX) and scope["method"] in ("GET", "HEAD")
        asset = (assets().get(path) or assets().get(name) or bundle(name)) if is_static else None
        if not asset:
            await site(scope, receive, send)
            return

        takes_gzip = b"gzip" in dict(scope["headers"]).get(b"accept-encoding", b"")
        body = asset.gzipped if takes_gzip else asset.body
        headers = [(b"content-length", b"%d" % len(body)), *_headers(asset, asked_edition)]
        if takes_gzip:
            headers.append((b"content-encoding", b"gzip"))
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await send({"type": "http.response.body", "body": body})

    return application


def _headers(asset: Asset, asked_edition: str) -> list[tuple[bytes, bytes]]:
    """Return an asset's headers, which allow caching only if the current edition was asked for."""
    caching = b"max-age=31536000, immutable" if asked_edition == edition() else b"no-cache"
    return [
        (b"content-type", asset.content_type.encode()),
        (b"cache-control", caching),
        (b"vary", b"accept-encoding"),
    ]
