"""Helpers for the msgspec structs that all state is made of."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, TypeVar

import msgspec

from rules.core.parsing.error_messages import describe_error
from rules.core.refusals import Malformed

T = TypeVar("T")
R = TypeVar("R")


def clone(value: T) -> T:
    """A deep copy, many times faster than `copy.deepcopy`."""
    return msgspec.msgpack.decode(msgspec.msgpack.encode(value), type=type(value))


def parse(data: object, kind: type[T]) -> T:
    """Plain data as a `kind`, or a refusal that names the field at fault."""
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        raise Malformed(f"{describe_error(error, data, kind)}.") from error


def parse_file(document: object, kind: type[T], called: str) -> T:
    """As `parse`, for a file's JSON: its keys are all text, and a fault's place is a JSONPath."""
    try:
        return msgspec.convert(document, kind, str_keys=True)
    except msgspec.ValidationError as error:
        cause = describe_error(error, document, kind, file=called)
        raise Malformed(f"That is not a valid {called}: {cause}.") from error


def cache_by_identity(most: int) -> Callable[[Callable[[T], R]], Callable[[T], R]]:
    """Remember the results for the very same values, which must never change afterwards."""

    def decorate(function: Callable[[T], R]) -> Callable[[T], R]:
        remembered = lru_cache(most)(lambda same: function(same.value))

        @wraps(function)
        def once(value: T) -> R:
            return remembered(_Same(value))

        return once

    return decorate


class _Same:
    __slots__ = ("value",)

    def __init__(self, value: Any) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.value is self.value
