"""A terminal, in which to type the manual's commands."""

import os
import shlex
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from tests.support.server import MANAGE, environment


class Shell:
    """A shell that runs this checkout's `seaboard` and Python, with a data folder of its own."""

    def __init__(self, folder, data):
        self.folder = folder
        self.settings = {"SEABOARD_DATA": str(data), "no_proxy": "*", "COLUMNS": "100"}

    @contextmanager
    def started(self, line):
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        script = f'seaboard() {{ {shlex.join(MANAGE)} "$@"; }}; {line}'
        process = subprocess.Popen(
            ["bash", "-o", "pipefail", "-c", script],
            cwd=self.folder,
            env=environment(PATH=path, **self.settings),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            process_group=0,
        )
        with process:
            try:
                yield process
            finally:
                if process.returncode is None:
                    os.killpg(process.pid, signal.SIGKILL)

    def run(self, line):
        with self.started(line) as process:
            return finish(process)


def finish(process):
    """Wait for a process, check that it succeeded, and return what it printed."""
    printed, errors = process.communicate(timeout=600)
    assert process.returncode == 0, printed + errors
    return printed
