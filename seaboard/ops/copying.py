"""Migrates a database, and copies every row from one to another, whichever kind each is."""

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

from seaboard.tables.storage.saving import storable_text

Migration = tuple[str, str]

_ALIAS = "file"
_ROWS_AT_ONCE = 200  # A row can hold a whole game's state.
_FIRST_ALWAYS_RECORDED = "0009"
"""Before this migration, a kill could leave one committed but not recorded as applied."""


@contextmanager
def open_sqlite(file: Path) -> Iterator[Database]:
    """Open a draft file as a second Django database, for the length of the block.

    It needs no journal or syncing, since it is flushed when it gets its name.
    """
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
    """Return a database's migrations in order. `name` is what a refusal calls the database."""
    if not (applied := _known_migrations(MigrationLoader(database), name)):
        raise CommandError(f"{name} holds nothing of Seaboard's.")
    return applied


def is_out_of_date(database: Database, name: str) -> bool:
    """Return whether a database needs upgrading. One from a newer Seaboard is refused."""
    loader = MigrationLoader(database)
    return len(_known_migrations(loader, name)) < len(loader.graph.nodes)


def _known_migrations(loader: MigrationLoader, name: str) -> list[Migration]:
    """Return the applied migrations in order, or fail if any is from a newer Seaboard."""
    applied = sorted(key for key in loader.applied_migrations if key[0] in loader.migrated_apps)
    if not set(applied) <= set(loader.graph.nodes):
        raise CommandError(f"{name} was written by a newer Seaboard. Upgrade this one first.")
    return applied


def migrate(database: Database, as_far_as: Migration | None = None) -> list[type[Model]]:
    """Migrate a database as far as a migration, or else the latest, and return its models."""

    def check_keys(stage: str, *_: object) -> None:
        # PostgreSQL will not alter a table while checks of its foreign keys are pending.
        if stage == "apply_success" and database.vendor == "postgresql":
            database.check_constraints()

    executor = MigrationExecutor(database, check_keys)
    targets = [as_far_as] if as_far_as else executor.loader.graph.leaf_nodes()
    plan = executor.migration_plan(targets)
    if plan and plan[0][0].name < _FIRST_ALWAYS_RECORDED:
        # Django then only records it, if its tables and columns exist.
        plan[0][0].initial = True  # type: ignore[misc]
    return list(executor.migrate(targets, plan, fake_initial=True).apps.get_models())


def copy_rows(models: list[type[Model]], source: Database, target: Database) -> None:
    """Copy every row. Call it in a transaction of the target's, which checks the foreign keys."""
    for model in models:
        rows = _rows_of(model, source)
        while batch := list(islice(rows, _ROWS_AT_ONCE)):
            model._default_manager.using(target.alias).bulk_create(batch)


def checksum(models: list[type[Model]], database: Database) -> int:
    """Return a hash of every row. Within one process, it is equal for equal databases."""
    return sum(
        hash(tuple(field.value_from_object(row) for field in model._meta.concrete_fields))
        for model in models
        for row in _rows_of(model, database)
    )


def _rows_of(model: type[Model], database: Database) -> Iterator[Model]:
    """Return an iterator over a model's rows, in a form that either database can store."""
    return map(_without_nuls, model._default_manager.using(database.alias).iterator(_ROWS_AT_ONCE))


def _without_nuls(row: Model) -> Model:
    """Replace the NULs that PostgreSQL refuses, which an old title or damaged text may hold."""
    for name, value in vars(row).items():
        if isinstance(value, str):
            setattr(row, name, storable_text(value))
    return row
