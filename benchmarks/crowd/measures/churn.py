"""Whether memory stays level while tables open and end, and spectators come and go."""

import asyncio
import random
import time
from statistics import median

from benchmarks.crowd.load import SPECTATORS_AT_A_SMALL_TABLE, play_steadily, sleep_until
from benchmarks.crowd.on_seaboard import NAME, Seaboard, SeaboardTable, SeatConnection, seaboard
from benchmarks.crowd.plan import Plan
from benchmarks.crowd.results import Finding, Verdict
from benchmarks.crowd.script import Audience

SMALL_TABLES = 20
LEAVERS_A_SECOND = 10
SECONDS_BETWEEN_THE_CROWDS_COMMANDS = 5
MOST_GROWTH = 0.02
MOST_MINUTES = 60
"""Any longer, and the crowd's table would run out of seats."""

_FEWEST_MINUTES = 12  # Ended tables stay in memory for a while, so it takes 3 to reach its level.


async def measure(plan: Plan) -> Finding:
    """Watch the server's memory while tables and spectators come and go."""
    seconds = max(4, round(60 * plan.minutes))
    commands = seconds // SECONDS_BETWEEN_THE_CROWDS_COMMANDS

    with seaboard(plan.duels_lasting(commands)) as server:
        crowd = await server.open_table(plan.spectators)
        async with asyncio.TaskGroup() as group:
            hosts = [group.create_task(_host(server)) for _ in range(plan.scaled(SMALL_TABLES))]
            resident = await _keep_the_crowd_moving(crowd, plan, seconds)
            for host in hosts:
                host.cancel()
    return Finding([_verdict(plan, resident)], {NAME: resident})


async def _host(server: Seaboard) -> None:
    """Play duel after duel, each at a new table that everyone then leaves."""
    duel = len(server.script.games[0])
    await asyncio.sleep(random.uniform(0, duel))
    while True:
        table = await server.open_table(SPECTATORS_AT_A_SMALL_TABLE)
        await play_steadily(table, duel - table.played, period=1)
        table.close()


async def _keep_the_crowd_moving(crowd: SeaboardTable, plan: Plan, seconds: int) -> list[float]:
    """Replace spectators each second, and return the resident megabytes at each.

    A server that falls behind makes the run longer.
    """
    began, resident = time.perf_counter(), []
    for second in range(1, seconds + 1):
        await sleep_until(began + second)
        await _replace_spectators(crowd, plan.scaled(LEAVERS_A_SECOND))
        if second % SECONDS_BETWEEN_THE_CROWDS_COMMANDS == 0:
            await crowd.play()
        resident.append(crowd.process.resident_kb() / 1024)
    return resident


async def _replace_spectators(crowd: SeaboardTable, count: int) -> None:
    """Make some spectators leave. Half come back, and newcomers replace the rest."""
    seated = [
        connection for connection in crowd.connections if isinstance(connection, SeatConnection)
    ]
    leavers = random.sample(
        [connection for connection in seated if connection.audience is Audience.SPECTATORS], count
    )
    returning, gone = leavers[: count // 2], leavers[count // 2 :]

    for connection in leavers:
        connection.leave(politely=connection in gone)
    returns = (crowd.connect(Audience.SPECTATORS, connection.token) for connection in returning)
    await asyncio.gather(crowd.add_spectators(len(gone)), *returns)


def _verdict(plan: Plan, resident: list[float]) -> Verdict:
    quarter = len(resident) // 4
    early, late = median(resident[quarter : 2 * quarter]), median(resident[-quarter:])
    growth = late / early - 1
    return Verdict(
        f"memory over {plan.minutes:g} minutes of play and churn",
        f"{early:.1f} MB in the second quarter and {late:.1f} in the last: {growth:+.1%}",
        f"flat: at most {MOST_GROWTH:+.0%}",
        growth <= MOST_GROWTH if plan.minutes >= _FEWEST_MINUTES else None,
    )
