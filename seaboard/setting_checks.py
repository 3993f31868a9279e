"""Reading the settings that can be mistyped. Django would bury the cause in a traceback."""

import sys
from contextlib import suppress
from typing import Any
from urllib.parse import SplitResult, urlsplit

import environ

_DATABASES = ("sqlite://", "postgres://", "postgresql://")
_REDIS = ("redis://", "rediss://", "unix://")


def database(url: str) -> dict[str, Any]:
    with suppress(ValueError):
        if url.startswith(_DATABASES):
            return dict(environ.Env.db_url_config(url))
    sys.exit("DATABASE_URL must look like sqlite:////path/to/file or postgres://user@host/name")


def redis(url: str) -> str:
    with suppress(ValueError):
        if not url or (url.startswith(_REDIS) and urlsplit(url).port != 0):
            return url
    sys.exit("REDIS_URL must look like redis://host:6379 or unix:///path/to/socket")


def public_address(url: str) -> SplitResult:
    with suppress(ValueError):
        address = urlsplit(url)
        if address.scheme in ("http", "https") and address.hostname and not address.path:
            return address
    sys.exit("SEABOARD_URL must be an address with no path, like https://example.org")
