"""How long the health check, a page and a join take while every table plays at full speed."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from statistics import median

from benchmarks.crowd.load import sleep_until
from benchmarks.crowd.on_seaboard import SeaboardTable
from benchmarks.crowd.results import Verdict, percentile
from benchmarks.crowd.table import Span, for_each
from benchmarks.crowd.web import fetch

HEALTH, PAGE, JOIN = KINDS = "/healthz", "a page", "a join"
MOST_MILLISECONDS = 250

_SECONDS_BETWEEN_VISITS = 0.2


class Visitors:
    """People who open and join the busy tables, and a monitor that checks the server's health."""

    def __init__(self, cookies: dict[SeaboardTable, str]) -> None:
        self._cookies = cookies
        self._tables = list(cookies)

    @classmethod
    async def sign_in(cls, tables: list[SeaboardTable]) -> "Visitors":
        cookies = await for_each(tables, SeaboardTable.sign_in)
        return cls(dict(zip(tables, cookies, strict=True)))

    async def visit_for(self, seconds: float) -> dict[str, list[float]]:
        """Return the milliseconds that each request took, by its kind."""
        requests = self._check_health, self._open_page, self._join
        times = await asyncio.gather(*(_repeat(request, seconds) for request in requests))
        return dict(zip(KINDS, times, strict=True))

    async def _check_health(self) -> None:
        await fetch(self._tables[0].process, "/healthz", {})

    async def _open_page(self) -> None:
        table = random.choice(self._tables)
        await table.fetch_page(self._cookies[table])

    async def _join(self) -> None:
        await random.choice(self._tables).take_seat("spectator", "Latecomer")


def verdict(kind: str, times: list[float], tables: int) -> Verdict:
    """Return how one kind of visit stands against the target."""
    slow = percentile(times, 99)
    return Verdict(
        f"{kind}, while the {tables} tables play at full speed",
        f"99% of {len(times):,} within {slow:.0f} ms. Median {median(times):.0f}",
        f"99% within {MOST_MILLISECONDS} ms",
        slow <= MOST_MILLISECONDS,
    )


async def _repeat(request: Callable[[], Awaitable[None]], seconds: float) -> list[float]:
    """Time a request at a random moment of each interval. None waits for the one before it."""

    async def timed(due: float) -> float:
        await sleep_until(due)
        await request()
        return Span(due, time.perf_counter()).milliseconds

    began, intervals = time.perf_counter(), range(round(seconds / _SECONDS_BETWEEN_VISITS))
    moments = (began + (each + random.random()) * _SECONDS_BETWEEN_VISITS for each in intervals)
    return await asyncio.gather(*map(timed, moments))
