"""Commands a second, when every table sends its next as soon as its last has been seen.

It then times the other requests that Seaboard gets while it is kept so busy.
"""

import asyncio
from contextlib import ExitStack
from dataclasses import replace
from statistics import median
from typing import cast

from benchmarks.crowd import on_boardgame, on_daphne, on_seaboard, release, visits
from benchmarks.crowd.load import (
    SECONDS_TO_WARM_UP,
    all_three,
    open_small_tables,
    rate_at_full_speed,
    take_turns,
)
from benchmarks.crowd.plan import Plan
from benchmarks.crowd.results import Finding, Verdict
from benchmarks.crowd.table import Table

ROUNDS = 5
SECONDS_A_ROUND = 1.5
SECONDS_OF_VISITS = 40
LEAST_TIMES_THE_RELEASE = 1.5


async def measure(plan: Plan) -> Finding:
    """Count each server's commands a second, and then time visits to Seaboard under that load."""
    rounds, seconds_of_visits = plan.scaled(ROUNDS), plan.scaled(SECONDS_OF_VISITS)
    seconds = SECONDS_TO_WARM_UP + rounds * SECONDS_A_ROUND

    with ExitStack() as stack:
        ours, *others = stack.enter_context(
            all_three(plan.duels_at_full_speed(seconds + seconds_of_visits))
        )
        if checkout := stack.enter_context(release.unpacked(plan.release)):
            script = replace(plan, checkout=checkout).duels_at_full_speed(seconds)
            others.insert(0, stack.enter_context(on_seaboard.seaboard(script, release.NAME)))

        loads = [await open_small_tables(server, plan.tables) for server in (ours, *others)]
        rates, usage = await take_turns(loads, rounds, SECONDS_A_ROUND)
        waits = await _visit(loads[0], seconds_of_visits)

    verdicts = [_verdict(plan, rates), against_the_release(plan.release, rates)]
    verdicts += [visits.verdict(kind, times, plan.tables) for kind, times in waits.items()]
    return Finding(verdicts, rates | waits, usage)


async def _visit(tables: list[Table], seconds: float) -> dict[str, list[float]]:
    """Time the visitors in a round of their own, so that they do not lower the measured rate."""
    visitors = await visits.Visitors.sign_in(cast(list[on_seaboard.SeaboardTable], tables))
    waits, _ = await asyncio.gather(
        visitors.visit_for(seconds), rate_at_full_speed(tables, seconds)
    )
    return waits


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


def against_the_release(commit: str, rates: dict[str, list[float]]) -> Verdict:
    """Return how Seaboard's rate stands against the release's, or that the release was left out."""
    what = "the same, against the release"
    target = f"at least {LEAST_TIMES_THE_RELEASE} times the release. The aim is twice"
    if release.NAME not in rates:
        return Verdict(what, f"nothing: git has no commit {commit} here", target, None, "left out")

    ours, theirs = median(rates[on_seaboard.NAME]), median(rates[release.NAME])
    figure = f"{ours / theirs:.2f} times the {theirs:,.0f} of {commit}"
    return Verdict(what, figure, target, ours >= LEAST_TIMES_THE_RELEASE * theirs)
