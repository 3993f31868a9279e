"""The `seaboard` command's output, and its one-line errors."""

import json
import logging
import subprocess

import pytest

from seaboard.logs import RedactingFormatter
from tests.support.server import MANAGE, ROOT, environment

EVEN_MATCH = ROOT / "rules/scalawag/scenarios/even-match.json"


@pytest.fixture
def seaboard(tmp_path):
    def run(*arguments, **settings):
        env = environment(SEABOARD_DATA=str(tmp_path / "data"), **settings)
        command = [*MANAGE, *map(str, arguments)]
        return subprocess.run(command, env=env, capture_output=True, text=True, timeout=120)

    return run


def test_scenarios_lists_what_the_api_does_and_touches_no_data(seaboard, server, tmp_path):
    assert json.loads(seaboard("scenarios", "--json").stdout) == server.call("/api/scenarios")[1]
    assert "wsim/even-match" in seaboard("scenarios").stdout
    assert not (tmp_path / "data").exists()


def test_simulate_counts_wins_by_side_and_repeats_on_any_number_of_cores(seaboard, tmp_path):
    saved_by_notepad = tmp_path / "mine.json"
    saved_by_notepad.write_text(EVEN_MATCH.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    flags = "--games", 6, "--seed", 3, "--captains", "random,skilled", "--json"
    run = seaboard("simulate", "scalawag/even-match", *flags, "--cores", 2, FORCE_COLOR="1")
    tally = json.loads(run.stdout)

    assert run.stderr == ""
    assert list(tally["wins"]) == ["blue", "red"]
    assert sum(tally["wins"].values()) + tally["draws"] == tally["games"] == 6
    assert tally["wins"]["red"] > tally["wins"]["blue"]
    assert json.loads(seaboard("simulate", saved_by_notepad, *flags, "--cores", 1).stdout) == tally


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["simulate", "wsim/atlantis"], "neither"),
        (["simulate", ROOT / "Makefile"], "line 1, column 1"),
        (["simulate", "wsim/even-match", "--games", "0"], "--games"),
        (["simulate", "wsim/even-match", "--games", "many"], "--games"),
        (["simulate", "wsim/even-match", "--captains", "nelson"], "nelson"),
        (["scuttle"], "scuttle"),
        (["serve", "--data"], "--data"),
        (["serve", "--port", "70000"], "--port"),
        (["serve", "--port", "0", "--data", ROOT / "Makefile"], "Makefile"),
    ],
)
def test_a_failure_is_one_line_that_names_the_cause(seaboard, arguments, cause):
    run = seaboard(*arguments)

    assert run.returncode != 0
    assert len(run.stderr.splitlines()) == 1
    assert cause in run.stderr


@pytest.mark.parametrize(
    ("name", "value"),
    [("DATABASE_URL", "junk"), ("SEABOARD_URL", "http://["), ("SEABOARD_URL", "example.org")],
)
def test_a_bad_setting_is_named_in_one_line(seaboard, name, value):
    run = seaboard("serve", "--port", "0", **{name: value})

    assert run.returncode == 1
    assert len(run.stderr.splitlines()) == 1
    assert name in run.stderr


def test_a_port_in_use_is_named(seaboard, server):
    run = seaboard("serve", "--port", server.port)

    assert run.returncode == 1
    assert f"Cannot listen on port {server.port}" in run.stderr


@pytest.mark.parametrize("source", ["", '"""Rules for the Eastern Seaboard."""'])
def test_another_package_called_rules_is_named(tmp_path, source):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules" / "__init__.py").write_text(source)
    command = [MANAGE[0], "-c", "from seaboard.cli import main; main()", "scenarios"]
    env = environment(PYTHONPATH=str(ROOT))
    run = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)

    assert "Another package called `rules`" in run.stderr


def test_our_own_rules_are_recognised_when_python_drops_docstrings(tmp_path):
    command = [MANAGE[0], "-OO", MANAGE[1], "scenarios"]
    env = environment(PYTHONDONTWRITEBYTECODE="1")
    run = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)

    assert (run.returncode, run.stderr) == (0, "")


def test_logs_hold_no_invite_or_token():
    record = logging.makeLogRecord({"msg": "Failed: %s and %s", "args": ("/join/a-b", "/seat/c_d")})

    assert RedactingFormatter().format(record) == "Failed: /join/[redacted] and /seat/[redacted]"
