"""A real `seaboard serve`, as a subprocess on loopback."""

import json
import os
import re
import subprocess
import sys
import urllib.error
import urllib.request
from pathlib import Path

ROOT = Path(__file__).parents[2]
MANAGE = [sys.executable, str(ROOT / "manage.py")]
DUEL = "wsim/shannon-chesapeake"

_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def environment(**settings):
    """Ours, less what would point Seaboard at real data, or have it recompile at every start."""
    ours = ("SEABOARD_", "DATABASE_URL", "REDIS_URL", "DJANGO_", "PYTHONPATH", "PYTHONDONTWRITE")
    return {
        name: value for name, value in os.environ.items() if not name.startswith(ours)
    } | settings


class Server:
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
        """All that it has written to standard error."""
        return (self.data / "stderr.txt").read_text()

    def start(self):
        """On a free port the first time, and on the same one after that."""
        self.data.mkdir(parents=True, exist_ok=True)
        with (self.data / "stderr.txt").open("a") as stderr:
            self.process = subprocess.Popen(
                [*self.program, "serve", "--port", str(self.port), "--data", str(self.data)],
                cwd=self.data,
                env=environment(**self.settings),
                stdout=subprocess.PIPE,
                stderr=stderr,
                text=True,
            )
        address = re.search(r"127\.0\.0\.1:(\d+)", self.process.stdout.readline())
        assert address, self.errors
        self.port = int(address[1])

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def fetch(self, path, data=None, headers=None):
        """The response, whatever its status."""
        request = urllib.request.Request(self.url + path, data, headers or {})
        try:
            return _DIRECT.open(request, timeout=20)
        except urllib.error.HTTPError as error:
            return error

    def call(self, path, body=None, token=None, headers=None):
        """The status and the JSON of an API call. A body may be data or raw bytes."""
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        bearer = {"Authorization": f"Bearer {token}"} if token else {}
        with self.fetch(path, data, bearer | (headers or {})) as response:
            return response.status, json.load(response)
