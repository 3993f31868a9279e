"""Brings the database up to date in one transaction, so that a kill leaves it old or new."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from django.core.management import CommandError
from django.db import connection, transaction
from filelock import FileLock

from seaboard import atomic_files
from seaboard.ops import backup, copying
from seaboard.ops.data_folder import COPY_NAME, backups_folder, describe_database, sqlite_file
from seaboard.tables.storage.db import execute

_UPGRADE_LOCK = int.from_bytes(b"upgrades")
_IDLE_TIMEOUT = "60s"
"""After this, PostgreSQL frees the lock of a process that has frozen or lost its network."""


def upgrade_database() -> None:
    """Make or upgrade the schema, waiting for any other process that is doing so."""
    if connection.vendor == "sqlite":
        _upgrade_sqlite()
    else:
        _upgrade_postgres()


def _upgrade_postgres() -> None:
    """Upgrade under a lock that ends with the transaction.

    Behind a pooler, a lock that belonged to the session would outlive this process.
    """
    with transaction.atomic():
        execute("SET LOCAL idle_in_transaction_session_timeout = %s", _IDLE_TIMEOUT)
        execute("SELECT pg_advisory_xact_lock(%s)", _UPGRADE_LOCK)
        if _is_out_of_date():
            _migrate()


def _upgrade_sqlite() -> None:
    """Upgrade the file in place, keeping a backup of it from before.

    Upgrading a copy and renaming it would lose the writes of whoever has the file open.
    """
    with FileLock(f"{sqlite_file()}.lock", mode=atomic_files.PRIVATE):
        if not _is_out_of_date():
            return
        if not connection.introspection.table_names():
            with _sqlite_transaction():
                _migrate()
            return

        # The copy is named last, so that an upgrade which fails at every start fills no disk.
        folder = backups_folder()
        folder.mkdir(mode=0o700, exist_ok=True)
        with atomic_files.new_draft(folder) as draft:
            backup.write_backup(draft, backup.current_key())
            with _sqlite_transaction():
                _migrate()
                atomic_files.replace(draft, folder / datetime.now(UTC).strftime(COPY_NAME))


@contextmanager
def _sqlite_transaction() -> Iterator[None]:
    """Begin a transaction with foreign keys off, as SQLite needs to rebuild a table."""
    with connection.constraint_checks_disabled(), transaction.atomic():
        yield


def _is_out_of_date() -> bool:
    """Return whether the database lacks any migration."""
    return copying.is_out_of_date(connection, describe_database())


def _migrate() -> None:
    """Apply the missing migrations, or fail with one line that names the cause."""
    try:
        copying.migrate(connection)
    except Exception as error:
        cause = str(error).partition("\n")[0].removesuffix(".")
        raise CommandError(
            f"The database could not be upgraded: {cause}. It has been left as it was."
        ) from error
