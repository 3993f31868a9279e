"""Commands a second, when every table sends its next as soon as its last has been seen.

It then times the other requests that Seaboard gets while it is kept so busy.
"""

import asyncio
import time
from statistics import median
from typing import cast

from benchmarks.crowd import on_boardgame, on_daphne, on_seaboard, visits
from benchmarks.crowd.load import all_three, open_small_tables, rotated, wait_for_quiet
from benchmarks.crowd.plan import Plan
from benchmarks.crowd.processes import Usage
from benchmarks.crowd.results import Finding, Verdict
from benchmarks.crowd.table import Table

ROUNDS = 5
SECONDS_A_ROUND = 1.5
SECONDS_OF_VISITS = 40

_SECONDS_TO_WARM_UP = 1


async def measure(plan: Plan) -> Finding:
    """Count each server's commands a second, and then time visits to Seaboard under that load."""
    with all_three(plan.duels()) as servers:
        tables_by_server = {
            server.process: await open_small_tables(server, plan.tables) for server in servers
        }
        await wait_for_quiet()
        for tables in tables_by_server.values():
            await _rate(tables, _SECONDS_TO_WARM_UP)

        rates: dict[str, list[float]] = {process.name: [] for process in tables_by_server}
        usage = {name: Usage(name) for name in rates}
        for number in range(plan.scaled(ROUNDS)):
            for process in rotated(list(tables_by_server), number):
                with usage[process.name].counting(process):
                    rates[process.name].append(
                        await _rate(tables_by_server[process], SECONDS_A_ROUND)
                    )

        waits = await _visit(tables_by_server[servers[0].process], plan.scaled(SECONDS_OF_VISITS))

    of_visits = (visits.verdict(kind, times, plan.tables) for kind, times in waits.items())
    return Finding([_verdict(plan, rates), *of_visits], rates | waits, list(usage.values()))


async def _visit(tables: list[Table], seconds: float) -> dict[str, list[float]]:
    """Time the visitors in a round of their own, so that they do not lower the measured rate."""
    visitors = await visits.Visitors.sign_in(cast(list[on_seaboard.SeaboardTable], tables))
    waits, _ = await asyncio.gather(visitors.visit_for(seconds), _rate(tables, seconds))
    return waits


async def _rate(tables: list[Table], seconds: float) -> float:
    """Return commands a second. Those in flight when time is up are finished, and counted."""
    began = time.perf_counter()
    counts = await asyncio.gather(*(_play_until(table, began + seconds) for table in tables))
    return sum(counts) / (time.perf_counter() - began)


async def _play_until(table: Table, end: float) -> int:
    before = table.played
    while time.perf_counter() < end:
        await table.play()
    return table.played - before


def _verdict(plan: Plan, rates: dict[str, list[float]]) -> Verdict:
    ours = median(rates[on_seaboard.NAME])
    bare = median(rates[on_daphne.NAME])
    rival = median(rates[on_boardgame.NAME])
    return Verdict(
        f"commands a second at {plan.tables} tables of 5",
        f"{ours:,.0f}: {ours / rival:.2f} of boardgame.io's {rival:,.0f}. Bare Daphne {bare:,.0f}",
        "at least a third",
        3 * ours >= rival,
    )
