"""A data folder with a database of either kind, which a test can age, look into and put back."""

import shutil
from contextlib import closing

import psycopg

from tests.seaboard.ops.helpers import sqlite
from tests.seaboard.ops.killing import Killer
from tests.support.client import Seat
from tests.support.server import ROOT, Server

SAVED = ROOT / "tests/seaboard/tables/saved"

_SCHEMA = """
    SELECT table_name || '.' || column_name FROM information_schema.columns
    WHERE table_schema = 'public'
    UNION SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'
    UNION SELECT conname FROM pg_constraint WHERE connamespace = 'public'::regnamespace
"""

# An upgrade writes these rows, and PostgreSQL does not give back the ids of one that is killed.
_LASTING_COLUMNS = {
    "django_migrations": "name",
    "tables_logentry": "table_id, version, audience, position, body",
}


def saved_database(name, file):
    """Write one of the saved samples to a SQLite file, and return its path."""
    with sqlite(file) as database:
        database.executescript((SAVED / f"format-1-{name}.sql").read_text("utf-8"))
    return file


class Installation(Killer):
    """A data folder with its database, which is SQLite unless it is given a `Postgres`."""

    def __init__(self, folder, postgres=None):
        self.data, self._kept, self._postgres = folder / "data", folder / "kept", postgres
        self._url = postgres and postgres.new_database()
        self.settings = {"DATABASE_URL": self._url} if postgres else {}
        self.data.mkdir()
        super().__init__(self.data, **self.settings)

    def load_the_sample(self):
        """Fill the database, at the oldest schema, with a table whose rows an upgrade rewrites."""
        if self._postgres:
            file = saved_database("granted", self.data.parent / "sample")
            self.finish("migrate", "tables", "0006")
            with sqlite(file) as sample, psycopg.connect(self._url) as database:
                for table in set(self._tables(database)) - {"django_migrations"}:
                    _copy_table(table, sample, database)
        else:
            saved_database("granted", self.data / "seaboard.sqlite3")
        self.finish("migrate", "tables", "0001")

    def keep(self):
        """Remember the folder and the database, for `put_back`."""
        shutil.copytree(self.data, self._kept)
        if self._postgres:
            name = self._url.rpartition("/")[2]
            self._postgres.run(f"CREATE DATABASE {name}_kept TEMPLATE {name}")
        self._kept_contents = self.contents()

    def put_back(self):
        if self._postgres and self.contents() != self._kept_contents:
            name = self._url.rpartition("/")[2]
            self._postgres.run(
                f"DROP DATABASE {name} (FORCE)", f"CREATE DATABASE {name} TEMPLATE {name}_kept"
            )
        shutil.rmtree(self.data)
        shutil.copytree(self._kept, self.data)

    def contents(self):
        """Return the schema and the rows, leaving SQLite's files as a kill left them."""
        if self._postgres:
            with closing(psycopg.connect(self._url, autocommit=True)) as database:
                return self._read(database, _SCHEMA)

        copy = self.data.parent / "looked-at"
        copy.mkdir()
        for file in self.data.glob("seaboard.sqlite3*"):
            shutil.copy(file, copy)
        contents = self.contents_of(copy / "seaboard.sqlite3")
        shutil.rmtree(copy)
        return contents

    def contents_of(self, file):
        """Return the schema and the rows of a SQLite file, less a backup's secret key."""
        with sqlite(file) as database:
            assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            return self._read(
                database, "SELECT sql FROM sqlite_master WHERE name != 'seaboard_backup'"
            )

    def assert_that_it_serves_the_sample(self):
        with Server(self.data, **self.settings) as server:
            keys = server.query("SELECT table_id, token FROM tables_storedseat ORDER BY number")
            gm, *_, sam = (Seat(server, *key) for key in keys)
            gm.do("say", id="not in the sample", text="Still here")
            said = [entry["text"] for entry in sam.state()["log"] if entry["kind"] == "say"]
            assert said == ["Ahoy", "Still here"], said
            assert not server.errors, server.errors

    def _read(self, database, schema):
        contents = {"schema": sorted(map(repr, database.execute(schema)))}
        for table in self._tables(database):
            columns = _LASTING_COLUMNS.get(table, "*")
            contents[table] = sorted(map(repr, database.execute(f"SELECT {columns} FROM {table}")))
        return contents

    def _tables(self, database):
        query = "SELECT name FROM sqlite_master WHERE type = 'table'"
        if isinstance(database, psycopg.Connection):
            query = "SELECT tablename FROM pg_tables"
        names = database.execute(query).fetchall()
        return [name for (name,) in names if name.startswith(("tables_", "django_"))]


def _copy_table(table, sample, database):
    rows = sample.execute(f"SELECT * FROM {table}")
    columns = ", ".join(f'"{column[0]}"' for column in rows.description)
    with database.cursor().copy(f"COPY {table} ({columns}) FROM STDIN") as copy:
        for row in rows:
            copy.write_row(row)
    if table not in ("tables_storedtable", "tables_invite"):
        database.execute(f"SELECT setval('{table}_id_seq', max(id)) FROM {table}")
