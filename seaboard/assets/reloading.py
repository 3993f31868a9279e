"""Reads the static files again whenever one changes, for `serve --dev`."""

from typing import Any

from django.conf import settings

from seaboard.assets.bundles import clear_bundle_caches
from seaboard.assets.files import assets, edition, static_files
from seaboard.assets.static_server import Application


def with_reloading(site: Application) -> Application:
    """Return an ASGI application that looks for changed static files before each request to `site`.

    A change makes a new edition. The next page therefore links to addresses that no browser has
    cached, and everything is bundled, compressed and cached as it is in production.
    """
    last_read = None

    async def application(scope: Any, receive: Any, send: Any) -> None:
        nonlocal last_read
        if (versions := _file_versions()) != last_read:
            assets.cache_clear()
            edition.cache_clear()
            clear_bundle_caches()
            settings.STATIC_URL = f"/static/{edition()}/"
            last_read = versions
        await site(scope, receive, send)

    return application


def _file_versions() -> dict[str, tuple[int, int]]:
    """Return the size of each static file, and the time at which it was last changed."""
    stats = {name: file.stat() for name, file in static_files().items()}
    return {name: (stat.st_size, stat.st_mtime_ns) for name, stat in stats.items()}
