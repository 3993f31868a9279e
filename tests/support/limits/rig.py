"""A real server and command line under a cap on memory, on which to try the limits."""

import html
import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from tests.support.client import Seat
from tests.support.limits.memory import MB, cap_growth, forget_peak, memory_of
from tests.support.server import Server, environment

MOST_GROWTH = 200 * MB
PASSWORD = {"Seaboard-Password": "open sesame"}

_PROGRAM = [sys.executable, str(Path(__file__).parents[1] / "servers" / "memory_capped_server.py")]


def rates():
    """Return every rate limit in the modules that have been loaded, by its dotted name."""
    from seaboard.tables.rate_limits import RateLimit

    return {
        f"{module.__name__}.{name}": value
        for module in list(sys.modules.values())
        if getattr(module, "__name__", "").startswith("seaboard.")
        for name, value in vars(module).items()
        if isinstance(value, RateLimit)
    }


class Rig(Server):
    """A server on which to try limits. Each method returns the words of the refusal, or None."""

    seconds = 0.0
    """How long the last thing that was asked took to answer."""
    peak = 0
    """The most memory that the server or the command had resident meanwhile."""

    def __init__(self, data):
        password = PASSWORD["Seaboard-Password"]
        super().__init__(data, _PROGRAM, SEABOARD_LIMITS="on", SEABOARD_PASSWORD=password)

    def start(self):
        super().start()
        self.lower({})
        cap_growth(self.process.pid, MOST_GROWTH)

    def lower(self, limits):
        """Give these limits new values, put all others back, and start every rate afresh."""
        self.lowered = limits
        (self.data / "lowered.json").write_text(json.dumps(limits))
        assert self.call("/healthz")[0] == 200

    @contextmanager
    def measured(self):
        forget_peak(self.process.pid)
        began = time.perf_counter()
        yield
        self.seconds, self.peak = time.perf_counter() - began, memory_of(self.process.pid, "VmHWM")

    def call(self, path, body=None, token=None, headers=None):
        return super().call(path, body, token, PASSWORD | (headers or {}))

    def refusal(self, path, body=None, token=None, headers=None):
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        with self.measured():
            status, answer = self.call(path, data, token, headers)
        assert status < 500, answer
        return answer.get("error") or answer.get("fault")

    def refusal_at(self, seat: Seat, path, body=None):
        return self.refusal(f"/api/tables/{seat.table}{path}", body, seat.token)

    def refusal_of_page(self, path, body=None, headers=None):
        with self.measured(), self.fetch(path, body, headers) as response:
            text = html.unescape(response.read().decode())
        assert response.status < 500, text
        return text if response.status >= 400 else None

    def refusal_of_command(self, *arguments, file=None, **settings):
        """Run a command, and return its refusal. `file` is the bytes of its last argument."""
        if file is not None:
            (self.data / "file.json").write_bytes(file)
            arguments = (*arguments, "file.json")
        began = time.perf_counter()
        with subprocess.Popen(
            [*_PROGRAM, *arguments],
            cwd=self.data,
            env=environment(SEABOARD_DATA=str(self.data / "commands"), **settings),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
        ) as process:
            self.peak = _peak_of(process)
            complaint = process.stderr.read()
        self.seconds = time.perf_counter() - began
        assert "Traceback" not in complaint, complaint
        return complaint if process.returncode else None


def _peak_of(process):
    """Watch a process until it ends. The system's own figure would include its parent's memory."""
    peak = 0
    while os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOHANG | os.WNOWAIT) is None:
        peak = max(peak, memory_of(process.pid, "VmHWM"))
        time.sleep(0.005)
    return peak
