"""How long a quiet table waits for an answer while skilled captains fight the Nile at another."""

import time
from collections.abc import Callable
from tempfile import TemporaryDirectory

from benchmarks.turns import percentiles
from tests.support.client import Duel, Seat
from tests.support.server import Server

SECONDS = 15
_BETWEEN_COMMANDS = 0.05


def waits(duel: Duel, goes_on: Callable[[], bool]) -> list[float]:
    """Amend a plot again and again, and return the milliseconds that each answer took."""
    order = {"do": "plot", "step": duel.ann.view["step"]}
    end = time.monotonic() + SECONDS
    times: list[float] = []
    while time.monotonic() < end and goes_on():
        began = time.perf_counter()
        duel.ann.do(**order | {"plots": {"shannon": str(len(times) % 2)}})
        times.append(1000 * (time.perf_counter() - began))
        time.sleep(_BETWEEN_COMMANDS)
    return times


def start_the_nile(server: Server) -> Seat:
    """Leave the Nile to the computer, which plays as fast as it can think, and return its GM."""
    gm = Seat.host(server, scenario="wsim/nile", seed=1)
    for side in gm.view["sides"]:
        gm.do("give_side", side=side["id"], to="computer")
    gm.do("start")
    return gm


def report(name: str, times: list[float]) -> None:
    """Print how long some commands took."""
    print(f"{name}: {percentiles(times)}, slowest {max(times):.0f} ms of {len(times)} commands")


def main() -> None:
    """Time a duel's commands on an idle server, and then during the Nile."""
    with TemporaryDirectory() as data, Server(data) as server:
        duel = Duel(server, seed=1)
        report("With the server idle", waits(duel, lambda: True))
        nile = start_the_nile(server)
        report("During the Nile", waits(duel, lambda: nile.view["status"] == "playing"))


if __name__ == "__main__":
    main()
