"""Reading what clients send."""

from typing import Any

import msgspec

from rules.core.refusals import Malformed
from seaboard.tables.refusals import TooLarge

LARGEST_MESSAGE = 64 * 1024
TOO_LARGE = "That message is too large: the limit is 64 KB."
DEEPEST_NESTING = 16

Message = dict[str, Any]


def check_size(size: int) -> None:
    if size > LARGEST_MESSAGE:
        raise TooLarge(TOO_LARGE)


def read_message(data: bytes) -> Message:
    check_size(len(data))
    try:
        message = msgspec.json.decode(data)
    except RecursionError:
        raise _too_deep() from None
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Malformed(f"That message is not valid JSON: {error}.") from error

    _check_depth(message)
    if not isinstance(message, dict):
        raise Malformed("A message must be a JSON object.")
    return message


def _check_depth(message: object) -> None:
    level = [message]
    for _ in range(DEEPEST_NESTING):
        level = [inner for value in level for inner in _contents(value)]
    if any(isinstance(value, dict | list) for value in level):
        raise _too_deep()


def _contents(value: object) -> list[object]:
    if isinstance(value, dict):
        return list(value.values())
    return value if isinstance(value, list) else []


def _too_deep() -> Malformed:
    return Malformed(f"That message is nested too deeply: the limit is {DEEPEST_NESTING} levels.")
