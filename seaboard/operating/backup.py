"""A backup is one SQLite file, whichever database it was taken from."""

import os
from contextlib import ExitStack
from pathlib import Path

from django.core.management import CommandError
from django.db import connection, transaction

from seaboard import drafts
from seaboard.operating import copying, key_in_backup
from seaboard.operating.place import place_of_tables, require_database
from seaboard.tables.models import StoredTable


def back_up(file: Path, secret_key: str | None) -> int:
    """Write a new backup, and return its number of tables. The database is only read."""
    drafts.clear_abandoned(file.parent)  # A killed run may have finished its file.
    if os.path.lexists(file):
        raise CommandError(f"{file} already exists. Give the backup a new file's name.")
    if not file.parent.is_dir():
        raise CommandError(f"There is no folder {file.parent}.")
    require_database()

    with ExitStack() as stack:
        try:
            draft = stack.enter_context(drafts.new_draft(file.parent))
        except OSError as error:
            raise CommandError(f"Cannot write in {file.parent}: {error.strerror}.") from error

        write_backup(draft, secret_key)
        with copying.opened(draft) as copy:
            tables = StoredTable.objects.using(copy.alias).count()
        drafts.publish(draft, file)
    return tables


def write_backup(draft: Path, secret_key: str | None) -> None:
    """Fill an empty file with the database as of one moment, and the secret key."""
    _take_snapshot(draft)
    with copying.opened(draft) as copy:
        key_in_backup.write(copy, secret_key)


def _take_snapshot(draft: Path) -> None:
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("VACUUM INTO %s", [str(draft)])
        return

    with transaction.atomic(), copying.opened(draft) as copy:
        with connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        schema = copying.applied_migrations(connection, place_of_tables())[-1]
        models = copying.migrate(copy, schema)
        with transaction.atomic(copy.alias):
            copying.copy_rows(models, connection, copy)
