"""Counts what an exported file holds, so that one with too much is refused before it is built.

A few bytes of JSON can become a hundred of memory, so a limit on the file's size is not enough.
A real table reaches the limit on its size before any of these.
"""

from contextvars import ContextVar
from itertools import count

import msgspec
from msgspec import Struct

from seaboard.errors import TooLarge
from seaboard.library.messages import count_containers
from seaboard.tables.domain.scenes import MOST_SCENES

MOST_VALUES_IN_A_CHUNK = 500_000
MOST_LOGS = 30_000
MOST_ITEMS = 1_500_000
MOST_PARTS = 400_000
MOST_TURNS = 10_000
MOST_GIGABYTES_UNPACKED = 4

_items: ContextVar["count[int]"] = ContextVar("items")


class _Item(Struct, gc=False):
    """Any object. Its fields are skipped, so it takes almost no memory."""

    def __post_init__(self) -> None:
        """Count it. Running Python here also lets other threads run while a large file is read."""
        if next(_items.get()) > MOST_ITEMS:
            raise _too_many("log lines, turns, parts, keys and held rolls", MOST_ITEMS)


class _LogName:
    """A stand-in for a log's name, which lets the decoder count the logs as it meets them."""

    __slots__ = ()


class _Scene(Struct, gc=False):
    turns: tuple[_Item, ...] = ()
    keys: tuple[_Item, ...] = ()
    held: tuple[_Item, ...] = ()

    def __post_init__(self) -> None:
        """Count the scene as an item too, so that a long list of them is refused early."""
        _Item()


class _File(Struct):
    logs: dict[_LogName, tuple[_Item, ...]] = {}
    scenes: tuple[_Scene, ...] = ()
    parts: tuple[_Item | None, ...] = ()


def check_chunk(data: bytes, called: str) -> None:
    """Refuse a chunk of a file, such as one state, that is too large to be read all at once."""
    # Every value comes after a bracket or a comma.
    if count_containers(data) + data.count(b",") > MOST_VALUES_IN_A_CHUNK:
        limit = f"the limit is {MOST_VALUES_IN_A_CHUNK:,}"
        raise TooLarge(f"The {called} holds too many values: {limit}.")


def check_lists(text: bytes | memoryview) -> None:
    """Refuse a file whose lists are too long. Raises msgspec's errors if they are not lists."""
    logs = count(1)

    def log_name(kind: type, name: object) -> _LogName:
        if next(logs) > MOST_LOGS:
            raise _too_many("logs", MOST_LOGS)
        return _LogName()

    _items.set(count(1))
    file = msgspec.json.decode(text, type=_File, dec_hook=log_name)
    if len(file.scenes) > MOST_SCENES:
        raise _too_many("scenes", MOST_SCENES)
    if len(file.parts) > MOST_PARTS:
        raise _too_many("parts", MOST_PARTS)


def check_unpacked(size: int) -> None:
    """Refuse turns that would take too long to check. A short patch stands for a whole state."""
    if size > MOST_GIGABYTES_UNPACKED * 2**30:
        limit = f"the limit is {MOST_GIGABYTES_UNPACKED} GB"
        raise TooLarge(f"That file's turns are too large once they are unpacked: {limit}.")


def _too_many(what: str, most: int) -> TooLarge:
    return TooLarge(f"That file holds too many {what}: the limit is {most:,}.")
