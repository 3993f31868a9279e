"""Starts a script in a process forked from one that has done the slow imports already.

The tests start over a hundred servers, and most of each start was importing libraries.
"""

import multiprocessing
import os
import runpy
import sys

# Nothing here may read Seaboard's settings or install Twisted's reactor.
_SLOW_IMPORTS = [
    "autobahn.twisted.websocket",
    "django.core.asgi",
    "django.core.management.commands.migrate",
    "django.db.backends.postgresql.base",
    "django.db.backends.sqlite3.base",
    "django.forms",
    "django.template.defaulttags",
    "redis.asyncio",
    "rich.console",
    "rules.registry",
    "segno",
    "twisted.internet.asyncioreactor",
    "twisted.internet.endpoints",
    "twisted.web.http",
    "uvloop",
]

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(_SLOW_IMPORTS)


class Forked:
    """A stand-in for as much of `subprocess.Popen` as the tests use, for a Python script."""

    def __init__(self, command, cwd, env, stderr):
        ours, theirs = _forks.Pipe(duplex=False)
        arguments = (command[1:], cwd, env, theirs, stderr.name)
        self._process = _forks.Process(target=_run, args=arguments, daemon=True)
        with ours, theirs:
            self._process.start()
            self.stdout = os.fdopen(os.dup(ours.fileno()))
        self.pid, self.kill = self._process.pid, self._process.kill
        self.terminate = self._process.terminate

    def wait(self, timeout=None):
        self._process.join(timeout)
        return self._process.exitcode

    def communicate(self, timeout=None):
        assert self.wait(timeout) is not None
        return self.stdout.read(), None


def _run(argv, cwd, env, stdout, stderr):
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    os.dup2(stdout.fileno(), 1)
    os.dup2(os.open(stderr, os.O_WRONLY | os.O_APPEND), 2)
    sys.argv, sys.stdout = argv, os.fdopen(1, "w")
    runpy.run_path(argv[0], run_name="__main__")
