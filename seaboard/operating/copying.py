"""Copying every row from one database to another, whichever kind each is."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from django.core.management import CommandError
from django.db import connections
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

Migration = tuple[str, str]

_ALIAS = "file"
_ROWS_AT_ONCE = 200  # A row can hold a whole game's state.


@contextmanager
def opened(file: Path) -> Iterator[Database]:
    """A working copy in SQLite. It is thrown away after a failure, so it needs no journal."""
    described = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": file,
        "OPTIONS": {"init_command": "PRAGMA journal_mode=MEMORY; PRAGMA synchronous=OFF"},
    }
    connections.settings[_ALIAS] = connections.configure_settings({"default": described})["default"]
    try:
        yield connections[_ALIAS]
    finally:
        connections[_ALIAS].close()
        del connections[_ALIAS], connections.settings[_ALIAS]


def applied_migrations(database: Database, name: str) -> list[Migration]:
    """In order. `name` is what a refusal calls the database."""
    loader = MigrationLoader(database)
    applied = sorted(key for key in loader.applied_migrations if key[0] in loader.migrated_apps)
    if not applied:
        raise CommandError(f"{name} holds nothing of Seaboard's.")
    if not set(applied) <= set(loader.graph.nodes):
        raise CommandError(f"{name} was written by a newer Seaboard. Upgrade this one first.")
    return applied


def migrate(database: Database, as_far_as: Migration | None = None) -> list[type[Model]]:
    """Bring it to a schema, the latest unless told, and give that schema's models."""
    executor = MigrationExecutor(database)
    targets = [as_far_as] if as_far_as else executor.loader.graph.leaf_nodes()
    return list(executor.migrate(targets).apps.get_models())


def copy_rows(models: list[type[Model]], source: Database, target: Database) -> None:
    """Call it in a transaction of the target's, at whose end the foreign keys are checked."""
    for model in models:
        rows = model._default_manager.using(source.alias).iterator(_ROWS_AT_ONCE)
        while batch := list(islice(rows, _ROWS_AT_ONCE)):
            model._default_manager.using(target.alias).bulk_create(batch)
