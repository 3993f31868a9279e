"""How long a quiet table waits, while another resolves a step of the Nile for a crowd."""

import asyncio
import random
import time
from statistics import median

from benchmarks.crowd.load import open_small_tables, play_when_due, sleep_until, wait_for_quiet
from benchmarks.crowd.on_seaboard import Site, seaboard
from benchmarks.crowd.plan import Plan
from benchmarks.crowd.recording import record_script
from benchmarks.crowd.results import Finding, Verdict, percentile
from benchmarks.crowd.table import Span, Table

ORDERS = 200
QUIET_TABLES = 5
MOST_MILLISECONDS = 250

QUIET, NILE = "a quiet table", "the Nile's own step"

_SECONDS_OF_QUIET = 0.05


async def measure(plan: Plan) -> Finding:
    """Time the commands of quiet tables while the Nile's steps are resolved."""
    battle = record_script(plan.checkout, "wsim/nile", games=1, most_orders=plan.scaled(ORDERS))
    steps = sum(move.resolves for move in battle.moves)

    with seaboard(plan.duels_lasting(steps)) as server:
        quiet = await open_small_tables(server, QUIET_TABLES)
        nile = await Site(server.process, battle).open_table(plan.spectators)
        await wait_for_quiet()
        times = await _play(nile, steps, quiet)
    return Finding([_verdict(plan, times)], times)


async def _play(nile: Table, steps: int, quiet: list[Table]) -> dict[str, list[float]]:
    """Time each step of the Nile, and the quiet tables' commands during all but the first."""
    await nile.reach_last_seal()
    times = {QUIET: [], NILE: [(await nile.play()).milliseconds]}

    for _ in range(steps - 1):
        await nile.reach_last_seal()
        await asyncio.sleep(_SECONDS_OF_QUIET)

        window = percentile(times[NILE], 90) / 1000
        step = asyncio.create_task(nile.play())
        waits = await asyncio.gather(*(_interrupt(step, window, table) for table in quiet))
        times[NILE].append((await step).milliseconds)
        times[QUIET] += [wait for wait in waits if wait is not None]
    return times


async def _interrupt(step: asyncio.Task[Span], window: float, table: Table) -> float | None:
    """Time a command at a random moment of the window, unless the step is over by then."""
    due = time.perf_counter() + random.uniform(0, window)
    await sleep_until(due)
    if step.done() and step.result().ended < due:
        return None
    return await play_when_due(table, due)


def _verdict(plan: Plan, times: dict[str, list[float]]) -> Verdict:
    waits = times[QUIET]
    slow = percentile(waits, 99)
    return Verdict(
        f"a quiet table while another resolves the Nile for {plan.spectators:,} spectators",
        f"99% of {len(waits):,} within {slow:.0f} ms. Median {median(waits):.0f}, "
        f"and the Nile's own {median(times[NILE]):.0f}",
        f"99% within {MOST_MILLISECONDS} ms",
        slow <= MOST_MILLISECONDS,
    )
