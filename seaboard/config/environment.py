"""Reads and checks the environment variables that an operator can mistype.

A bad value exits with one line that names it. Django would bury the cause in a traceback.
"""

import os
import re
import sys
from contextlib import suppress
from importlib import import_module
from ipaddress import IPv4Network, IPv6Address, IPv6Network, ip_network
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
        "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA cache_size=-8000; "
        "PRAGMA wal_autocheckpoint=3000"  # A busy table's pages are then written back less often.
    ),
}
# One thread does all the storing, so it must never wait long for a silent peer.
_POSTGRES_OPTIONS = {"connect_timeout": 3, "tcp_user_timeout": 10_000, "keepalives_idle": 5}

Network = IPv4Network | IPv6Network
DEFAULT_PORTS = {"http": 80, "https": 443}


def raw_variable(name: str) -> str:
    """Return an environment variable exactly as it is set, or an empty string.

    django-environ would take a value that begins with $ for another variable's name.
    """
    return os.environ.get(name, "")


def whole_number(name: str, least: int, most: int) -> int | None:
    """Return a variable as a number from `least` to `most`, or None if it is not set."""
    if not (text := raw_variable(name).strip()):
        return None
    with suppress(ValueError):
        if least <= int(text) <= most:
            return int(text)
    sys.exit(f"{name} must be a whole number from {least} to {most}, or be left unset")


def database_settings(url: str, data: Path) -> dict[str, Any]:
    """Return Django's settings for the database at a URL, or for SQLite in the data folder."""
    in_the_folder = {"ENGINE": "django.db.backends.sqlite3", "NAME": data / "seaboard.sqlite3"}
    chosen: dict[str, Any] = _parse_database_url(url) if url else in_the_folder
    if str(chosen["ENGINE"]).endswith("sqlite3"):
        return chosen | {"OPTIONS": _SQLITE_OPTIONS}
    return chosen | {"OPTIONS": _POSTGRES_OPTIONS | chosen.get("OPTIONS", {})}


def _parse_database_url(url: str) -> dict[str, Any]:
    """Return Django's settings for a `DATABASE_URL`, or exit if it cannot be used."""
    if url.startswith(_POSTGRES):
        _require_psycopg()
    with suppress(ValueError):
        if url.startswith(_DATABASES):
            database = dict(environ.Env.db_url_config(url))
            if database["NAME"] != ":memory:":  # No table would outlast its connection.
                return database
    sys.exit("DATABASE_URL must look like sqlite:////path/to/file or postgres://user@host/name")


def _require_psycopg() -> None:
    """Exit if the PostgreSQL driver is not installed."""
    try:
        import_module("psycopg")
    except ImportError:
        sys.exit("DATABASE_URL names PostgreSQL, which needs psycopg: pipx install '.[postgres]'")


def redis_url(url: str) -> str:
    """Return a `REDIS_URL`, which may be empty, or exit if it is malformed."""
    with suppress(ValueError):
        if not url or (url.startswith(_REDIS) and urlsplit(url).port != 0):
            return url
    sys.exit("REDIS_URL must look like redis://host:6379 or unix:///path/to/socket")


def origin_of(url: str) -> str | None:
    """Return a site's address as a browser writes it in `Origin`, or None if it is not one."""
    with suppress(ValueError):
        parts = urlsplit(url.strip().rstrip("/"))
        has_more = parts.path or parts.query or parts.fragment or "@" in parts.netloc
        if parts.scheme in DEFAULT_PORTS and parts.hostname and not has_more:
            port = "" if parts.port in (None, DEFAULT_PORTS[parts.scheme]) else f":{parts.port}"
            return f"{parts.scheme}://{_normalize_host(parts.hostname)}{port}"
    return None


def _normalize_host(name: str) -> str:
    """Return a host's name as a browser writes it, or raise ValueError if it is not one."""
    if ":" in name:
        return f"[{IPv6Address(name)}]"
    host = name.encode("idna").decode()
    if not re.fullmatch(r"[a-z0-9.-]+", host):
        raise ValueError(name)
    return host


def public_url(typed: str) -> str:
    """Return `SEABOARD_URL` as an origin, or an empty string if it is not set."""
    if not typed.strip():
        return ""
    return origin_of(typed) or sys.exit(
        "SEABOARD_URL must be an address with no path, like https://example.org"
    )


def proxy_networks(typed: str) -> list[Network]:
    """Return the networks that `SEABOARD_PROXIES` lists, with commas or spaces between them."""
    try:
        return [ip_network(each, strict=False) for each in typed.replace(",", " ").split()]
    except ValueError:
        sys.exit("SEABOARD_PROXIES must list addresses or networks, like 10.0.0.2, 192.0.2.0/24")
