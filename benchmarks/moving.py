"""How another table fares, and how much memory it takes, while a large table is moved.

The table is a duel with a great deal of chat, nearly at the limit on size, unless a file is named.
"""

import argparse
import http.client
import platform
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec

from benchmarks.crowd.results import percentile
from tests.support.client import Duel
from tests.support.limits.memory import MB, forget_peak, memory_of
from tests.support.server import Server

LINES_IN_EACH_LOG = 120_000
_MOST_SECONDS = 900


def talkative_duel(server: Server) -> bytes:
    """Return the export of a duel whose last line of chat is repeated until it is nearly full."""
    gm = Duel(server).gm
    gm.do("say", text="Ahoy! " * 30)
    file = gm.call("/export")[1]
    for log in filter(None, file["logs"].values()):
        last = log[-1]
        numbers = range(last["entry"]["n"] + 1, LINES_IN_EACH_LOG)
        log += [last | {"entry": last["entry"] | {"n": n}} for n in numbers]
    return msgspec.json.encode(file)


def request(server: Server, path: str, body: bytes | None = None, token: str = "") -> bytes:
    """Return the answer to a request, which may take minutes."""
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=_MOST_SECONDS)
    connection.request("POST" if body else "GET", path, body, {"Authorization": f"Bearer {token}"})
    response = connection.getresponse()
    answer = response.read()
    if response.status >= 400:
        raise SystemExit(f"{path} was refused: {answer.decode()}")
    return answer


def beside_a_duel(server: Server, name: str, move: Callable[[], bytes]) -> bytes:
    """Do something slow, print what it did to the commands of a duel, and return its answer."""
    player, waits = Duel(server).ann, []
    before, began = memory_of(server.process.pid, "VmRSS"), time.perf_counter()
    forget_peak(server.process.pid)
    with ThreadPoolExecutor(1) as pool:
        moving = pool.submit(move)
        while not moving.done():
            sent = time.perf_counter()
            player.do("say", text="Ahoy")
            waits.append(1000 * (time.perf_counter() - sent))
            time.sleep(0.02)

    print(
        f"{name}: {time.perf_counter() - began:.0f} s. Memory rose from {before / MB:.0f} MB to "
        f"{memory_of(server.process.pid, 'VmHWM') / MB:.0f}. Of {len(waits):,} commands at another "
        f"table, 99% took under {percentile(waits, 99):.0f} ms, and the slowest {max(waits):.0f}"
    )
    return moving.result()


def main() -> None:
    """Import a large table, export it and delete it."""
    parser = argparse.ArgumentParser(prog="python -m benchmarks.moving", description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, help="an exported table")
    path = parser.parse_args().file

    print(f"Python {platform.python_version()} on {platform.machine()}")
    with TemporaryDirectory() as data, Server(data) as server:
        file = path.read_bytes() if path else talkative_duel(server)
        print(f"The file is {len(file) / MB:.0f} MB.")
        answer = beside_a_duel(server, "import", lambda: request(server, "/api/import", file))

        made: Any = msgspec.json.decode(answer)
        api, token = f"/api/tables/{made['table']}", made["seats"][0]["token"]
        beside_a_duel(server, "export", lambda: request(server, f"{api}/export", None, token))
        delete = b'{"id": "1", "do": "delete_table"}'
        beside_a_duel(server, "delete", lambda: request(server, f"{api}/commands", delete, token))


if __name__ == "__main__":
    main()
