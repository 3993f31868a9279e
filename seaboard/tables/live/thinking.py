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


async def think(thought: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_thinkers, thought)
