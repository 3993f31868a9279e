"""Where the tables are kept."""

from pathlib import Path

from django.core.management import CommandError
from django.db import connection


def sqlite_file() -> Path:
    """Return the SQLite database's real path, beside which SQLite keeps its other files."""
    return Path(connection.settings_dict["NAME"]).resolve()


def place_of_tables() -> str:
    """Return the place in words, with no password."""
    database = connection.settings_dict
    if connection.vendor == "sqlite":
        return str(sqlite_file())

    host = database["HOST"] or database["OPTIONS"].get("host") or "this computer"
    port = f":{database['PORT']}" if database["PORT"] else ""
    return f"the PostgreSQL database {database['NAME']} on {host}{port}"


def require_database() -> None:
    """For a command that must not take a mistyped --data for a server with no tables."""
    is_missing = connection.vendor == "sqlite" and not sqlite_file().exists()
    if is_missing or "django_migrations" not in connection.introspection.table_names():
        raise CommandError(
            f"Seaboard has stored nothing in {place_of_tables()}. "
            "Give the same --data and DATABASE_URL as the server has."
        )
