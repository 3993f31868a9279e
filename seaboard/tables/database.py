"""The one thread that talks to the database, over one lasting connection."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

from django.db import Error, connection

from seaboard.tables.refusals import Unavailable

P = ParamSpec("P")
T = TypeVar("T")

logger = logging.getLogger(__name__)
_thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="database")


async def in_database(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    job = partial(_guarded, partial(work, *args, **kwargs))
    return await asyncio.get_running_loop().run_in_executor(_thread, job)


def _guarded(job: Callable[[], T]) -> T:
    try:
        return job()
    except Error as error:
        logger.error("The database failed: %s", error)
        connection.close()
        raise Unavailable("The server's storage is not answering. Nothing was changed.") from error


def ping() -> None:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
