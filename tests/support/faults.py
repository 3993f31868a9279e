"""The program for a server with faults, and a reader of what it notes. See `faulty_server.py`."""

import sys

from tests.support.server import ROOT

FAULTY = [sys.executable, str(ROOT / "tests/support/servers/faulty_server.py")]
"""A program for `Server`."""


def lines_of(server, name):
    """Return what a faulty server has noted in one of its files."""
    file = server.data / name
    return file.read_text().splitlines() if file.exists() else []
