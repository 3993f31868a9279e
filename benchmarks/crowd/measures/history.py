"""Whether a table slows with age: a server of tables that have played one duel, and one of ten."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass
from statistics import mean, median

from benchmarks.crowd.load import SPECTATORS_AT_A_SMALL_TABLE, rotated, wait_for_quiet
from benchmarks.crowd.on_seaboard import Seaboard, SeaboardTable, seaboard
from benchmarks.crowd.plan import Plan
from benchmarks.crowd.processes import Usage
from benchmarks.crowd.results import Finding, Verdict
from benchmarks.crowd.table import for_each

TABLES = 25
TIMES_THE_HISTORY = 10
MOST_TIMES_SLOWER = 1.2

USUAL, LONG = "the usual history", "ten times the history"
COMMAND, PAGE, COLD_PAGE = "a command", "a page load", "a page load from storage"

_OPENING_ORDERS = 4  # The first turn, which is much the same in every duel: nobody has fired.
_LOADS_A_TABLE = 4
_SECONDS_OF_QUIET = 0.01

Times = defaultdict[str, list[float]]


@dataclass(frozen=True)
class _Aged:
    table: SeaboardTable
    cookies: str

    def series(self, what: str) -> str:
        return series(what, self.table.process.name)


def series(what: str, history: str) -> str:
    """Return the name under which one kind of sample is kept."""
    return f"{what}, after {history}"


async def measure(plan: Plan) -> Finding:
    """Compare old tables with new. Limits are off, as no seat may play ten duels so fast."""
    script = plan.duels(games=TIMES_THE_HISTORY + 1)
    times: Times = defaultdict(list)

    with seaboard(script, USUAL, "off") as usual, seaboard(script, LONG, "off") as long:
        old = await _age(long, plan, TIMES_THE_HISTORY)
        pairs = zip(await _age(usual, plan, 1), old, strict=True)
        in_turn = [each for number, pair in enumerate(pairs) for each in rotated(pair, number)]
        await wait_for_quiet()

        usage = await _time_commands(in_turn, times)
        await _time_pages(in_turn * _LOADS_A_TABLE, PAGE, times)

        for each in in_turn:
            each.table.close()
        for server in (usual, long):
            await _restart(server)
        await _time_pages(in_turn, COLD_PAGE, times)
    return Finding([_verdict(what, times) for what in (COMMAND, PAGE, COLD_PAGE)], times, usage)


async def _age(server: Seaboard, plan: Plan, duels: int) -> list[_Aged]:
    """Open tables, play some duels at each, and leave them ready for the next one's first order."""

    async def open_table(_: int) -> _Aged:
        table = await server.open_table(SPECTATORS_AT_A_SMALL_TABLE)
        while table.played < sum(map(len, server.script.games[:duels])):
            await table.play()
        await table.leave_lobby()
        return _Aged(table, await table.sign_in())

    return await for_each(range(plan.scaled(TABLES)), open_table)


async def _restart(server: Seaboard) -> None:
    """Restart the server, and load another table's page so that compiling it is not timed."""
    server.restart()
    table = await server.open_table(spectators=0)
    await table.load_page(await table.sign_in())


async def _time_commands(tables: list[_Aged], times: Times) -> list[Usage]:
    """Time each table's commands as one mean, since a first seal is quicker than a last."""
    usage = {name: Usage(name) for name in (USUAL, LONG)}
    for each in tables:
        process = each.table.process
        await asyncio.sleep(_SECONDS_OF_QUIET)
        with usage[process.name].counting(process):
            spans = [await each.table.play() for _ in range(_OPENING_ORDERS)]
        times[each.series(COMMAND)].append(mean(span.milliseconds for span in spans))
    return list(usage.values())


async def _time_pages(tables: list[_Aged], what: str, times: Times) -> None:
    for each in tables:
        await asyncio.sleep(_SECONDS_OF_QUIET)
        times[each.series(what)].append((await each.table.load_page(each.cookies)).milliseconds)


def _verdict(what: str, times: Times) -> Verdict:
    usual, long = median(times[series(what, USUAL)]), median(times[series(what, LONG)])
    return Verdict(
        f"{series(what, LONG)}, median",
        f"{long:.1f} ms: {long / usual:.2f} times the usual {usual:.1f}",
        f"within {MOST_TIMES_SLOWER} times",
        long <= MOST_TIMES_SLOWER * usual,
    )
