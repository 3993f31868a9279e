"""Stand-ins for Windows: a `select()` that takes 512 sockets, and pipes in an old code page."""

import json
import subprocess
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest
from websockets.sync.client import connect

from tests.support.client import Duel
from tests.support.server import MANAGE, ROOT, Server, environment

WINDOWS = [sys.executable, str(ROOT / "tests/support/servers/windows_server.py")]


def test_more_connections_than_select_takes_are_all_served(tmp_path):
    with Server(tmp_path, WINDOWS) as server, ExitStack() as stack:
        duel, visitors = Duel(server), []

        def fetch(visitor):
            visitor.request("GET", "/static/img/icon.svg")
            with visitor.getresponse() as response:
                return response.status, bool(response.read())

        for _ in range(600):
            visitor = HTTPConnection("127.0.0.1", server.port, timeout=15)
            visitors.append(stack.enter_context(closing(visitor)))
            assert fetch(visitor) == (200, True)

        with connect(f"ws://127.0.0.1:{server.port}/ws/tables/{duel.gm.table}", proxy=None) as late:
            late.send(json.dumps({"type": "hello", "token": duel.ann.token}))
            duel.bob.do("say", text="Ahoy")
            while "Ahoy" not in late.recv(15):
                pass
        assert [fetch(visitors[0]), fetch(visitors[-1])] == [(200, True)] * 2
        assert server.errors == ""


def through_a_pipe(data, encoding, *arguments):
    env = environment(SEABOARD_DATA=str(data), PYTHONIOENCODING=encoding)
    run = subprocess.run([*MANAGE, *arguments], env=env, capture_output=True, timeout=120)
    assert (run.returncode, run.stderr) == (0, b"")
    return run.stdout


def test_the_scenarios_are_listed_in_a_code_page_that_lacks_their_letters(tmp_path):
    assert b"Nymphe v Cl" in through_a_pipe(tmp_path, "cp1251", "scenarios")


def test_json_is_read_as_json_whatever_the_code_page(tmp_path):
    listed = json.loads(through_a_pipe(tmp_path, "cp1252", "scenarios", "--json"))

    assert "Nymphe v Cléopâtre" in [each["title"] for each in listed["scenarios"]]


@pytest.mark.slow
def test_a_simulation_is_reported_whatever_its_scenario_is_called(tmp_path):
    scenario = json.loads((ROOT / "docs/examples/wsim.json").read_text("utf-8"))
    file = tmp_path / "scenario.json"
    file.write_text(json.dumps(scenario | {"title": "Чесма ⚓"}))
    printed = through_a_pipe(tmp_path, "cp1252", "simulate", file, "--games", "1", "--cores", "1")

    assert b"\\u2693: 1 game" in printed
