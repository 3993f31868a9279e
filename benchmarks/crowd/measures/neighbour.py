"""How long a quiet table waits, while another resolves a step of the Nile for a crowd."""

import asyncio
import random
import time
from statistics import median

from benchmarks.crowd.findings import Finding, Verdict, percentile
from benchmarks.crowd.load import open_club, play_when_due, settle, sleep_until
from benchmarks.crowd.on_seaboard import Seaboard, seaboard
from benchmarks.crowd.plan import Plan
from benchmarks.crowd.rehearsal import rehearse
from benchmarks.crowd.table import Span, Table

ORDERS = 200
QUIET_TABLES = 5
MOST_MILLISECONDS = 250

QUIET, NILE = "a quiet table", "the Nile's own step"

_SECONDS_OF_QUIET = 0.05


async def measure(plan: Plan) -> Finding:
    battle = rehearse(plan.checkout, "wsim/nile", games=1, most_orders=plan.scaled(ORDERS))
    steps = sum(move.resolves for move in battle.moves)

    with seaboard(plan.duels_lasting(steps)) as server:
        quiet = await open_club(server, QUIET_TABLES)
        nile = await Seaboard(server.process, battle, server.server).open_table(plan.spectators)
        await settle()
        times = await _play(nile, steps, quiet)
    return Finding([_verdict(plan, times)], times)


async def _play(nile: Table, steps: int, quiet: list[Table]) -> dict[str, list[float]]:
    """The first step only shows how long a step takes."""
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
    """A command at a random moment of the window, unless the step is over by then."""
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
