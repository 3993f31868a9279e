"""Where the tables are kept."""

from pathlib import Path

from django.core.management import CommandError
from django.db import connection


def place_of_tables() -> str:
    """In words, with no password."""
    database = connection.settings_dict
    if connection.vendor == "sqlite":
        return str(Path(database["NAME"]).resolve())

    host = database["HOST"] or database["OPTIONS"].get("host") or "this computer"
    port = f":{database['PORT']}" if database["PORT"] else ""
    return f"the PostgreSQL database {database['NAME']} on {host}{port}"


def require_database() -> None:
    """For a command that must not take a mistyped --data for a server with no tables."""
    is_missing = (
        connection.vendor == "sqlite" and not Path(connection.settings_dict["NAME"]).exists()
    )
    if is_missing or "django_migrations" not in connection.introspection.table_names():
        raise CommandError(
            f"Seaboard has stored nothing in {place_of_tables()}. "
            "Give the same --data and DATABASE_URL as the server has."
        )
