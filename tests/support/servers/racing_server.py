"""Seaboard's command line, which can carry out a command in the middle of another request.

A test writes `race.json` in the data folder. The next request or socket message then stops before
its wait number `step` for the database or the table's queue, until that file's `command` has been
carried out for its `token`. The file is then renamed `raced.json`.
"""

import asyncio
import json
import sys
from contextvars import ContextVar
from itertools import count
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[3]))

from django.core.handlers.base import BaseHandler
from django.db.backends.signals import connection_created

from seaboard.cli import main
from seaboard.tables.storage import db

PLAN = Path("race.json")
request = ContextVar("request", default=(None, None))
in_database = db.in_database


def counted(handle):
    async def handling(*args, **kwargs):
        request.set((asyncio.current_task(), count()))
        return await handle(*args, **kwargs)

    return handling


def raced(wait):
    async def waiting(*args, **kwargs):
        task, steps = request.get()
        if task is asyncio.current_task() and (plan := take_plan(steps)):
            await carry_out(plan["token"], plan["command"])
        return await wait(*args, **kwargs)

    return waiting


def take_plan(steps):
    """Count a step, and return the plan if there is one and this is its step."""
    plan = json.loads(PLAN.read_text()) if PLAN.exists() else None
    if plan is None or next(steps) != plan["step"]:
        return None
    PLAN.replace("raced.json")
    return plan


async def carry_out(token, command):
    from seaboard.tables.live.hubs import hubs
    from seaboard.tables.storage import tokens

    await hubs.command(*await in_database(tokens.seat_by_token, token), command)


def race_the_hubs(**_):
    from seaboard.tables.live.consumer import TableConsumer
    from seaboard.tables.live.hub import Hub
    from seaboard.tables.storage.workers import Workers

    connection_created.disconnect(race_the_hubs)
    Hub.submit, Hub.subscribe = raced(Hub.submit), raced(Hub.subscribe)
    Workers.run = raced(Workers.run)
    TableConsumer.receive = counted(TableConsumer.receive)


if __name__ == "__main__":
    db.in_database = raced(in_database)
    BaseHandler.get_response_async = counted(BaseHandler.get_response_async)
    connection_created.connect(race_the_hubs)
    main()
