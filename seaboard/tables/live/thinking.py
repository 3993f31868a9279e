"""Where computer captains think, so that a fleet's plans do not hold up other tables."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")

SWITCH_SECONDS = 0.0005
"""How long a thinker may keep Python's lock from the others. A command needs it many times."""

# With two, a duel need not wait for a fleet. More would only crowd the sockets out.
_thinkers = ThreadPoolExecutor(max_workers=2, thread_name_prefix="captain")
_unhurried = ThreadPoolExecutor(max_workers=1, thread_name_prefix="unattended")


async def think(thought: Callable[[], T], is_awaited: bool = True) -> T:
    """Work something out on another thread. What nobody awaits has a thread of its own."""
    threads = _thinkers if is_awaited else _unhurried
    return await asyncio.get_running_loop().run_in_executor(threads, thought)
