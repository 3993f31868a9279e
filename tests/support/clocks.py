"""Moving a real server's clock on, without waiting."""

import sys

from tests.support.server import ROOT

AN_HOUR_LATER = [sys.executable, str(ROOT / "tests/support/servers/hour_later_server.py")]
"""A program for `Server`. It finds that no process has run for an hour."""

UP_FOR_AN_HOUR = [sys.executable, str(ROOT / "tests/support/servers/hour_later_server.py"), "up"]


def restart_after_an_hour_down(server):
    server.kill()
    server.program = AN_HOUR_LATER
    server.start()


def run_out_the_clocks(server):
    """Restart it an hour later, as if it had been running all the while."""
    server.kill()
    server.program = UP_FOR_AN_HOUR
    server.start()
