"""A real `seaboard serve`, in a process of its own on loopback."""

import json
import os
import re
import sqlite3
import subprocess
import sys
import urllib.error
import urllib.request
from contextlib import closing
from functools import partial
from pathlib import Path

import psycopg

from tests.support.forking import Forked

ROOT = Path(__file__).parents[2]
MANAGE = [sys.executable, str(ROOT / "manage.py")]
DUEL = "wsim/shannon-chesapeake"

_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def environment(**settings):
    """Return our environment, without what would point Seaboard at real data or slow its start."""
    ours = ("SEABOARD_", "DATABASE_URL", "REDIS_URL", "DJANGO_", "PYTHONPATH", "PYTHONDONTWRITE")
    return {
        name: value for name, value in os.environ.items() if not name.startswith(ours)
    } | settings


class Server:
    is_forked = False
    """Quicker to start, where the program is one of this tree's scripts. The tests turn it on."""

    def __init__(self, data, program=MANAGE, **settings):
        self.data = Path(data)
        self.program = program
        self.settings = {"SEABOARD_LIMITS": "off"} | settings
        self.port = 0
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.kill()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def errors(self):
        """Return all that it has written to standard error."""
        return (self.data / "stderr.txt").read_text()

    def start(self):
        """Start it on a free port the first time, and on the same one after that."""
        self.launch()
        self.wait_until_ready()

    def launch(self):
        self.data.mkdir(parents=True, exist_ok=True)
        start = partial(subprocess.Popen, stdout=subprocess.PIPE, text=True)
        if self.is_forked and len(self.program) == 2 and Path(self.program[1]).is_relative_to(ROOT):
            start = Forked

        command = [*self.program, "serve", "--port", str(self.port), "--data", str(self.data)]
        with (self.data / "stderr.txt").open("a") as stderr:
            self.process = start(
                command, cwd=self.data, env=environment(**self.settings), stderr=stderr
            )

    def wait_until_ready(self):
        address = re.search(r"127\.0\.0\.1:(\d+)", self.process.stdout.readline())
        assert address, self.errors
        self.port = int(address[1])

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def query(self, statement, *values):
        """Run SQL on its database, of either kind. A value's place is marked `%s`."""
        if url := self.settings.get("DATABASE_URL"):
            database = psycopg.connect(url, autocommit=True)
        else:
            database = sqlite3.connect(self.data / "seaboard.sqlite3", isolation_level=None)
            statement = statement.replace("%s", "?")
        with closing(database):
            cursor = database.execute(statement, values)
            return cursor.fetchall() if cursor.description else []

    def dump(self):
        """Return every row of its database, by the name of each database table."""
        names = "SELECT name FROM sqlite_master WHERE type = 'table'"
        if "DATABASE_URL" in self.settings:
            names = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
        return {name: self.query(f"SELECT * FROM {name}") for (name,) in self.query(names)}

    def fetch(self, path, data=None, headers=None):
        """Make a request, and return the response whatever its status."""
        request = urllib.request.Request(self.url + path, data, headers or {})
        try:
            return _DIRECT.open(request, timeout=20)
        except urllib.error.HTTPError as error:
            return error

    def call(self, path, body=None, token=None, headers=None):
        """Return the status and the JSON of an API call. A body may be data or raw bytes."""
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        bearer = {"Authorization": f"Bearer {token}"} if token else {}
        with self.fetch(path, data, bearer | (headers or {})) as response:
            return response.status, json.load(response)
