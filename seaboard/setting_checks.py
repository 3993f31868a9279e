"""Reading the settings that can be mistyped. Django would bury the cause in a traceback."""

import os
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ

MOST_DAYS = 36_500

_POSTGRES = ("postgres://", "postgresql://")
_DATABASES = ("sqlite://", *_POSTGRES)
_REDIS = ("redis://", "rediss://", "unix://")

_SQLITE_OPTIONS = {
    "transaction_mode": "IMMEDIATE",
    "init_command": (
        "PRAGMA fullfsync=ON; PRAGMA checkpoint_fullfsync=ON; "  # macOS flushes only with these.
        "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA cache_size=-8000"
    ),
}
# One thread does all the storing, so it must never wait long for a silent peer.
_POSTGRES_OPTIONS = {"connect_timeout": 3, "tcp_user_timeout": 10_000, "keepalives_idle": 5}


def verbatim(name: str) -> str:
    """django-environ would take a value that begins with $ for another variable's name."""
    return os.environ.get(name, "")


def whole_number(name: str, least: int, most: int) -> int | None:
    if not (text := verbatim(name).strip()):
        return None
    with suppress(ValueError):
        if least <= int(text) <= most:
            return int(text)
    sys.exit(f"{name} must be a whole number from {least} to {most}, or be left unset")


def database(url: str, data: Path) -> dict[str, Any]:
    """Return Django's settings for the database at a URL, or for SQLite in the data folder."""
    in_the_folder = {"ENGINE": "django.db.backends.sqlite3", "NAME": data / "seaboard.sqlite3"}
    chosen: dict[str, Any] = _database_at(url) if url else in_the_folder
    if str(chosen["ENGINE"]).endswith("sqlite3"):
        return chosen | {"OPTIONS": _SQLITE_OPTIONS}
    return chosen | {"OPTIONS": _POSTGRES_OPTIONS | chosen.get("OPTIONS", {})}


def _database_at(url: str) -> dict[str, Any]:
    if url.startswith(_POSTGRES):
        _require_psycopg()
    with suppress(ValueError):
        if url.startswith(_DATABASES):
            database = dict(environ.Env.db_url_config(url))
            if database["NAME"] != ":memory:":  # No table would outlast its connection.
                return database
    sys.exit("DATABASE_URL must look like sqlite:////path/to/file or postgres://user@host/name")


def _require_psycopg() -> None:
    try:
        import_module("psycopg")
    except ImportError:
        sys.exit("DATABASE_URL names PostgreSQL, which needs psycopg: pipx install '.[postgres]'")


def redis(url: str) -> str:
    with suppress(ValueError):
        if not url or (url.startswith(_REDIS) and urlsplit(url).port != 0):
            return url
    sys.exit("REDIS_URL must look like redis://host:6379 or unix:///path/to/socket")
