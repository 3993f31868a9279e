"""Where `serve` listens, and what it says at the start."""

import re
import subprocess
import sys
from functools import partial
from http.client import HTTPConnection

import pytest

from tests.seaboard.ops.helpers import Browser, error_of, seaboard, startup_output
from tests.support.client import Seat
from tests.support.server import MANAGE, ROOT, Server, environment
from tests.support.services import free_port, listens

pytestmark = pytest.mark.slow


def to_address(address, _, port, **options):
    return HTTPConnection(address, port, **options)


@pytest.mark.skipif(sys.platform != "linux", reason="it needs a second loopback address")
def test_bind_listens_there_alone_and_lets_in_no_other_name(tmp_path):
    command = [*MANAGE, "serve", "--port", "0", "--bind", "127.0.0.2", "--data", tmp_path]
    with subprocess.Popen(command, env=environment(), stdout=subprocess.PIPE, text=True) as process:
        try:
            site = re.search(r"http://127\.0\.0\.2:(\d+)", process.stdout.readline())
            browser = Browser(int(site[1]), site[0], connect=partial(to_address, "127.0.0.2"))

            assert browser.open("/healthz").status == 200
            assert browser.open("/healthz", headers={"Host": "other.example.org"}).status == 400
            assert not listens(browser.port)
        finally:
            process.kill()


@pytest.mark.parametrize(
    "flags", [["--bind", "everywhere"], ["--bind", "::1"], ["--bind", "127.0.0.2", "--share"]]
)
def test_a_bad_address_is_named(tmp_path, flags):
    assert "--bind" in error_of(seaboard(tmp_path, "serve", *flags))


def test_the_start_names_a_database_outside_the_data_folder(tmp_path):
    file = tmp_path.resolve() / "elsewhere.sqlite3"
    with Server(tmp_path / "data", DATABASE_URL=f"sqlite:///{file}") as server:
        assert f"Tables are kept in {file}." in startup_output(server)


def test_a_missing_psycopg_is_named(tmp_path):
    (tmp_path / "psycopg.py").write_text("raise ModuleNotFoundError")
    settings = {"DATABASE_URL": "postgres://127.0.0.1/sea", "PYTHONPATH": str(tmp_path)}

    assert "needs psycopg" in error_of(seaboard(tmp_path, "serve", **settings))


def test_a_database_that_is_away_is_named_without_its_password(tmp_path):
    url = f"postgres://me:hunter2@127.0.0.1:{free_port()}/sea"
    said = error_of(seaboard(tmp_path, "serve", DATABASE_URL=url))

    assert "Cannot use the database" in said
    assert "hunter2" not in said


def test_it_stops_with_no_error_just_after_a_socket_has_opened(tmp_path):
    program = [sys.executable, "-m", "tests.support.servers.warning_server"]
    with Server(tmp_path, program, PYTHONPATH=str(ROOT)) as server:
        with Seat.host(server).socket():
            server.process.terminate()
            assert server.process.wait(timeout=60) == 0
        assert server.errors == ""
