"""An upgrade, a backup and a restore are each killed at every step."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.seaboard.ops.helpers import sqlite
from tests.seaboard.ops.installation import Installation, saved_database
from tests.seaboard.ops.killing import START, Killer
from tests.support.server import ROOT, environment

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="open files are found by way of /proc"),
]

KEY = "the backup's key"


@pytest.fixture(params=["sqlite", "postgres"])
def site(request, tmp_path):
    postgres = request.getfixturevalue("postgres") if request.param == "postgres" else None
    with Installation(tmp_path, postgres) as installation:
        yield installation


@pytest.fixture(params=["quick", pytest.param("soak", marks=pytest.mark.soak)])
def is_soak(request):
    return request.param == "soak"


@pytest.fixture
def draft_stride(is_soak):
    return 1 if is_soak else 25


@pytest.fixture
def is_worth_running_again(is_soak):
    """Return a test of whether to run again after a kill: in a soak, or if it left a new state."""
    seen = set()

    def is_worth_it(*state):
        is_new = repr(state) not in seen
        seen.add(repr(state))
        return is_new or is_soak

    return is_worth_it


@pytest.fixture(scope="module")
def backup(tmp_path_factory):
    data = tmp_path_factory.mktemp("backed-up")
    saved_database("duel", data / "seaboard.sqlite3")
    with Killer(data, SEABOARD_SECRET_KEY=KEY) as killer:
        killer.finish(START)
        killer.finish("backup", data / "backup")
    return data / "backup"


def files_in(folder):
    """Return each name, less its date or random part, and whether the file holds anything."""
    return sorted(
        (
            re.sub(r"[\d-]{17}|(?<=unfinished-)\w+", "*", str(path.relative_to(folder))),
            path.is_file() and path.stat().st_size > 0,
        )
        for path in folder.rglob("*")
    )


def hidden_in(folder):
    return list(folder.rglob(".*"))


def age(folder):
    """Let time pass for the hidden folders that hold no data, which are given a minute's grace."""
    for hidden in hidden_in(folder):
        if not any(file.stat().st_size for file in hidden.iterdir()):
            os.utime(hidden, (0, 0))


@pytest.mark.parametrize("is_old", [False, True], ids=["first", "old"])
def test_an_upgrade_is_all_or_nothing(site, is_old, is_worth_running_again):
    if is_old:
        site.load_the_sample()
    site.keep()
    before, steps, after = site.contents(), site.finish(START).steps, site.contents()
    site.put_back()

    kills = 0
    for run in site.kills(START):
        left, kills = site.contents(), kills + 1
        assert left in (before, after), run.steps[-1]
        assert all(site.contents_of(copy) == before for copy in site.data.glob("backups/2*"))

        if is_worth_running_again(left, files_in(site.data)):
            age(site.data)
            site.finish(START)
            assert (site.contents(), hidden_in(site.data)) == (after, []), run.steps[-1]
            assert len((site.data / "secret-key").read_text()) == 50
            assert any(site.data.glob("backups/2*")) == (is_old and not site.settings)
        site.put_back()

    assert kills == len(steps) > 30
    if is_old:
        site.assert_that_it_serves_the_sample()


def test_a_migration_that_was_committed_but_not_recorded_is_taken_up(site):
    """Django's own `migrate` leaves that behind when it is killed, as Seaboard's start once did."""
    site.keep()
    steps = site.finish("migrate", "tables", "0008").steps
    records = [n for n, step in enumerate(steps) if 'INTO "django_migrations"' in step]
    site.finish(START)
    after = site.contents()

    assert len(records) == 8
    for record in records:
        site.put_back()
        assert site.run("migrate", "tables", "0008", kill_at=record).was_killed
        site.finish(START)
        assert site.contents() == after


def test_an_upgrade_that_freezes_on_postgres_gives_way_to_the_next(postgres, tmp_path):
    script = (
        "import os, signal, django; django.setup(); from seaboard.ops import upgrade; "
        "upgrade._IDLE_TIMEOUT = '1s'; "
        "upgrade._is_out_of_date = lambda: os.kill(os.getpid(), signal.SIGSTOP); "
        "upgrade.upgrade_database()"
    )
    with Installation(tmp_path, postgres) as site:
        env = environment(DJANGO_SETTINGS_MODULE="seaboard.settings", **site.settings)
        with subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, env=env) as frozen:
            try:
                assert os.WIFSTOPPED(os.waitpid(frozen.pid, os.WUNTRACED)[1])
                site.finish(START)
            finally:
                frozen.kill()


def test_a_killed_backup_is_whole_or_absent_and_the_next_clears_up(
    site, backup, tmp_path, is_worth_running_again, draft_stride
):
    out = tmp_path / "out"
    out.mkdir()
    site.finish("restore", backup)
    whole, drafts = site.contents_of(backup), 0

    for run in site.kills("backup", out / "monday", draft_stride=draft_stride):
        if (out / "monday").exists():
            assert site.contents_of(out / "monday")["tables_logentry"] == whole["tables_logentry"]
            with sqlite(out / "monday") as written:
                assert written.execute("SELECT * FROM seaboard_backup").fetchall() == [(KEY,)]

        drafts += bool(hidden_in(out))
        if is_worth_running_again(files_in(out)):
            age(out)
            site.finish("backup", out / "tuesday")
            assert hidden_in(out) == [], run.steps[-1]
        shutil.rmtree(out)
        out.mkdir()
    assert drafts > 5


def test_a_killed_restore_is_finished_by_the_next(
    site, backup, is_worth_running_again, draft_stride
):
    """The database has its schema already, since the other test kills the making of that."""
    site.finish(START)
    site.keep()
    key = site.data / "secret-key"
    before, old_key = site.contents(), key.read_text()
    site.finish("restore", backup)
    after = site.contents()
    site.put_back()

    outcomes = set()
    for run in site.kills("restore", backup, draft_stride=draft_stride):
        left = site.contents()
        outcomes.add(left == after)
        assert left == before or (left, key.read_text()) == (after, KEY), run.steps[-1]

        if is_worth_running_again(left, files_in(site.data)):
            age(site.data)
            site.finish("restore", backup)
            assert (site.contents(), hidden_in(site.data)) == (after, []), run.steps[-1]
            keys = [key, *site.data.glob("secret-key-until-*")]
            assert [each.read_text() for each in keys] == [KEY, old_key]
        site.put_back()

    assert outcomes == {False, True}
    site.assert_that_it_serves_the_sample()


def test_no_open_file_is_renamed_or_removed_which_windows_would_refuse(site, tmp_path):
    site.load_the_sample()
    site.finish(START, as_windows=True)
    site.finish("backup", tmp_path / "backup", as_windows=True)
    with Killer(tmp_path / "new") as new:
        new.finish("restore", tmp_path / "backup", as_windows=True)

    assert hidden_in(tmp_path) == []
