"""How long a person's duel with the computer takes, beside computer games that nobody watches."""

import asyncio
import time
from collections.abc import Iterator
from statistics import median
from typing import Any

from benchmarks.crowd.on_seaboard import serving
from benchmarks.crowd.plan import Plan
from benchmarks.crowd.results import Finding, Verdict
from benchmarks.crowd.script import SEED, Failed
from benchmarks.crowd.table import TIMEOUT_SECONDS, Span
from tests.support.client import Seat
from tests.support.server import Server

GAMES = 20
DUELS = 5
MOST_MILLISECONDS = 100

ALONE, BESIDE = "alone", "beside them"

Order = dict[str, Any]

_SECONDS_BETWEEN_ORDERS = 0.3


async def measure(plan: Plan) -> Finding:
    """Time a duel's steps alone, and then beside games that the computer plays by itself."""
    with serving(plan.checkout) as server:
        times, turns = await asyncio.to_thread(_compare, server, plan)
    return Finding([_verdict(plan, times, turns)], times)


def _compare(server: Server, plan: Plan) -> tuple[dict[str, list[float]], int]:
    """Return the steps' times in each case, and the turns that the unwatched games played."""
    duels = {seed: _record_duel(server, seed) for seed in range(SEED, SEED + plan.scaled(DUELS))}

    def play_all() -> list[float]:
        return [each for seed, orders in duels.items() for each in _play(server, seed, orders)]

    alone = play_all()
    hosts = [_leave_to_the_computer(server) for _ in range(plan.scaled(GAMES))]
    beside = play_all()

    views = [host.view for host in hosts]
    if any(view["status"] != "playing" for view in views):
        raise Failed("An unwatched game ended before the duels did.")
    return {ALONE: alone, BESIDE: beside}, sum(view["turn"] - 1 for view in views)


def _leave_to_the_computer(server: Server) -> Seat:
    gm = Seat.host(server, scenario="wsim/nile")
    for side in gm.view["sides"]:
        gm.do("give_side", side=side["id"], to="computer", level="skilled")
    gm.do("start")
    return gm


def _begin_duel(server: Server, seed: int) -> Seat:
    player = Seat.host(server, "Ann", "player", "wsim/even-match", seed=seed)
    ours, theirs = (side["id"] for side in player.view["sides"])
    player.do("take_side", side=ours)
    player.do("give_side", side=theirs, to="computer", level="skilled")
    player.do("start")
    return player


def _record_duel(server: Server, seed: int) -> list[Order]:
    """Return the orders that the skilled captain advises in a whole duel."""
    player, orders = _begin_duel(server, seed), []
    with player.socket() as socket:
        while socket.view["status"] == "playing":
            orders.append(player.call("/advice")[1]["command"])
            _give(socket, orders[-1])
    return orders


def _play(server: Server, seed: int, orders: list[Order]) -> Iterator[float]:
    with _begin_duel(server, seed).socket() as socket:
        for order in orders:
            time.sleep(_SECONDS_BETWEEN_ORDERS)
            yield _give(socket, order).milliseconds


def _give(socket: Any, order: Order) -> Span:
    """Send an order, and wait until the player is asked for the next or the game is over."""
    step, began = socket.view["step"], time.perf_counter()
    if not (result := socket.command(**order))["ok"]:
        raise Failed(f"An order of the duel was refused: {result}")

    while socket.view["status"] == "playing" and not _is_asked_after(socket.view, step):
        if time.perf_counter() > began + TIMEOUT_SECONDS:
            raise Failed("The duel did not move on.")
        socket.read("update", "state")
    return Span(began, time.perf_counter())


def _is_asked_after(view: dict[str, Any], step: str) -> bool:
    return bool(view["step"] != step and view["prompts"])


def _verdict(plan: Plan, times: dict[str, list[float]], turns: int) -> Verdict:
    usual = median(times[BESIDE])
    return Verdict(
        f"a person's duel step, beside {plan.scaled(GAMES)} unwatched computer games",
        f"a median of {usual:.0f} ms in {len(times[BESIDE])} steps, and "
        f"{median(times[ALONE]):.0f} alone. The others played {turns} turns meanwhile",
        f"a median of {MOST_MILLISECONDS} ms",
        usual <= MOST_MILLISECONDS,
    )
