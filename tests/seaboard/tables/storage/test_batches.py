"""Commands that share a transaction. A second connection looks at what was really committed."""

import asyncio
import sqlite3
from contextlib import closing
from functools import partial
from itertools import count
from time import monotonic
from types import SimpleNamespace

import pytest
from django.db import connections, transaction
from django.db.backends.sqlite3.base import DatabaseWrapper

from rules.core.refusals import Malformed
from seaboard.errors import Unavailable
from seaboard.tables.storage import batches
from seaboard.tables.storage.db import execute, thread


@pytest.fixture
def stored(tmp_path, django_db_blocker, monkeypatch):
    """Give the database's thread a file with one table, and yield a function that reads it."""
    file = tmp_path / "batches.sqlite3"
    monkeypatch.setattr(batches, "_SECONDS_AT_A_TIME", 60)

    def connect():
        connections["default"] = DatabaseWrapper({**connections.settings["default"], "NAME": file})
        execute("CREATE TABLE orders (plot TEXT UNIQUE)")

    def disconnect():
        connections["default"].close()
        del connections["default"]

    def plots():
        with closing(sqlite3.connect(file)) as other:
            return [plot for (plot,) in other.execute("SELECT plot FROM orders ORDER BY plot")]

    with django_db_blocker.unblock():
        thread.submit(connect).result()
        yield plots
        thread.submit(disconnect).result()


@transaction.atomic
def order(plot):
    execute("INSERT INTO orders VALUES (%s)", plot)
    if plot == "X":
        raise Malformed("That is no plot.")
    return plot


def in_one_batch(*works):
    """Run jobs in one batch, by queueing them all at once."""

    async def queue():
        jobs = map(batches.run_in_batch, count(), (lambda work=work: work for work in works))
        return await asyncio.gather(*jobs, return_exceptions=True)

    return asyncio.run(queue())


def test_waiting_commands_are_committed_at_once(stored):
    assert in_one_batch(partial(order, "L1"), stored) == ["L1", []]
    assert stored() == ["L1"]


def test_a_refusal_takes_back_only_its_own_command(stored):
    first, refused, last = in_one_batch(*(partial(order, plot) for plot in ("L1", "X", "R2")))

    assert (first, type(refused), last) == ("L1", Malformed, "R2")
    assert stored() == ["L1", "R2"]


def test_after_a_failure_of_storage_none_is_acknowledged(stored):
    answers = in_one_batch(partial(order, "L1"), partial(order, "L1"))

    assert [type(answer) for answer in answers] == [Unavailable, Unavailable]
    assert stored() == []


def test_a_job_that_fails_as_it_is_prepared_does_not_hold_up_the_others(stored):
    async def queue():
        jobs = map(batches.run_in_batch, count(), [lambda: 1 / 0, lambda: partial(order, "L1")])
        return await asyncio.gather(*jobs, return_exceptions=True)

    failed, last = asyncio.run(queue())
    assert (type(failed), last, stored()) == (ZeroDivisionError, "L1", ["L1"])


def test_slow_writes_are_committed_as_they_go_so_that_a_read_can_come_between(stored, monkeypatch):
    def slow():
        monkeypatch.setattr(batches, "time", SimpleNamespace(monotonic=lambda: monotonic() + 100))
        return order("L1")

    assert in_one_batch(slow, stored) == ["L1", ["L1"]]
