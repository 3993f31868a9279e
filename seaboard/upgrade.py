"""Bringing the database up to date without risking what it holds."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from seaboard.tables.database import run

_UPGRADE_LOCK = int.from_bytes(b"seaboard")


def upgrade_database() -> None:
    with _one_process_at_a_time():
        _upgrade()


@contextmanager
def _one_process_at_a_time() -> Iterator[None]:
    if connection.vendor == "sqlite":
        with FileLock(f"{connection.settings_dict['NAME']}.lock"):
            yield
        return

    run("SELECT pg_advisory_lock(%s)", _UPGRADE_LOCK)
    try:
        yield
    finally:
        connection.close()  # Which lets the lock go, whatever state the connection is in.


def _upgrade() -> None:
    executor = MigrationExecutor(connection)
    if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        return

    backup = _back_up()
    try:
        call_command("migrate", interactive=False, verbosity=0)
    except Exception as error:
        if backup:
            connection.close()
            _copy(backup, connection.settings_dict["NAME"])
        outcome = f" It has been put back as it was, from {backup}." if backup else ""
        raise CommandError(f"The database could not be upgraded: {error}.{outcome}") from error


def _back_up() -> Path | None:
    if connection.vendor != "sqlite" or not connection.introspection.table_names():
        return None

    backup = settings.SEABOARD_DATA / "backups" / f"{datetime.now(UTC):%Y-%m-%d-%H%M%S}.sqlite3"
    backup.parent.mkdir(exist_ok=True)
    _copy(connection.settings_dict["NAME"], backup)
    return backup


def _copy(source: Path, target: Path) -> None:
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)
