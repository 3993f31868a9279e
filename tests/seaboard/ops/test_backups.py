"""Backing up and restoring, within a kind of database and between the two."""

import re
import resource
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests.seaboard.ops.helpers import Browser, error_of, printed, seaboard, sqlite
from tests.seaboard.ops.installation import saved_database
from tests.support.client import Duel, Seat, until
from tests.support.server import MANAGE, Server, environment

slow = pytest.mark.slow


def rows(file):
    with sqlite(file) as database:
        names = database.execute("SELECT name FROM sqlite_master WHERE name GLOB 'tables_*'")
        tables = [name for (name,) in names if name.count("_") == 1]
        return {name: dictionaries(database, name) for name in tables}


def dictionaries(database, table):
    cursor = database.execute(f"SELECT * FROM {table}")
    columns = [column[0] for column in cursor.description]
    return sorted(repr(sorted(zip(columns, row, strict=True))) for row in cursor)


def empty_database(request, kind):
    """Return the settings for an empty database."""
    if kind == "sqlite":
        return {}
    return {"DATABASE_URL": request.getfixturevalue("postgres").new_database()}


@pytest.fixture
def old_backup(tmp_path):
    return saved_database("duel", tmp_path / "old.sqlite3")


@pytest.fixture
def old_data(tmp_path, old_backup):
    (tmp_path / "data").mkdir()
    shutil.copy(old_backup, tmp_path / "data/seaboard.sqlite3")
    return tmp_path / "data"


@pytest.mark.parametrize(
    "target", ["sqlite", pytest.param("postgres", marks=slow)], ids="to-{}".format
)
def test_a_restored_server_has_every_key_and_plays_on(request, either_server, tmp_path, target):
    old, file, settings = either_server, tmp_path / "backup", empty_database(request, target)
    duel, browser = Duel(old), Browser(old.port)
    duel.ann.answer(plots={"shannon": "L1R1"})
    duel.bob.answer()
    duel.bob.do("say", id="once", text="Ahoy")
    browser.submit(f"/seat/{duel.ann.token}")
    ended = Duel(old)
    ended.gm.do("end_scene")
    report = re.search(r"/report/\w+/\d+/[\w-]+", ended.gm.page("/report")[1])[0]

    printed(seaboard(old.data, "backup", file, **old.settings))
    assert file.stat().st_mode & 0o777 == 0o600
    assert list(tmp_path.iterdir()) == [file]
    printed(seaboard(tmp_path / "new", "restore", file, **settings))

    with Server(tmp_path / "new", **settings) as new:
        gm = Seat(new, duel.gm.table, duel.gm.token, duel.gm.invites)
        bob = Seat(new, duel.gm.table, duel.bob.token)
        bob.do("say", id="once", text="Ahoy")
        assert (gm.state(), bob.state()) == (duel.gm.state(), duel.bob.state())

        browser.port = new.port
        assert browser.open(f"/t/{gm.table}").status == 200
        assert browser.open(report).status == 200
        gm.invite("Cy")
        gm.do("rewind", turn=1)
        bob.answer()
        Duel(new)
        assert new.errors == ""


@slow
def test_a_backup_during_play_is_of_one_moment(either_server, tmp_path):
    server, file = either_server, tmp_path / "backup"
    ann = Duel(server).ann
    ann.do("say", id="first", text="Ahoy")

    with ThreadPoolExecutor() as pool:
        run = pool.submit(seaboard, server.data, "backup", file, **server.settings)
        while not run.done():
            ann.do("say", text="Ahoy")
    printed(run.result())

    newest = "(SELECT max(version) FROM tables_{} WHERE table_id = t.id)".format
    query = (
        f"SELECT version, {newest('storedcommand')}, {newest('logentry')} "
        f"FROM tables_storedtable t WHERE id = '{ann.table}'"
    )
    with sqlite(file) as backup:
        (versions,) = backup.execute(query)
    assert len(set(versions)) == 1
    assert 10 < versions[0] < server.query(query)[0][0]


@slow
def test_an_old_schema_with_nuls_goes_to_postgres_and_back_unchanged(
    tmp_path, old_backup, postgres
):
    with sqlite(old_backup) as database:
        database.execute("UPDATE tables_storedscene SET title = ?", ["a\0b"])
    untouched, url = old_backup.read_bytes(), postgres.new_database()

    said = printed(seaboard(tmp_path / "pg", "restore", old_backup, DATABASE_URL=url))
    printed(seaboard(tmp_path / "pg", "backup", tmp_path / "again", DATABASE_URL=url))
    printed(seaboard(tmp_path / "lite", "restore", old_backup))

    assert "no secret key" in said
    assert old_backup.read_bytes() == untouched
    back = rows(tmp_path / "again")
    assert back == rows(tmp_path / "lite/seaboard.sqlite3")
    assert list(map(len, back.values())) == [len(rows(old_backup).get(name, ())) for name in back]
    assert "a␀b" in back["tables_storedscene"][0]


@slow
def test_a_backup_does_not_upgrade_postgres(tmp_path, postgres):
    url = postgres.new_database()
    printed(seaboard(tmp_path, "migrate", "tables", "0002", DATABASE_URL=url))
    printed(seaboard(tmp_path, "backup", tmp_path / "backup", DATABASE_URL=url))

    for database in (psycopg.connect(url), sqlite(tmp_path / "backup")):
        with database as opened:
            assert opened.execute("SELECT count(*) FROM django_migrations").fetchone() == (2,)


@slow
def test_nothing_is_overwritten(old_data, old_backup):
    before = old_backup.read_bytes(), rows(old_data / "seaboard.sqlite3")

    assert "already exists" in error_of(seaboard(old_data, "backup", old_backup))
    assert "already tables" in error_of(seaboard(old_data, "restore", old_backup))
    assert (old_backup.read_bytes(), rows(old_data / "seaboard.sqlite3")) == before


@slow
def test_a_restore_over_damaged_tables_does_not_claim_to_have_mended_them(tmp_path, old_backup):
    data = tmp_path / "data"
    printed(seaboard(data, "restore", old_backup))
    execute(data / "seaboard.sqlite3", "UPDATE tables_storedscene SET state = '{broken'")

    assert "already tables" in error_of(seaboard(data, "restore", old_backup))


@slow
def test_a_database_from_a_newer_seaboard_is_left_alone(old_data):
    file = old_data / "seaboard.sqlite3"
    execute(file, "INSERT INTO django_migrations VALUES (NULL, 'tables', '9999_later', 0)")
    before = rows(file)

    assert "newer Seaboard" in error_of(seaboard(old_data, "prune", "--days", "1"))
    assert "newer Seaboard" in error_of(seaboard(old_data, "serve", "--port", "0"))
    assert rows(file) == before


@slow
def test_a_mistyped_place_is_named_and_not_made(tmp_path, old_data):
    assert "stored nothing" in error_of(seaboard(tmp_path / "typo", "backup", tmp_path / "b"))
    assert "no folder" in error_of(seaboard(old_data, "backup", tmp_path / "typo/b"))
    assert not (tmp_path / "typo").exists()


def execute(file, statement):
    with sqlite(file) as database:
        database.execute(statement)


@slow
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.unlink(), "no file"),
        (lambda file: file.write_text(""), "nothing of Seaboard's"),
        (lambda file: file.write_text('{"seaboard": "table"}' * 99), "not a database"),
        (lambda file: file.write_bytes(file.read_bytes()[:50_000]), "malformed"),
        (lambda file: execute(file, "UPDATE django_migrations SET name = id"), "newer Seaboard"),
        (lambda file: execute(file, "UPDATE tables_invite SET table_id = 'x'"), "foreign key"),
    ],
)
def test_a_bad_backup_is_named_and_leaves_the_way_clear(tmp_path, old_backup, spoil, cause):
    good = shutil.copy(old_backup, tmp_path / "good")
    spoil(old_backup)

    assert cause in error_of(seaboard(tmp_path / "new", "restore", old_backup))
    assert "Restored 1 table" in printed(seaboard(tmp_path / "new", "restore", good))


@slow
def test_a_restore_that_postgres_refuses_stores_nothing(tmp_path, old_backup, postgres):
    url = postgres.new_database()
    execute(old_backup, f"UPDATE tables_storedseat SET name = '{'n' * 41}'")

    assert "too long" in error_of(seaboard(tmp_path, "restore", old_backup, DATABASE_URL=url))
    with psycopg.connect(url) as database:
        assert database.execute("SELECT * FROM tables_storedtable").fetchall() == []


@slow
@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables_storedtable SET room = '{' || char(0)",
        "UPDATE tables_logentry SET body = '{' || char(0) WHERE position = 2",
    ],
    ids=["room", "log"],
)
def test_a_damaged_table_stops_no_upgrade_or_restore(tmp_path, postgres, damage):
    file, url = saved_database("granted", tmp_path / "old"), postgres.new_database()
    execute(file, damage)

    assert "Restored 1 table" in printed(seaboard(tmp_path, "restore", file, DATABASE_URL=url))
    if "logentry" in damage:
        with psycopg.connect(url) as database:
            public = database.execute(
                "SELECT body FROM tables_logentry WHERE audience = 'spectators'"
            )
            assert not re.search('"granted"|"secret_to"', str(public.fetchall()))


@slow
def test_a_key_that_is_not_ascii_is_restored(tmp_path, old_data):
    printed(seaboard(old_data, "backup", tmp_path / "backup", SEABOARD_SECRET_KEY="Åland"))
    printed(seaboard(tmp_path / "new", "restore", tmp_path / "backup"))

    assert (tmp_path / "new/secret-key").read_text("utf-8") == "Åland"


@slow
def test_a_key_that_differs_is_kept_and_named(tmp_path, old_data):
    file, new = tmp_path / "backup", tmp_path / "new"
    new.mkdir()
    (new / "secret-key").write_text("the folder's")
    printed(seaboard(old_data, "backup", file, SEABOARD_SECRET_KEY="$the backup's"))
    said = printed(seaboard(new, "restore", file, SEABOARD_SECRET_KEY="a third"))

    assert "SEABOARD_SECRET_KEY is not the backup's key" in said
    keys = sorted(new.glob("secret-key*"))
    assert [key.read_text() for key in keys] == ["$the backup's", "the folder's"]
    assert keys[0].stat().st_mode & 0o777 == 0o600


@slow
def test_a_disk_that_fills_leaves_no_file(either_server, tmp_path):
    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (60_000, 60_000))

    run = subprocess.run(
        [*MANAGE, "backup", tmp_path / "backup", "--data", either_server.data],
        env=environment(**either_server.settings),
        preexec_fn=small_disk,
        capture_output=True,
        text=True,
    )

    assert "Cannot back up to" in error_of(run)
    assert list(tmp_path.iterdir()) == []


@slow
def test_a_backup_that_is_stopped_leaves_no_file(tmp_path, old_backup, postgres):
    url, out = postgres.new_database(), tmp_path / "out"
    out.mkdir()
    printed(seaboard(tmp_path, "restore", old_backup, DATABASE_URL=url))

    with psycopg.connect(url) as holder:
        holder.execute("LOCK TABLE tables_logentry")
        process = subprocess.Popen(
            [*MANAGE, "backup", out / "backup", "--data", tmp_path],
            env=environment(DATABASE_URL=url),
            stderr=subprocess.PIPE,
            text=True,
        )
        until(lambda: holder.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchall())
        assert not (out / "backup").exists()
        process.terminate()
        assert "Stopped before" in process.communicate(timeout=30)[1]
    assert list(out.iterdir()) == []
