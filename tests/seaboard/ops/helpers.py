"""The command line, a browser without a page, and a look inside a backup."""

import re
import sqlite3
import subprocess
from contextlib import closing
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode

from tests.support.server import DUEL, MANAGE, environment

NEW_TABLE = {"scenario": DUEL, "name": "Gwen", "role": "gm"}


def seaboard(data, *arguments, program=MANAGE, **settings):
    env = environment(SEABOARD_DATA=str(data), **settings)
    command = [*program, *map(str, arguments)]
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=120)


def printed(run):
    assert (run.returncode, run.stderr) == (0, "")
    return run.stdout


def error_of(run):
    assert run.returncode != 0
    assert len(run.stderr.splitlines()) == 1, run.stderr
    return run.stderr


def startup_output(server):
    """Return what a server printed after its first line."""
    lines = [server.process.stdout.readline()]
    while lines[-1] and "Ctrl+C" not in lines[-1]:
        lines.append(server.process.stdout.readline())
    return "".join(lines)


def sqlite(file):
    return closing(sqlite3.connect(file, isolation_level=None, timeout=20))


class Browser:
    """A client that keeps cookies as a browser does, and follows no redirect."""

    def __init__(self, port, origin=None, headers=None, connect=HTTPConnection):
        self.port, self.connect = port, connect
        self.origin = origin or f"http://127.0.0.1:{port}"
        self.headers = {"Host": self.origin.partition("//")[2]} | (headers or {})
        self.cookies = SimpleCookie()

    @property
    def cookie_header(self):
        is_secure = self.origin.startswith("https")
        sent = [each for each in self.cookies.values() if is_secure or not each["secure"]]
        return "; ".join(f"{each.key}={each.value}" for each in sent)

    @property
    def csrf(self):
        return {"X-CSRFToken": self.cookies["csrftoken"].value, "Origin": self.origin}

    def open(self, path, body=None, headers=None):
        headers = self.headers | {"Cookie": self.cookie_header} | (headers or {})
        with closing(self.connect("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request("GET" if body is None else "POST", path, body, headers)
            response = connection.getresponse()
            response.text = response.read().decode()
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        return response

    def submit(self, path, **fields):
        token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', self.open(path).text)[1]
        headers = {"Content-Type": "application/x-www-form-urlencoded", "Origin": self.origin}
        return self.open(path, urlencode({"csrfmiddlewaretoken": token, **fields}), headers)

    def new_table(self, **fields):
        return self.submit("/", **{"scenario": DUEL, "name": "Gwen", "mode": "gm"} | fields)
