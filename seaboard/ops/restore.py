"""Puts a backup into a database of either kind."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.models import Model

from seaboard import atomic_files
from seaboard.library.file_kinds import FileKind, wrong_kind_message
from seaboard.library.files import read_bytes
from seaboard.ops import backup, copying
from seaboard.ops.data_folder import describe_database
from seaboard.ops.upgrade import upgrade_database
from seaboard.tables.models import StoredTable


def restore(file: Path) -> tuple[int, list[str]]:
    """Store all of a backup or none, and return its number of tables and remarks on its key.

    It may be run again after a kill, even one that came after its commit.
    """
    with _working_copy(file) as copy:
        key = backup.read_backup_key(copy)
        models = copying.migrate(copy)
        tables = _count_tables(copy)
        if tables and tables == _count_tables(connection) and _is_restored(models, copy):
            return tables, backup.adopt_key(key)

        _require_no_tables()
        upgrade_database()
        with transaction.atomic():
            _lock_tables()
            _require_no_tables()
            copying.copy_rows(models, copy, connection)
            connection.check_constraints()
            _reset_sequences(models)
            # The key goes in before the commit, so that the tables are never there without it.
            return tables, backup.adopt_key(key)


@contextmanager
def _working_copy(file: Path) -> Iterator[Database]:
    """Open a copy of a backup that may be upgraded. The file itself is only read."""
    if not file.is_file():
        raise CommandError(f"There is no file {file}.")

    # It goes in the data folder, because the system's temporary folder may be held in memory.
    with atomic_files.new_draft(settings.SEABOARD_DATA) as draft:
        _copy_file(file, draft)
        with copying.open_sqlite(draft) as copy:
            copying.applied_migrations(copy, str(file))
            yield copy


def _is_restored(models: list[type[Model]], copy: Database) -> bool:
    """Return whether the database holds the copy's rows and no others, as after a restore."""
    if copying.is_out_of_date(connection, describe_database()):
        return False
    return copying.checksum(models, connection) == copying.checksum(models, copy)


def _count_tables(database: Database) -> int:
    """Return how many game tables a database holds, which is 0 if it has no schema yet."""
    if StoredTable._meta.db_table not in database.introspection.table_names():
        return 0
    return StoredTable.objects.using(database.alias).count()


def _require_no_tables() -> None:
    """Fail if the database already holds any game table."""
    if _count_tables(connection):
        raise CommandError(
            f"There are already tables in {describe_database()}, and nothing was changed. "
            "Restore into a new --data folder, or an empty database."
        )


def _copy_file(file: Path, draft: Path) -> None:
    """Copy a backup to a draft, or fail if it is damaged or is not a backup.

    SQLite reads every row to make the copy, and so finds any damage.
    """
    try:
        with closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True)) as source:
            # Read it first, since an error from VACUUM would name the draft and not this file.
            source.execute("SELECT 1 FROM sqlite_master")
            source.execute("VACUUM INTO ?", [str(draft)])
    except sqlite3.Error as error:
        cause = wrong_kind_message(read_bytes(file), FileKind.BACKUP) or f"{error}."
        raise CommandError(f"Cannot read {file} as a backup: {cause}") from error


def _lock_tables() -> None:
    """Stop other processes from creating tables until the transaction ends.

    On SQLite, the transaction does that by itself.
    """
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(f"LOCK TABLE {StoredTable._meta.db_table} IN EXCLUSIVE MODE")


def _reset_sequences(models: list[type[Model]]) -> None:
    """Set each id sequence to follow the rows that have been copied in."""
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
