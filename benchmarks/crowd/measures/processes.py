"""Commands a second through the shipped nginx recipe, with one process and with two."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import pytest

from benchmarks.crowd.load import SECONDS_TO_WARM_UP, open_small_tables, take_turns, wait_for_quiet
from benchmarks.crowd.on_seaboard import Site, manage_py, note_errors
from benchmarks.crowd.plan import Plan
from benchmarks.crowd.processes import Process, Usage, cpu_seconds_of, cpu_seconds_with_children
from benchmarks.crowd.results import Finding, Verdict
from benchmarks.crowd.script import Failed
from tests.seaboard.server.nginx import Nginx, nginx_program, whole_recipe
from tests.support.programs import need
from tests.support.server import Server
from tests.support.services import Postgres, Redis, postgres_program

ROUNDS = 5
SECONDS_A_ROUND = 3
FEWEST_IDLE_CORES = 0.25
"""With less than this to spare, the processes were waiting for a core."""

ONE, TWO = "one process", "two processes"

_PROGRAMS = {
    "PostgreSQL": lambda: [postgres_program(name) for name in ("initdb", "postgres")],
    "Redis": lambda: need("redis-server"),
    "nginx": nginx_program,
    "OpenSSL": lambda: need("openssl"),
}


@dataclass(eq=False, kw_only=True)
class _Installation(Process):
    """Seaboard's processes, and all that the recipe runs with them. The port is nginx's."""

    nginx: Nginx
    servers: list[Server]
    redis: Redis
    postgres: Postgres

    def cpu_seconds(self) -> float:
        return sum(cpu_seconds_of(server.process.pid) for server in self.servers)

    def seconds_by_part(self) -> dict[str, float]:
        parts = {f"Seaboard {number}": each for number, each in enumerate(self.servers, 1)}
        parts |= {"nginx": self.nginx, "Redis": self.redis}
        seconds = {name: cpu_seconds_of(part.process.pid) for name, part in parts.items()}
        return seconds | {"PostgreSQL": cpu_seconds_with_children(self.postgres.process.pid)}


async def measure(plan: Plan) -> Finding:
    """Count the commands a second of one process and of two, which take turns at the same load."""
    check_programs()
    rounds = plan.scaled(ROUNDS)
    script = plan.duels_at_full_speed(2 * (SECONDS_TO_WARM_UP + rounds * SECONDS_A_ROUND))

    with (
        Postgres(fsync=True) as postgres,
        _installed(ONE, 1, plan.checkout, postgres) as one,
        _installed(TWO, 2, plan.checkout, postgres) as two,
    ):
        loads = [await open_small_tables(Site(each, script), plan.tables) for each in (one, two)]
        rates, usage = await take_turns(loads, rounds, SECONDS_A_ROUND)

        for tables in loads:
            for table in tables:
                table.close()
        await wait_for_quiet()  # nginx logs a socket when it closes.
        sharing = of_sharing(two.nginx.requests, two.nginx.upstream_ports)

    return Finding([of_rates(plan.tables, rates, usage[1]), sharing], rates, usage)


def check_programs() -> None:
    """Fail, and name what is missing, unless every program of the recipe is installed."""
    missing = []
    for name, find in _PROGRAMS.items():
        try:
            find()
        except (pytest.skip.Exception, pytest.fail.Exception):
            missing.append(name)
    if missing:
        raise Failed(f"This measure needs programs that are not installed: {', '.join(missing)}.")


@contextmanager
def _installed(
    name: str, count: int, checkout: Path, postgres: Postgres
) -> Iterator[_Installation]:
    with TemporaryDirectory() as data, ExitStack() as stack:
        nginx, servers, redis = stack.enter_context(
            whole_recipe(
                Path(data), postgres, count, program=manage_py(checkout), SEABOARD_LIMITS="on"
            )
        )
        for server in servers:
            stack.callback(note_errors, server)

        installation = _Installation(
            name,
            nginx.process.pid,
            nginx.port,
            tls=nginx.trust,
            nginx=nginx,
            servers=servers,
            redis=redis,
            postgres=postgres,
        )
        installation.announce()
        yield installation


def of_rates(tables: int, rates: dict[str, list[float]], of_two: Usage) -> Verdict:
    """Return the two rates and their ratio, and whether the machine had room for two processes."""
    one, two, idle = median(rates[ONE]), median(rates[TWO]), of_two.idle / of_two.elapsed
    return Verdict(
        f"commands a second at {tables} tables of 5, through nginx, with two processes",
        f"{two:,.0f}: {two / one:.2f} times one process's {one:,.0f}. "
        f"They left {idle:.2f} of {of_two.cores} cores idle",
        "none",
        None,
        "the machine was the limit" if idle < FEWEST_IDLE_CORES else "the machine had room",
    )


def of_sharing(requests: list[tuple[str, list[int]]], ports: tuple[int, ...]) -> Verdict:
    """Return how many tables each process held, going by the sockets in nginx's log."""
    holders = defaultdict[str, set[int]](set)
    for path, tried in requests:
        if path.startswith("/ws/tables/"):
            holders[path].add(tried[-1])

    whole = Counter(min(each) for each in holders.values() if len(each) == 1)
    split = len(holders) - whole.total()
    return Verdict(
        "how the two shared the tables",
        f"{' and '.join(str(whole[port]) for port in ports)}, and {split} had sockets on both",
        "each table on one",
        bool(holders) and not split,
    )
