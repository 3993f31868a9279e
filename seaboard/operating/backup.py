"""A backup is one SQLite file, whichever database it was taken from."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from django.core.management import CommandError
from django.db import connection, transaction

from seaboard.operating import copying, key_in_backup
from seaboard.operating.place import place_of_tables, require_database
from seaboard.tables.models import StoredTable


def back_up(file: Path, secret_key: str | None) -> int:
    """The number of tables written. The database is only read, and is not upgraded."""
    _require_free(file)
    if not file.parent.is_dir():
        raise CommandError(f"There is no folder {file.parent}.")
    require_database()

    with _workshop(file.parent) as folder:
        draft = Path(folder) / "draft"
        draft.touch(mode=0o600)
        _take_snapshot(draft)
        with copying.opened(draft) as copy:
            key_in_backup.write(copy, secret_key)
            tables = StoredTable.objects.using(copy.alias).count()
        _publish(draft, file)
    return tables


def _workshop(folder: Path) -> TemporaryDirectory[str]:
    """Beside the backup, so that the finished file takes its name in one step."""
    try:
        return TemporaryDirectory(prefix=".seaboard-unfinished-", dir=folder)
    except OSError as error:
        raise CommandError(f"Cannot write in {folder}: {error.strerror}.") from error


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


def _publish(draft: Path, file: Path) -> None:
    with draft.open("r+b") as written:
        os.fsync(written.fileno())
    try:
        os.link(draft, file)  # Unlike a rename, it cannot replace a file that has just appeared.
    except OSError:
        _require_free(file)
        draft.rename(file)  # A memory stick's FAT has no links.


def _require_free(file: Path) -> None:
    if os.path.lexists(file):
        raise CommandError(f"{file} already exists. Give the backup a new file's name.")
