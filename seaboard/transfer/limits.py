"""Counts what an exported file holds, so that one with too much is refused before it is built.

A few bytes of JSON can become a hundred of memory, so a limit on the file's size is not enough.
A real table that fits in a file can reach only the limits on scenes and turns.
"""

from collections.abc import Iterable
from itertools import count

import msgspec
from msgspec import Raw, Struct

from seaboard.errors import TooLarge
from seaboard.library.files import count_containers
from seaboard.tables.domain.scenes import MOST_SCENES

MOST_OBJECTS = 1_200_000
MOST_VALUES_IN_LOGS = 4_000_000
MOST_CONTAINERS_IN_LOGS = 1_200_000
MOST_VALUES_IN_A_CHUNK = 500_000
MOST_LOGS = 30_000
MOST_ITEMS = 400_000
MOST_TURNS = 10_000


class _Item(Struct, gc=False):
    """Any object. Its fields are skipped, so it takes almost no memory."""


class _LogName:
    """A stand-in for a log's name, which lets the decoder count the logs as it meets them."""

    __slots__ = ()


class _Scene(Struct, gc=False):
    turns: tuple[_Item, ...] = ()
    keys: tuple[_Item, ...] = ()
    held: tuple[_Item, ...] = ()


class _File(Struct):
    logs: dict[_LogName, tuple[_Item, ...]] = {}
    scenes: tuple[_Scene, ...] = ()
    parts: tuple[_Item | None, ...] = ()


def check_objects(data: bytes) -> None:
    """Refuse a file that has too many objects even to be counted by `check_lists`."""
    if data.count(b"{") > MOST_OBJECTS:
        raise _too_many("objects", MOST_OBJECTS)


def check_entries(entries: Iterable[Raw]) -> None:
    """Refuse log entries that hold too much together, since they are all kept as plain data."""
    containers = values = 0
    for data in map(bytes, entries):
        containers, values = containers + count_containers(data), values + _values_in(data)
    if containers > MOST_CONTAINERS_IN_LOGS:
        raise _too_many("lists and objects in its logs", MOST_CONTAINERS_IN_LOGS)
    if values > MOST_VALUES_IN_LOGS:
        raise _too_many("values in its logs", MOST_VALUES_IN_LOGS)


def check_chunk(data: bytes, called: str) -> None:
    """Refuse a chunk of a file, such as one state, that is too large to be read all at once."""
    if _values_in(data) > MOST_VALUES_IN_A_CHUNK:
        limit = f"the limit is {MOST_VALUES_IN_A_CHUNK:,}"
        raise TooLarge(f"The {called} holds too many values: {limit}.")


def check_lists(text: bytes | memoryview, is_table: bool) -> None:
    """Refuse a file whose lists are too long. Raises msgspec's errors if they are not lists."""
    logs = count(1)

    def log_name(kind: type, name: object) -> _LogName:
        if next(logs) > MOST_LOGS:
            raise _too_many("logs", MOST_LOGS)
        return _LogName()

    file = msgspec.json.decode(text, type=_File, dec_hook=log_name)
    if len(file.scenes) > MOST_SCENES:
        raise _too_many("scenes", MOST_SCENES)
    if is_table and sum(len(scene.turns) for scene in file.scenes) > MOST_TURNS:
        raise _too_many("turns", MOST_TURNS)

    dice = (items for scene in file.scenes for items in (scene.keys, scene.held))
    if sum(map(len, (*file.logs.values(), file.parts, *dice))) > MOST_ITEMS:
        raise _too_many("log lines, parts, keys and held rolls", MOST_ITEMS)


def _values_in(data: bytes) -> int:
    """Return an upper bound on the number of values. Each comes after a bracket or a comma."""
    return count_containers(data) + data.count(b",")


def _too_many(what: str, most: int) -> TooLarge:
    return TooLarge(f"That file holds too many {what}: the limit is {most:,}.")
