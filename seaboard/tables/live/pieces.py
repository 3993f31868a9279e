"""Splits a state or an update into messages of under 1 MB, which is all that many clients accept.

The pieces are ordinary states and updates, so a client that applies each in turn ends up right.
"""

from collections.abc import Iterable, Iterator
from typing import TypeVar

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from seaboard.tables.domain.merge_patches import fields_of, is_object
from seaboard.tables.live.protocol import State, Update

T = TypeVar("T")

LARGEST_PIECE = 900_000
"""In bytes. The rest of a megabyte is for the keys and fields that go around a piece."""

_NO_CHANGE = Raw(b"{}")


def in_pieces(frame: State | Update) -> list[str]:
    """Return a frame as the messages to send. All but the last are marked with `more`."""
    if len(frame.view) + sum(map(len, frame.log)) <= LARGEST_PIECE:
        return [frame.encoded()]

    views = list(_split(frame.view))
    groups = _grouped((entry, len(entry)) for entry in frame.log)
    logs = [Update(frame.rev, _NO_CHANGE, entries) for entries in groups]
    patches = [Update(frame.rev, view, []) for view in views]
    if isinstance(frame, State):
        pieces = [replace(frame, view=views[0], log=[]), *patches[1:], *logs]
    else:  # The view goes last, so that nobody is asked for an order before hearing the news.
        pieces = [*logs, *patches]
    return [replace(piece, more=piece is not pieces[-1]).encoded() for piece in pieces]


def _split(value: Raw) -> Iterator[Raw]:
    """Yield small JSON objects that make up a large one, if they are merged in order."""
    if len(value) <= LARGEST_PIECE or not is_object(value):
        yield value
        return

    # A field that is itself split gets a group for each of its parts, since they share a key.
    parts = (
        ((key, part), len(inner) + len(key.encode()) + len('"":,'))
        for key, inner in fields_of(value).items()
        for part in _split(inner)
    )
    for group in _grouped(parts):
        yield Raw(msgspec.json.encode(dict(group)))


def _grouped(sized: Iterable[tuple[T, int]]) -> Iterator[list[T]]:
    """Yield items in order, in groups whose sizes fit a piece. One that is too large goes alone."""
    group: list[T] = []
    total = 0
    for item, size in sized:
        if group and total + size > LARGEST_PIECE:
            yield group
            group, total = [], 0
        group.append(item)
        total += size
    if group:
        yield group
