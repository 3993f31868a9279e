"""Commands a second, when every table sends its next as soon as its last has been seen.

It then times the other requests that Seaboard gets while it is kept so busy.
"""

import asyncio
import time
from statistics import median
from typing import cast

from benchmarks.crowd import on_boardgame, on_daphne, on_seaboard, visits
from benchmarks.crowd.findings import Finding, Verdict
from benchmarks.crowd.load import all_three, open_club, rotated, settle
from benchmarks.crowd.plan import Plan
from benchmarks.crowd.processes import Usage
from benchmarks.crowd.table import Table

ROUNDS = 5
SECONDS_A_ROUND = 1.5
SECONDS_OF_VISITS = 40

_SECONDS_TO_WARM_UP = 1


async def measure(plan: Plan) -> Finding:
    with all_three(plan.duels()) as servers:
        clubs = {server.process: await open_club(server, plan.tables) for server in servers}
        await settle()
        for tables in clubs.values():
            await _rate(tables, _SECONDS_TO_WARM_UP)

        rates: dict[str, list[float]] = {process.name: [] for process in clubs}
        usage = {name: Usage(name) for name in rates}
        for number in range(plan.scaled(ROUNDS)):
            for process in rotated(list(clubs), number):
                with usage[process.name].counting(process):
                    rates[process.name].append(await _rate(clubs[process], SECONDS_A_ROUND))

        waits = await _visit(clubs[servers[0].process], plan.scaled(SECONDS_OF_VISITS))

    of_visits = (visits.verdict(kind, times, plan.tables) for kind, times in waits.items())
    return Finding([_verdict(plan, rates), *of_visits], rates | waits, list(usage.values()))


async def _visit(tables: list[Table], seconds: float) -> dict[str, list[float]]:
    """Time the visitors in a round of their own, so that they do not lower the measured rate."""
    visitors = await visits.Visitors.sign_in(cast(list[on_seaboard.SeaboardTable], tables))
    waits, _ = await asyncio.gather(visitors.visit_for(seconds), _rate(tables, seconds))
    return waits


async def _rate(tables: list[Table], seconds: float) -> float:
    """The commands in flight when time is up are finished, and their time is counted."""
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
