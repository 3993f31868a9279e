"""The files that Seaboard keeps: who may read them, and how they are written and upgraded."""

import fcntl
import os
import resource
import subprocess
import sys

import pytest

from seaboard import atomic_files
from seaboard.config.environment import database_settings
from tests.seaboard.ops.helpers import error_of, printed, seaboard, sqlite
from tests.seaboard.ops.installation import saved_database
from tests.support.client import Duel
from tests.support.server import MANAGE, Server, environment

slow = pytest.mark.slow


@pytest.fixture(autouse=True)
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def open_to_others(folder):
    paths = [path for path in folder.rglob("*") if path.stat().st_mode & 0o077]
    return {path.name for path in paths} - {"stderr.txt"}


def migrations_in(file):
    with sqlite(file) as database:
        return database.execute("SELECT count(*) FROM django_migrations").fetchone()[0]


@pytest.mark.parametrize("is_named", [False, True], ids=["in the folder", "by DATABASE_URL"])
def test_new_files_are_private_in_a_folder_that_is_left_as_it_was(tmp_path, is_named):
    data = tmp_path / "data"
    settings = {"DATABASE_URL": f"sqlite:///{tmp_path}/seaboard.sqlite3"} if is_named else {}
    with Server(data, **settings) as server:
        Duel(server)
        assert any(tmp_path.rglob("seaboard.sqlite3-wal"))
        assert open_to_others(tmp_path) == {"data"}


def test_files_that_were_open_to_others_are_made_private(tmp_path):
    (tmp_path / "backups").mkdir()
    names = "secret-key secret-key.lock seaboard.sqlite3.lock backups/2026-01-02-030405.sqlite3"
    for name in [*names.split(), "notes.txt"]:
        (tmp_path / name).write_text("old")

    with sqlite(saved_database("duel", tmp_path / "seaboard.sqlite3")) as older_server:
        older_server.executescript("PRAGMA journal_mode=WAL; DELETE FROM tables_invite")
        assert {"seaboard.sqlite3-wal", "seaboard.sqlite3-shm"} < open_to_others(tmp_path)
        with Server(tmp_path):
            assert open_to_others(tmp_path) == {"notes.txt"}
    assert len(list(tmp_path.glob("backups/*"))) == 2


def test_a_backups_folder_of_the_users_own_is_left_as_it_was(tmp_path):
    (tmp_path / "backups").mkdir()
    (tmp_path / "backups/photos.zip").touch()
    saved_database("duel", tmp_path / "seaboard.sqlite3")

    with Server(tmp_path):
        assert open_to_others(tmp_path) == {"backups", "photos.zip"}


@slow
def test_a_restored_database_is_private(tmp_path):
    (tmp_path / "new").mkdir()
    printed(seaboard(tmp_path / "new", "restore", saved_database("duel", tmp_path / "backup")))

    assert open_to_others(tmp_path / "new") == set()


def test_an_upgrade_follows_a_link_and_loses_no_write_of_a_process_that_has_it_open(tmp_path):
    real, link = saved_database("duel", tmp_path / "real"), tmp_path / "seaboard.sqlite3"
    link.symlink_to(real)

    with sqlite(real) as older_server:
        older_server.execute("PRAGMA journal_mode=WAL")
        older_server.execute("UPDATE tables_storedseat SET name = 'Before' WHERE id = 1")
        with Server(tmp_path) as server:
            older_server.execute("UPDATE tables_storedseat SET name = 'After' WHERE id = 2")
            names = server.query("SELECT name FROM tables_storedseat WHERE id < 3 ORDER BY id")
            assert open_to_others(tmp_path) == set()

    assert names == [("Before",), ("After",)]
    assert link.is_symlink()
    assert migrations_in(real) > 1


@slow
def test_the_copy_from_before_an_upgrade_restores_with_the_secret_key(tmp_path):
    saved_database("duel", tmp_path / "seaboard.sqlite3")
    with Server(tmp_path):
        (copy,) = tmp_path.glob("backups/*")
    printed(seaboard(tmp_path / "new", "restore", copy))

    assert migrations_in(copy) == 1
    assert (tmp_path / "new/secret-key").read_text() == (tmp_path / "secret-key").read_text()


@slow
def test_a_disk_that_fills_leaves_no_half_of_a_secret_key(tmp_path):
    run = subprocess.run(
        [sys.executable, "-B", MANAGE[1], "serve", "--port", "0", "--data", tmp_path],
        env=environment(),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (3, 3)),
        capture_output=True,
        text=True,
        timeout=60,
    )

    assert "too large" in error_of(run)
    with Server(tmp_path):
        assert len((tmp_path / "secret-key").read_text()) == 50


@pytest.mark.parametrize("url", ["sqlite://", "sqlite://:memory:", "sqlite:///:memory:"])
def test_a_database_in_memory_is_refused(tmp_path, url):
    with pytest.raises(SystemExit, match="sqlite:////path/to/file"):
        database_settings(url, tmp_path)


@pytest.mark.parametrize("url", ["", "sqlite:////elsewhere"])
def test_sqlite_is_told_to_flush_the_drive_as_macos_needs(tmp_path, url):
    with sqlite(tmp_path / "database") as database:
        database.executescript(database_settings(url, tmp_path)["OPTIONS"]["init_command"])
        for pragma in ("fullfsync", "checkpoint_fullfsync"):
            assert database.execute(f"PRAGMA {pragma}").fetchone() == (1,)


@pytest.mark.parametrize("platform", ["linux", "darwin"])
@pytest.mark.parametrize("publish", ["replace", "publish"])
def test_a_file_is_flushed_before_it_is_named_and_its_folder_after(
    tmp_path, monkeypatch, platform, publish
):
    file, flushes = tmp_path / "file", []

    def flush(descriptor, how="fsync"):
        flushes.append((how, os.fstat(descriptor).st_ino, file.exists()))

    with atomic_files.new_draft(tmp_path) as draft, monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        patch.setattr(os, "fsync", flush)
        patch.setattr(fcntl, "fcntl", flush)
        patch.setattr(fcntl, "F_FULLFSYNC", "full", raising=False)
        getattr(atomic_files, publish)(draft, file)

    how = "full" if platform == "darwin" else "fsync"
    assert [flush[1:] for flush in flushes if flush[0] == how] == [
        (file.stat().st_ino, False),
        (tmp_path.stat().st_ino, True),
    ]


def test_a_draft_that_is_in_use_is_not_cleared_away(tmp_path):
    with atomic_files.new_draft(tmp_path) as draft:
        draft.write_text("in use")
        atomic_files.remove_abandoned(tmp_path)
        assert draft.read_text() == "in use"


def test_a_start_clears_away_the_hidden_copies_that_earlier_versions_left(tmp_path):
    for name in (".restoring-abcd1234", ".seaboard-unfinished-abcd1234", ".mine"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "draft").write_text("every token")
    (tmp_path / ".seaboard-unfinished-link").symlink_to(".mine")

    with Server(tmp_path):
        assert {path.name for path in tmp_path.glob(".*")} == {".mine", ".seaboard-unfinished-link"}
    assert [path.name for path in tmp_path.glob(".mine/*")] == ["draft"]


@pytest.mark.parametrize("name", [".restoring-photos", ".seaboard-unfinished-abcd1234"])
def test_a_folder_with_anything_but_a_draft_in_it_is_not_cleared_away(tmp_path, name):
    (tmp_path / name).mkdir()
    (tmp_path / name / "harbour.jpg").touch()

    atomic_files.remove_abandoned(tmp_path)

    assert [path.name for path in tmp_path.glob(".*/*")] == ["harbour.jpg"]
