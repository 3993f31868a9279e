"""Writes backups, and keeps the secret key in them.

A backup is one SQLite file, whichever database it was taken from. It includes the secret key
because that signs the links to shared reports.
"""

import os
from contextlib import ExitStack
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import connection, transaction
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.utils import timezone

from seaboard import atomic_files
from seaboard.config import secret_key
from seaboard.ops import copying
from seaboard.ops.data_folder import describe_database, require_database
from seaboard.tables.models import StoredTable

_KEY_TABLE = "seaboard_backup"


def back_up(file: Path, secret_key: str | None) -> int:
    """Write a new backup, and return its number of tables. The database is only read."""
    atomic_files.remove_abandoned(file.parent)  # A killed run may have finished its file.
    if os.path.lexists(file):
        raise CommandError(f"{file} already exists. Give the backup a new file's name.")
    if not file.parent.is_dir():
        raise CommandError(f"There is no folder {file.parent}.")
    require_database()

    with ExitStack() as stack:
        try:
            draft = stack.enter_context(atomic_files.new_draft(file.parent))
        except OSError as error:
            raise CommandError(f"Cannot write in {file.parent}: {error.strerror}.") from error

        write_backup(draft, secret_key)
        with copying.open_sqlite(draft) as copy:
            tables = StoredTable.objects.using(copy.alias).count()
        atomic_files.publish(draft, file)
    return tables


def write_backup(draft: Path, secret_key: str | None) -> None:
    """Fill an empty file with the database as of one moment, and the secret key."""
    _take_snapshot(draft)
    with copying.open_sqlite(draft) as copy:
        _write_key(copy, secret_key)


def _take_snapshot(draft: Path) -> None:
    """Copy the database as of one moment into an empty SQLite file."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("VACUUM INTO %s", [str(draft)])
        return

    with transaction.atomic(), copying.open_sqlite(draft) as copy:
        with connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        schema = copying.applied_migrations(connection, describe_database())[-1]
        models = copying.migrate(copy, schema)
        with transaction.atomic(copy.alias):
            copying.copy_rows(models, connection, copy)


def current_key() -> str | None:
    """Return the server's secret key, or None if it has none yet.

    It never makes one, since a new key would not be the one that the server uses.
    """
    return settings.SEABOARD_SECRET_KEY or secret_key.read_key(settings.SEABOARD_DATA) or None


def _write_key(backup: Database, key: str | None) -> None:
    """Store the secret key in a backup, in a database table of its own."""
    with backup.cursor() as cursor:
        cursor.execute(f"DROP TABLE IF EXISTS {_KEY_TABLE}")
        cursor.execute(f"CREATE TABLE {_KEY_TABLE} (secret_key TEXT)")
        cursor.execute(f"INSERT INTO {_KEY_TABLE} VALUES (%s)", [key])


def read_backup_key(backup: Database) -> str | None:
    """Return a backup's secret key. A plain copy of the database has none."""
    if _KEY_TABLE not in backup.introspection.table_names():
        return None
    with backup.cursor() as cursor:
        cursor.execute(f"SELECT max(secret_key) FROM {_KEY_TABLE}")
        key: str | None = cursor.fetchone()[0]
    return key


def adopt_key(key: str | None) -> list[str]:
    """Put a backup's key in the data folder, and return remarks on it for the operator."""
    if key is None:
        return ["The backup has no secret key. Links to shared reports need the old server's."]
    if key == current_key():
        return []

    file, remarks = settings.SEABOARD_DATA / secret_key.FILE_NAME, []
    if key != secret_key.read_key(settings.SEABOARD_DATA):
        if file.exists():
            aside = file.rename(f"{file}-until-{timezone.now():%Y-%m-%d-%H%M%S}")
            remarks.append(f"The backup's secret key replaces this folder's, which is now {aside}.")
        secret_key.write_key(settings.SEABOARD_DATA, key)

    if settings.SEABOARD_SECRET_KEY:
        remarks.append(
            "SEABOARD_SECRET_KEY is not the backup's key. Links to shared reports will open "
            f"only if you set it to the one in {file}."
        )
    return remarks
