"""How long a command takes to be answered and seen, when every table plays at a human pace."""

import asyncio
from statistics import median

from benchmarks.crowd import on_seaboard
from benchmarks.crowd.load import open_small_tables, play_steadily, wait_for_quiet
from benchmarks.crowd.on_boardgame import boardgame
from benchmarks.crowd.on_daphne import bare_daphne
from benchmarks.crowd.plan import Plan
from benchmarks.crowd.processes import Usage
from benchmarks.crowd.results import Finding, Verdict, percentile
from benchmarks.crowd.table import ServerUnderTest

SECONDS_BETWEEN_COMMANDS = 5
COMMANDS_A_TABLE = 10
MOST_MILLISECONDS = 100


async def measure(plan: Plan) -> Finding:
    """Time the commands of many tables at a human pace, on each of the three servers."""
    script = plan.duels(games=1)
    times: dict[str, list[float]] = {}
    usage: list[Usage] = []

    for start in (on_seaboard.seaboard, bare_daphne, boardgame):
        with start(script) as server:
            usage.append(Usage(server.process.name))
            times[server.process.name] = await _play(server, plan, usage[-1])
    return Finding([_verdict(plan, times[on_seaboard.NAME])], times, usage)


async def _play(server: ServerUnderTest, plan: Plan, usage: Usage) -> list[float]:
    tables = await open_small_tables(server, plan.tables)
    await wait_for_quiet()

    commands = plan.scaled(COMMANDS_A_TABLE)
    with usage.counting(server.process):
        games = (play_steadily(table, commands, SECONDS_BETWEEN_COMMANDS) for table in tables)
        times = await asyncio.gather(*games)
    return [each for of_a_table in times for each in of_a_table]


def _verdict(plan: Plan, times: list[float]) -> Verdict:
    slow = percentile(times, 99)
    return Verdict(
        f"{plan.tables} tables of 5, each giving a command every {SECONDS_BETWEEN_COMMANDS} s",
        f"99% of {len(times):,} within {slow:.1f} ms. Median {median(times):.1f}",
        f"99% within {MOST_MILLISECONDS} ms",
        slow <= MOST_MILLISECONDS,
    )
