"""What a command prints about a damaged table."""

import json
import subprocess

import pytest

from tests.support.damage import at_turn, cut_short
from tests.support.server import MANAGE, Server, environment


@pytest.mark.slow
def test_an_export_gives_the_cause_in_one_line(tmp_path):
    with Server(tmp_path) as server:
        gm = at_turn(server, 1).gm
        cut_short(gm)
    command = [*MANAGE, "export", gm.table, "--data", server.data]
    run = subprocess.run(command, env=environment(), capture_output=True, text=True, timeout=60)

    cause, outcome = run.stderr.splitlines()
    assert "truncated" in cause
    assert outcome.startswith("That table is damaged.")
    assert json.loads(run.stdout)["unreadable"]
