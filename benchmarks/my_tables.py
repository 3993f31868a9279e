"""How long the home page takes for a browser with 50 seats, and for one with 5,000."""

import platform
import time
from tempfile import TemporaryDirectory

from benchmarks.turns import percentiles
from tests.support.server import DUEL, Server

SEATS = {"few": 50, "many": 5000}
LOADS = 40


def cookie(browser: str) -> dict[str, str]:
    """Return the header by which a browser is known."""
    return {"Cookie": f"seaboard_browser={browser}"}


def main() -> None:
    """Give each browser a seat at each of its own tables, and time their pages in turn."""
    print(f"Python {platform.python_version()} on {platform.machine()}")
    with TemporaryDirectory() as data, Server(data) as server:
        for browser, count in SEATS.items():
            for _ in range(count):
                server.call("/api/tables", {"scenario": DUEL, "name": browser, "role": "gm"})
        server.query(
            "INSERT INTO tables_holding (browser, seat_id, active) "
            "SELECT name, id, datetime('now') FROM tables_storedseat"
        )

        times: dict[str, list[float]] = {browser: [] for browser in SEATS}
        for browser in list(SEATS) * (LOADS + 1):
            began = time.perf_counter()
            with server.fetch("/", None, cookie(browser)) as response:
                assert f"<bdi>{browser}</bdi>".encode() in response.read()
            times[browser].append(1000 * (time.perf_counter() - began))

    for browser, (first, *later) in times.items():
        print(f"{SEATS[browser]:,} seats: {percentiles(later)}. The first load took {first:.0f} ms")


if __name__ == "__main__":
    main()
