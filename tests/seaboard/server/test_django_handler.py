"""Each trip to a thread waits its turn on a busy server, so a request makes none for middleware."""

import subprocess
import sys

from tests.support.server import ROOT, environment

COUNT_THREADS = """
import asyncio, threading
from seaboard.asgi import site

async def main():
    async def send(message):
        if message["type"] == "http.response.start":
            headers = dict(message["headers"])
            has_policy = b"Content-Security-Policy" in headers
            print(message["status"], has_policy, threading.active_count())

    scope = {"type": "http", "method": "GET", "path": "/api/scenarios"}
    body = asyncio.Queue()
    body.put_nowait({"type": "http.request"})
    await site(scope | {"headers": [(b"host", b"127.0.0.1")]}, body.get, send)

asyncio.run(main())
"""


def test_a_request_is_answered_through_the_middleware_with_no_other_thread(tmp_path):
    printed = subprocess.check_output(
        [sys.executable, "-c", COUNT_THREADS],
        cwd=ROOT,
        env=environment(SEABOARD_DATA=str(tmp_path)),
        text=True,
    )
    assert printed.split() == ["200", "True", "1"]
