"""Reads the JSON messages that clients send, within limits on their size and depth."""

from typing import Any

import msgspec

from rules.core.refusals import Malformed
from seaboard.errors import TooLarge
from seaboard.library.json_syntax import cause_of

LARGEST_MESSAGE = 64 * 1024
TOO_LARGE = "That message is too large: the limit is 64 KB."
DEEPEST_NESTING = 16

Message = dict[str, Any]


def check_size(size: int) -> None:
    """Refuse a message whose size in bytes is over the limit."""
    if size > LARGEST_MESSAGE:
        raise TooLarge(TOO_LARGE)


def read_message(data: bytes) -> Message:
    """Return the JSON object in a message, or refuse it if it is malformed or over a limit."""
    check_size(len(data))
    try:
        message = msgspec.json.decode(data)
    except RecursionError:
        raise _too_deep() from None
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Malformed(f"That message is not valid JSON: {cause_of(error)}.") from error

    if count_containers(data) > DEEPEST_NESTING and is_deeper_than(DEEPEST_NESTING, message):
        raise _too_deep()
    if not isinstance(message, dict):
        raise Malformed("A message must be a JSON object.")
    return message


def count_containers(data: bytes) -> int:
    """Return an upper bound on the number of lists and objects in some JSON, without parsing it."""
    return data.count(b"{") + data.count(b"[")


def is_deeper_than(levels: int, document: object) -> bool:
    """Return whether plain data has lists or objects nested more than `levels` deep."""
    level: list[Any] = [[document]]
    for _ in range(levels + 1):
        level = [
            inner
            for outer in level
            for inner in (outer.values() if isinstance(outer, dict) else outer)
            if isinstance(inner, (dict, list))
        ]
    return bool(level)


def _too_deep() -> Malformed:
    return Malformed(f"That message is nested too deeply: the limit is {DEEPEST_NESTING} levels.")
