"""Runs Seaboard's commands, and sends one SIGKILL just before a chosen step.

A step is a statement sent to any database, or a change to a file. As a script, this sets Django
up once and then forks for each run, so that a run costs only its own work.
"""

import gc
import json
import os
import re
import signal
import sqlite3.dbapi2
import subprocess
import sys
import traceback
from contextlib import suppress
from importlib import import_module
from itertools import count
from pathlib import Path
from typing import NamedTuple

import django
import psycopg
from django.core.management import execute_from_command_line

sys.path.insert(0, str(Path(__file__).parents[3]))

from tests.support.server import environment

START = "start"
"""Stands for all that `serve` does before it listens."""

_STEP = re.compile(r"\0(.*)\n")
_RENAMES_AND_REMOVALS = {"os.rename", "os.remove"}
_CHANGES = {"os.chmod", "os.link", "os.mkdir", "os.rmdir", *_RENAMES_AND_REMOVALS}


class Run(NamedTuple):
    status: int
    steps: list[str]
    output: str

    @property
    def was_killed(self):
        return self.status == -signal.SIGKILL


class Killer:
    """A runner of commands on one data folder and database, which can kill them at a step."""

    def __init__(self, data, **settings):
        env = environment(
            SEABOARD_DATA=str(data), DJANGO_SETTINGS_MODULE="seaboard.settings", **settings
        )
        self._process = subprocess.Popen(
            [sys.executable, "-P", __file__],
            env=env,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._process.communicate(timeout=90)

    def run(self, *command, kill_at=None, as_windows=False, draft_stride=1):
        """Run a command, killing it before the step with the index `kill_at` if it gets so far.

        Of the statements sent to a draft, only one in `draft_stride` counts as a step.
        """
        request = [list(map(str, command)), kill_at, as_windows, draft_stride]
        print(json.dumps(request), file=self._process.stdin, flush=True)
        return Run(*json.loads(self._process.stdout.readline()))

    def finish(self, *command, **options):
        """Run a command that must succeed."""
        run = self.run(*command, **options)
        assert run.status == 0, run.output
        return run

    def kills(self, *command, **options):
        """Yield a run that was killed at each step in turn, until one gets to its end."""
        for step in count():
            run = self.run(*command, kill_at=step, **options)
            if not run.was_killed:
                assert run.status == 0, run.output
                return
            yield run


def _answer_requests():
    django.setup()
    for name in ("seaboard.management.commands.backup", "seaboard.management.commands.restore"):
        import_module(name)
    import_module("django.db.migrations.loader").MigrationLoader(None)
    gc.disable()

    for line in sys.stdin:
        reading, writing = os.pipe()
        if not (child := os.fork()):
            os.dup2(writing, 1)
            os.dup2(writing, 2)
            os._exit(_run(*json.loads(line)))
        os.close(writing)
        with os.fdopen(reading) as pipe:
            written = pipe.read()
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        steps, output = _STEP.findall(written), _STEP.sub("", written)
        print(json.dumps([status, steps, output]), flush=True)


def _run(command, kill_at, as_windows, draft_stride):
    signal.alarm(60)
    _watch_steps(kill_at, draft_stride)
    if as_windows:
        sys.addaudithook(_refuse_to_move_open_files)
    try:
        if command == [START]:
            import_module("seaboard.management.base").DatabaseCommand().open_database()
        else:
            execute_from_command_line(["seaboard", *command])
    except BaseException:
        traceback.print_exc()
        return 1
    finally:
        sys.stdout.flush()
    return 0


def _watch_steps(kill_at, draft_stride):
    steps, draft_statements = count(), count()

    def step(name):
        os.write(1, f"\0{ascii(name)[:120]}\n".encode())
        if next(steps) == kill_at:
            os.kill(os.getpid(), signal.SIGKILL)

    def on_event(event, arguments):
        if event in _CHANGES or (event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)):
            step(f"{event} {arguments[0]}")

    def announce(owner, method, describe):
        original = getattr(owner, method)

        def announced(*arguments, **options):
            step(describe(*arguments))
            return original(*arguments, **options)

        setattr(owner, method, announced)

    def step_in_draft(statement):
        if next(draft_statements) % draft_stride == 0:
            step(statement)

    def traced(database, connect=sqlite3.connect, **options):
        connection = connect(database, **options)
        connection.set_trace_callback(step_in_draft if str(database).endswith("draft") else step)
        return connection

    sys.dont_write_bytecode = True
    sys.addaudithook(on_event)
    sqlite3.connect = sqlite3.dbapi2.connect = traced
    announce(os, "fsync", lambda file: "fsync")
    announce(psycopg.Cursor, "execute", lambda cursor, query, *values: str(query))
    announce(psycopg.ServerCursor, "execute", lambda cursor, query, *values: str(query))
    announce(psycopg.Connection, "commit", lambda connection: "COMMIT")


def _refuse_to_move_open_files(event, arguments):
    """Stand in for Windows, where an open file cannot be renamed, replaced or removed."""
    if event not in _RENAMES_AND_REMOVALS:
        return
    paths, folder = arguments[: len(arguments) // 2], arguments[-1]
    for path in paths:
        for descriptor in Path("/proc/self/fd").iterdir():
            with suppress(FileNotFoundError):
                moved = os.stat(path, dir_fd=None if folder == -1 else folder)
                if os.path.samestat(moved, descriptor.stat()):
                    raise PermissionError(13, "The file is being used", path)


if __name__ == "__main__":
    _answer_requests()
