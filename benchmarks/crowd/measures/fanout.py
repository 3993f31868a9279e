"""From the last seal of a step until the last of a crowd of spectators has the outcome."""

import asyncio
from statistics import median

from benchmarks.crowd import on_boardgame, on_daphne, on_seaboard
from benchmarks.crowd.load import all_three, rotated, wait_for_quiet
from benchmarks.crowd.plan import Plan
from benchmarks.crowd.processes import Usage
from benchmarks.crowd.results import Finding, Verdict
from benchmarks.crowd.table import Table

ROUNDS = 45
MOST_TIMES_BARE = 1.3

_WARM_UP_ROUNDS = 3
_SECONDS_OF_QUIET = 0.03


async def measure(plan: Plan) -> Finding:
    """Time how long a step takes to reach a crowd, on each of the three servers."""
    with all_three(plan.duels()) as servers:
        tables = [await server.open_table(plan.spectators) for server in servers]
        await wait_for_quiet()

        await _play_rounds(tables, _WARM_UP_ROUNDS)
        times, usage = await _play_rounds(tables, plan.scaled(ROUNDS))
    return Finding(_verdicts(plan, times), times, usage)


async def _play_rounds(
    tables: list[Table], rounds: int
) -> tuple[dict[str, list[float]], list[Usage]]:
    times: dict[str, list[float]] = {table.process.name: [] for table in tables}
    usage = {name: Usage(name) for name in times}

    for number in range(rounds):
        for table in rotated(tables, number):
            await table.reach_last_seal()
            await asyncio.sleep(_SECONDS_OF_QUIET)
            with usage[table.process.name].counting(table.process):
                span = await table.play()
                await asyncio.sleep(_SECONDS_OF_QUIET)  # Acknowledgements cost CPU too.
            times[table.process.name].append(span.milliseconds)
    return times, list(usage.values())


def _verdicts(plan: Plan, times: dict[str, list[float]]) -> list[Verdict]:
    ours = median(times[on_seaboard.NAME])
    bare = median(times[on_daphne.NAME])
    rival = median(times[on_boardgame.NAME])
    return [
        Verdict(
            f"last seal to the last of {plan.spectators:,} spectators, median",
            f"{ours:.1f} ms: {ours / bare:.2f} times bare Daphne's {bare:.1f}",
            f"at most {MOST_TIMES_BARE} times",
            ours <= MOST_TIMES_BARE * bare,
        ),
        Verdict(
            "the same, against boardgame.io",
            f"{ours / rival:.2f} times its {rival:.1f} ms",
            "ahead",
            ours < rival,
        ),
    ]
