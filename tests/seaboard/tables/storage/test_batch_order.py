"""The order in which a busy database thread does its work, with real tables in this process."""

import asyncio
from contextlib import contextmanager
from functools import partial
from itertools import count
from threading import Event, current_thread

import msgspec
import pytest
from django.core.management import call_command
from django.db import connections, transaction
from django.db.backends.sqlite3.base import DatabaseWrapper
from django.utils import timezone

from rules import registry
from rules.core.refusals import Illegal
from seaboard.tables.domain import dispatch
from seaboard.tables.domain.handlers import play
from seaboard.tables.domain.room import Role
from seaboard.tables.live.cached_table import CachedTable
from seaboard.tables.live.hub import Hub
from seaboard.tables.live.hubs import create_table
from seaboard.tables.storage import batches, workers
from seaboard.tables.storage.db import in_database, ping, thread
from seaboard.transfer import source
from tests.support.games import largest
from tests.support.server import DUEL

_ids = count()


@pytest.fixture(scope="module")
def database(tmp_path_factory, django_db_blocker):
    file = tmp_path_factory.mktemp("order") / "seaboard.sqlite3"

    def connect():
        connections["default"] = DatabaseWrapper({**connections.settings["default"], "NAME": file})
        call_command("migrate", verbosity=0)

    def disconnect():
        connections["default"].close()
        del connections["default"]

    with django_db_blocker.unblock():
        thread.submit(connect).result()
        yield
        thread.submit(disconnect).result()


class Tables:
    """Six tables. `done` lists their numbers, in the order in which their jobs began."""

    def __init__(self):
        self.done, self.hubs, self.hosts = [], [], []
        for _ in range(6):
            table_id, host, _ = create_table(DUEL, "Gwen", Role.GM, 1, None)
            self.hubs.append(Hub(CachedTable.load(table_id)))
            self.hosts.append(host)

    def say(self, number):
        message = {"id": f"c{next(_ids)}", "do": "say", "text": "Ahoy"}
        return self.hubs[number].command(self.hosts[number], message)

    def run(self, *requests):
        """Make the requests in order, while the thread is held, and wait for their answers."""

        async def queue():
            with thread_blocked():
                tasks = []
                for request in requests:
                    tasks.append(asyncio.create_task(request))
                    for _ in range(10):
                        await asyncio.sleep(0)
            await asyncio.gather(*tasks)

        asyncio.run(queue())


@contextmanager
def thread_blocked():
    released = Event()
    thread.submit(released.wait)
    try:
        yield
    finally:
        released.set()


@pytest.fixture
def tables(database, monkeypatch):
    tables, commit = thread.submit(Tables).result(), CachedTable.commit
    ids = [hub.cached.table_id for hub in tables.hubs]

    def noted(cached, *args):
        tables.done.append(ids.index(cached.table_id))
        return commit(cached, *args)

    monkeypatch.setattr(CachedTable, "commit", noted)

    async def at_once(work, *args):
        return work(*args)

    monkeypatch.setattr(workers.commands, "run", at_once)  # So commands queue in the order given.
    monkeypatch.setattr(batches, "_SECONDS_AT_A_TIME", 0)
    return tables


def test_a_read_waits_for_one_batch_however_many_commands_wait(tables):
    def read():
        ping()
        tables.done.append("read")

    tables.run(*map(tables.say, range(6)), in_database(read))

    assert tables.done == [0, "read", 1, 2, 3, 4, 5]


@pytest.mark.parametrize(
    "urgent",
    [
        lambda hub: hub.admit("Ann", Role.PLAYER, None),
        lambda hub: hub.apply_timeouts(timezone.now()),
    ],
    ids=["join", "clock"],
)
def test_a_join_or_a_clock_goes_ahead_and_so_does_the_command_before_it(tables, urgent):
    tables.run(*map(tables.say, range(6)), urgent(tables.hubs[5]))

    assert 5 in tables.done[:2]


def test_joins_cannot_starve_commands(tables):
    joins = (tables.hubs[number].admit("Ann", Role.PLAYER, None) for number in (3, 4, 5))
    tables.run(*map(tables.say, range(3)), *joins)

    assert tables.done in ([3, 0, 4, 1, 5, 2], [0, 3, 1, 4, 2, 5])


def started(scenario):
    """Return the hub of a game in which one GM, in seat 1, plays the first side."""
    table_id, gm, _ = thread.submit(create_table, scenario, "Gwen", Role.GM, 1, None).result()
    hub, (ours, theirs) = Hub(thread.submit(CachedTable.load, table_id).result()), scenario.side_ids
    lobby = [
        {"do": "take_side", "side": ours},
        {"do": "give_side", "side": theirs, "to": "computer"},
        {"do": "start"},
    ]
    for message in lobby:
        asyncio.run(hub.command(gm, message | {"id": f"c{next(_ids)}"}))
    return hub, gm


def default_order(hub):
    (prompt,) = msgspec.json.decode(hub.cached.views["gm"].whole())["prompts"]
    return prompt["default"] | {"id": "order"}


@pytest.fixture
def threads(database, monkeypatch):
    """Return the names of the threads on which orders are carried out."""
    names, apply_order = [], play.apply_order

    def noted(*args):
        names.append(current_thread().name.partition("_")[0])
        apply_order(*args)

    monkeypatch.setattr(play, "apply_order", noted)
    return names


@pytest.mark.parametrize(
    ("scenario", "name"),
    [(lambda: registry.scenario(DUEL), "MainThread"), (largest.wsim, "command")],
    ids=["a duel", "300 ships"],
)
def test_only_a_small_games_order_is_worked_out_on_the_event_loop(threads, scenario, name):
    hub, gm = started(scenario())

    asyncio.run(hub.command(gm, default_order(hub)))

    assert threads == [name]


def test_an_order_is_worked_out_again_if_another_process_has_changed_the_table(threads):
    hub, gm = started(registry.scenario(DUEL))
    other = Hub(hub.cached)
    asyncio.run(other.command(gm, {"id": "first", "do": "say", "text": "Ahoy"}))

    asyncio.run(hub.command(gm, default_order(hub)))

    assert threads == ["MainThread", "database"]
    loaded = thread.submit(CachedTable.load, hub.cached.table_id).result()
    assert (hub.cached.version, hub.cached.logs) == (other.cached.version + 1, loaded.logs)
    assert b"Ahoy" in bytes(loaded.logs["gm"][-1])


def test_a_refused_order_is_not_worked_out_again_on_the_databases_thread(threads):
    hub, gm = started(registry.scenario(DUEL))

    with pytest.raises(Illegal):
        asyncio.run(hub.command(gm, default_order(hub) | {"plots": {"shannon": "99"}}))

    assert threads == ["MainThread"]


def test_a_draft_that_is_stored_at_the_second_try_counts_once(database):
    hub, _ = started(registry.scenario(DUEL))
    draft = hub.cached.draft(lambda change: change.announce("Ahoy"), None)

    @transaction.atomic
    def size_if_stored():
        size = hub.cached.commit(None, None, draft).cached.table.room.size
        transaction.set_rollback(True)
        return size

    first, second = (thread.submit(size_if_stored).result() for _ in range(2))
    assert hub.cached.table.room.size < first == second


def test_marking_a_practice_key_as_exported_leaves_a_later_keys_notes_alone(database):
    hub, gm = started(registry.scenario(DUEL))
    table_id = hub.cached.table_id
    stale = hub.cached.table.scene
    thread.submit(rewind, hub.cached, gm).result()

    thread.submit(source._mark_key_exported, table_id, stale).result()

    assert not thread.submit(CachedTable.load, table_id).result().table.scene.key_notes.is_out


@transaction.atomic
def rewind(cached, gm):
    cached.commit(partial(dispatch.run_command, seat=gm, message={"do": "rewind", "turn": 1}), None)
