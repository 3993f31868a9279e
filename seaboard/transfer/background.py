"""The one thread for long work on whole tables, so that live ones wait for none of it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

_thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="transfer")


async def in_background(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """The work must not touch the database."""
    return await asyncio.get_running_loop().run_in_executor(_thread, partial(work, *args, **kwargs))
