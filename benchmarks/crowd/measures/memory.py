"""What an idle spectator adds to a server's resident memory."""

import asyncio
from statistics import linear_regression

from benchmarks.crowd import on_daphne, on_seaboard
from benchmarks.crowd.plan import Plan
from benchmarks.crowd.results import Finding, Verdict
from benchmarks.crowd.table import Table

BATCHES = 5
MOST_KB_ABOVE = 10

_SECONDS_IDLE = 3


async def measure(plan: Plan) -> Finding:
    """Compare the memory of an idle spectator with that of an empty Channels consumer."""
    with on_seaboard.seaboard(plan.duels(games=1)) as server, on_daphne.empty_consumer() as empty:
        tables = [await server.open_table(spectators=0), empty]
        ours, theirs = await asyncio.gather(*(_kb_each(table, plan) for table in tables))

    verdict = Verdict(
        "memory for each idle spectator",
        f"{ours:.1f} KB: {ours - theirs:+.1f} on an empty Channels consumer's {theirs:.1f}",
        f"at most {MOST_KB_ABOVE} KB above",
        ours - theirs <= MOST_KB_ABOVE,
    )
    return Finding([verdict], {on_seaboard.NAME: [ours], on_daphne.EMPTY: [theirs]})


async def _kb_each(table: Table, plan: Plan) -> float:
    """Return the KB that each spectator adds, leaving out what is allocated only once."""
    batch = plan.spectators // BATCHES
    crowds = range(batch, batch + plan.spectators + 1, batch)

    resident = []
    for _ in crowds:
        await table.add_spectators(batch)
        await asyncio.sleep(_SECONDS_IDLE / 3 if plan.quick else _SECONDS_IDLE)
        resident.append(table.process.resident_kb())
    table.check()
    return linear_regression(crowds, resident).slope
