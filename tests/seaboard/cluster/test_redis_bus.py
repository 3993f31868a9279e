"""The Redis bus, with a real Redis behind a proxy that can go silent as a dead link does."""

import asyncio
from collections import Counter
from contextlib import suppress

from seaboard.tables.live import redis_bus
from seaboard.tables.live.redis_bus import Changed, RedisBus


class SilentProxy:
    """A proxy to a port on loopback. Connections that are cut stay open, but silent."""

    def __init__(self, port):
        self.port, self.live = port, set()
        self.pings, self.pinged_again = Counter(), asyncio.Event()

    async def carry(self, reader, writer):
        self.live.add(writer)
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.port)

        async def copy(source, sink):
            with suppress(OSError, asyncio.CancelledError):
                while data := await source.read(4096):
                    self.pings[writer] += b"PING" in data
                    if self.pings[writer] > 1:
                        self.pinged_again.set()
                    if writer in self.live:
                        sink.write(data)
            sink.close()

        await asyncio.gather(copy(reader, far_writer), copy(far_reader, writer))


def test_a_subscription_that_goes_silent_is_made_again(redis, monkeypatch):
    monkeypatch.setattr(redis_bus, "_SECONDS_TO_ANSWER", 0.3)
    publisher, subscriber, received = RedisBus(), RedisBus(), []

    async def gets_through(signal):
        while signal not in received:
            publisher.send(signal)
            await asyncio.sleep(0.05)

    async def play():
        link = SilentProxy(redis.port)
        async with await asyncio.start_server(link.carry, "127.0.0.1", 0) as server:
            url = f"redis://127.0.0.1:{server.sockets[0].getsockname()[1]}"
            running = asyncio.gather(
                publisher.run(redis.url, lambda *_: None),
                subscriber.run(url, lambda _, signal: received.append(signal)),
            )
            await gets_through(Changed("table", 1))
            await link.pinged_again.wait()  # An idle link that answers is kept.

            link.live.clear()
            await gets_through(Changed("table", 2))
            running.cancel()
            await asyncio.gather(running, return_exceptions=True)

    asyncio.run(asyncio.wait_for(play(), 15))
    assert received[-1] == Changed("table", 2)
