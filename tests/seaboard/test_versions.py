"""Seaboard on the lowest versions that it allows, on the newest Python, and on other machines.

Each test installs from the network: Python from conda-forge with micromamba, and the rest with uv.
Without micromamba or the network they fail, so that `make soak` cannot pass with nothing checked.
"""

import json
import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack

import pytest
from packaging.version import Version

from rules import registry
from tests.seaboard.fuzz.server_checks import seats_at
from tests.support.client import Seat, until
from tests.support.requirements import (
    MACHINES,
    OLDEST_PYTHON,
    POSTGRES,
    SERVING,
    applying,
    name_of,
    pins,
)
from tests.support.server import ROOT, Server, environment
from tests.support.servers.warning_server import PROOF
from tests.support.transfer import exported, imported

pytestmark = pytest.mark.soak

WARNING_SERVER = ROOT / "tests/support/servers/warning_server.py"
OLDEST_MACOS = "11.0"
PAGES = ["/", "/healthz", "/rules/", "/rules/search?q=raking", "/shipyard/", "/static/css/base.css"]
TEST_TOOLS = ["hypothesis", "jsonschema", "pytest", "pytest-django", "websockets"]

# These rest on the wording of an error, on a library's internals, or on a library that a game
# alone does not call.
LIKELY_TO_DIFFER = [
    "tests/rules/core/test_structs.py",
    "tests/seaboard/limits/test_bodies.py",
    "tests/seaboard/limits/test_junk.py",
    "tests/seaboard/server/test_tunnels.py",
    "tests/seaboard/tables/live/test_socket.py",
    "tests/seaboard/test_cli.py",
    "tests/seaboard/assets/test_css_nesting.py",
    "tests/seaboard/library/test_design_files.py",
    "tests/seaboard/library/test_file_formats.py",
    "tests/seaboard/server/test_django_handler.py",
    "tests/seaboard/web/test_lan_address.py",
    "tests/seaboard/test_simulation.py",
    "tests/seaboard/library/test_file_kinds.py",
]


def run(*command, cwd=ROOT, **settings):
    """Return what a command prints. It must succeed."""
    done = subprocess.run(
        command, cwd=cwd, env=environment(**settings), capture_output=True, text=True, timeout=1800
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def uv(*arguments, **settings):
    return run(sys.executable, "-m", "uv", "--no-python-downloads", *arguments, **settings)


def fetch_python(folder, wanted):
    assert shutil.which("micromamba"), "These tests need micromamba on the PATH, to fetch Python."
    channel = ["--override-channels", "--channel", "conda-forge"]
    run("micromamba", "create", "--yes", "--prefix", folder, *channel, wanted)
    return folder / "bin/python"


@pytest.fixture(scope="module")
def oldest_python(tmp_path_factory):
    return fetch_python(tmp_path_factory.mktemp("oldest") / "python", f"python={OLDEST_PYTHON}")


@pytest.fixture(scope="module")
def newest_python(tmp_path_factory):
    python = fetch_python(tmp_path_factory.mktemp("newest") / "python", "python")
    assert version_of(python) >= Version("3.15")
    return python


def version_of(python):
    return Version(run(python, "--version").split()[1])


def installed_in(python):
    listing = json.loads(uv("pip", "list", "--python", python, "--format", "json"))
    return {each["name"]: Version(each["version"]) for each in listing}


def install(folder, base, resolution):
    """Install Seaboard as pipx would, with no pins, and return the Python that has it."""
    python = folder / "bin/python"
    uv("venv", "--python", base, folder)
    choice = ["--resolution", resolution, "--extra", "postgres", "-r", "pyproject.toml"]
    uv("pip", "install", "--python", python, *choice, ".")
    return python


@pytest.fixture(scope="module")
def lowest(tmp_path_factory, oldest_python):
    return install(tmp_path_factory.mktemp("lowest"), oldest_python, "lowest-direct")


@pytest.fixture(scope="module")
def highest(tmp_path_factory, newest_python):
    return install(tmp_path_factory.mktemp("highest"), newest_python, "highest")


@pytest.fixture(params=["lowest", "highest"])
def python(request):
    return request.getfixturevalue(request.param)


def play_two_turns(server, scenario):
    """Play on default orders over sockets, then open the table's page and move it by a file."""
    seats = seats_at(Seat.host(server, scenario=scenario, seed=1))
    gm = seats[0]
    with ExitStack() as stack:
        sockets = {seat: stack.enter_context(seat.socket()) for seat in seats}
        assert sockets[gm].command("start")["ok"]
        last = gm.view["turn"] + 2

        def has_played():
            for seat, socket in sockets.items():
                if order := seat.default():
                    socket.command(**order)
            return gm.view["turn"] >= last

        until(has_played, seconds=120)
        until(lambda: all(socket.equals_fresh_load(seat) for seat, socket in sockets.items()))

    assert gm.page()[0] == gm.page("/")[0] == 200
    assert imported(server, exported(gm))["Gwen"].view["turn"] >= last


def check_serves_with_no_warning(python, data, **settings):
    with Server(
        data, [python, "-P", WARNING_SERVER], PYTHONWARNINGS="always", **settings
    ) as server:
        for path in PAGES:
            with server.fetch(path) as response:
                assert response.status == 200, path
        for game in registry.GAMES:
            play_two_turns(server, f"{game}/lesson")

        server.process.send_signal(signal.SIGUSR1)
        until(lambda: PROOF in server.errors)
        server.process.terminate()
        assert server.process.wait(timeout=60) == 0
        assert [line for line in server.errors.splitlines() if PROOF not in line] == []


def test_it_serves_every_game_with_no_warning(python, tmp_path):
    check_serves_with_no_warning(python, tmp_path)


def test_it_serves_with_no_warning_on_postgresql_and_redis(python, tmp_path, postgres, redis):
    database = postgres.new_database()
    check_serves_with_no_warning(python, tmp_path, DATABASE_URL=database, REDIS_URL=redis.url)


def test_each_lower_bound_is_the_version_that_was_tried(lowest):
    installed = installed_in(lowest)
    for each in applying(SERVING + POSTGRES):
        for bound in each.specifier:
            if bound.operator == ">=":
                assert installed[name_of(each)] == Version(bound.version), each


def test_make_run_serves_on_the_newest_python_and_installs_no_tools(newest_python, tmp_path):
    tree = tmp_path / "tree"
    shutil.copytree(ROOT, tree, ignore=shutil.ignore_patterns(".*", "node_modules", "tests"))
    run("make", "run", f"PYTHON={newest_python}", "ARGS=--help", cwd=tree, MAKEFLAGS="")

    python = tree / ".venv/bin/python"
    tools = set(map(name_of, pins("requirements-dev.txt", "requirements-postgres.txt")))
    assert tools & set(installed_in(python)) <= {"packaging"}  # Twisted needs it too.
    check_serves_with_no_warning(python, tmp_path / "data", PYTHONPATH=str(tree))


@pytest.mark.parametrize(
    ("base", "resolution"), [("oldest_python", "lowest-direct"), ("newest_python", "highest")]
)
def test_the_quick_tests_that_are_likely_to_differ_pass(request, tmp_path, base, resolution):
    python = install(tmp_path / "venv", request.getfixturevalue(base), resolution)
    tools = [str(pin) for pin in pins("requirements-dev.txt") if pin.name in TEST_TOOLS]
    uv("pip", "install", "--python", python, *tools)
    run(python, "-m", "pytest", "-q", "-p", "no:cacheprovider", *LIKELY_TO_DIFFER)


@pytest.mark.parametrize("machine", MACHINES)
def test_nothing_has_to_be_compiled(machine, newest_python, tmp_path):
    """pip takes the highest version that is allowed, whether or not that one has a wheel."""
    pinned = ["requirements.txt", "requirements-postgres.txt"]
    unpinned = ["pyproject.toml", "--extra", "postgres"]
    chosen = tmp_path / "chosen.txt"
    for minor in range(Version(OLDEST_PYTHON).minor, version_of(newest_python).minor + 1):
        resolve = ["pip", "compile", "--python-platform", machine, "--python-version", f"3.{minor}"]
        for source in (pinned, unpinned):
            chosen.write_text(uv(*resolve, *source, MACOSX_DEPLOYMENT_TARGET=OLDEST_MACOS))
            uv(*resolve, "--only-binary", ":all:", chosen, MACOSX_DEPLOYMENT_TARGET=OLDEST_MACOS)
