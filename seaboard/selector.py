"""A selector for Windows, where `select()` raises if it is given more than 512 sockets."""

import select
from selectors import EVENT_READ, EVENT_WRITE, SelectorKey, SelectSelector

_MOST_AT_ONCE = 512
_SECONDS_BETWEEN_LOOKS = 0.005

Ready = list[tuple[SelectorKey, int]]


class BatchingSelector(SelectSelector):
    """Past the limit, it looks at the sockets in batches, and waits only briefly, on the first."""

    def select(self, timeout: float | None = None) -> Ready:
        if len(self.get_map()) <= _MOST_AT_ONCE:
            return super().select(timeout)

        keys = list(self.get_map().values())
        batches = [keys[at : at + _MOST_AT_ONCE] for at in range(0, len(keys), _MOST_AT_ONCE)]
        ready = [each for batch in batches for each in _ready_among(batch, 0)]
        wait = _SECONDS_BETWEEN_LOOKS if timeout is None else min(timeout, _SECONDS_BETWEEN_LOOKS)
        return ready or _ready_among(batches[0], max(wait, 0))


def _ready_among(keys: list[SelectorKey], seconds: float) -> Ready:
    readers = [key.fd for key in keys if key.events & EVENT_READ]
    writers = [key.fd for key in keys if key.events & EVENT_WRITE]
    # Windows reports a failure to connect in the third list, and asyncio looks for it by writing.
    readable, writable, failed = map(set, select.select(readers, writers, writers, seconds))
    writable |= failed
    return [
        (key, events)
        for key in keys
        if (events := EVENT_READ * (key.fd in readable) | EVENT_WRITE * (key.fd in writable))
    ]
