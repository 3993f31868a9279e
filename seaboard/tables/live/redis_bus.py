"""The signals that the processes of one server send each other, through Redis.

Any signal may be lost. A change is only announced here, and is read from the database.
"""

import asyncio
import logging
import secrets
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec import Struct

from seaboard.logs import ThrottledLog

if TYPE_CHECKING:
    from redis.asyncio import Redis

_CHANNEL = "seaboard"
_MOST_UNSENT = 10_000
_SECONDS_TO_ANSWER = 5
_SECONDS_BEFORE_RETRY = 0.5

_failure = ThrottledLog(
    logging.getLogger(__name__), "Redis failed, so other processes' news will be slower: %s"
)


class Changed(Struct, tag="Changed"):
    """A signal that a table has been stored at a new version."""

    table: str
    version: int


class Present(Struct, tag="Present"):
    """A signal of who is at a table through the process that sends it."""

    table: str
    seats: list[int]
    spectators: int


class Pinged(Struct, tag="Pinged"):
    """A signal that carries a ping on the chart."""

    table: str
    version: int
    frames: dict[str, str]
    """The encoded frame for each audience."""


Signal = Changed | Present | Pinged
SignalHandler = Callable[[str, Signal], None]
"""A function that takes the id of the sending process, and its signal."""


class _Batch(Struct):
    process: str
    signals: list[Signal]


class RedisBus:
    """The connection from this process to the others. Without Redis it does nothing."""

    def __init__(self) -> None:
        self._process = secrets.token_hex(8)
        self._unsent: asyncio.Queue[Signal] | None = None

    def send(self, signal: Signal) -> None:
        """Queue a signal for the other processes. This neither waits nor fails."""
        if self._unsent is not None and not self._unsent.full():
            self._unsent.put_nowait(signal)

    async def run(self, url: str, handler: SignalHandler) -> None:
        """Publish our signals and pass others' to a handler, reconnecting until cancelled."""
        from redis.asyncio import from_url  # Most servers have no Redis, and it is slow to load.

        unsent = self._unsent = asyncio.Queue(_MOST_UNSENT)
        async with from_url(url, socket_timeout=_SECONDS_TO_ANSWER) as redis:
            await asyncio.gather(
                _retry_forever(lambda: self._publish(redis, unsent)),
                _retry_forever(lambda: self._listen(redis, handler)),
            )

    async def _publish(self, redis: "Redis", unsent: asyncio.Queue[Signal]) -> None:
        while True:
            signals = [await unsent.get(), *(unsent.get_nowait() for _ in range(unsent.qsize()))]
            await redis.publish(_CHANNEL, msgspec.json.encode(_Batch(self._process, signals)))

    async def _listen(self, redis: "Redis", handler: SignalHandler) -> None:
        async with redis.pubsub() as subscription:
            await subscription.subscribe(_CHANNEL)
            while True:
                message = await subscription.get_message(timeout=_SECONDS_TO_ANSWER)
                if message is None:
                    await subscription.ping()  # A dead link is as quiet as an idle one.
                    message = await subscription.get_message(timeout=_SECONDS_TO_ANSWER)
                if message is None:
                    raise TimeoutError(f"It did not answer within {_SECONDS_TO_ANSWER} seconds.")
                if message["type"] == "message":
                    self._deliver(message["data"], handler)

    def _deliver(self, data: bytes, handler: SignalHandler) -> None:
        with suppress(msgspec.DecodeError):  # A newer process may know other signals.
            batch = msgspec.json.decode(data, type=_Batch)
            for signal in batch.signals if batch.process != self._process else ():
                handler(batch.process, signal)


async def _retry_forever(job: Callable[[], Coroutine[Any, Any, None]]) -> None:
    while True:
        try:
            await job()
        except Exception as error:
            _failure.error(error)
        await asyncio.sleep(_SECONDS_BEFORE_RETRY)


bus = RedisBus()
