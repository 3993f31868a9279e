"""Helpers for the msgspec structs that all state is made of."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, Generic, TypeVar

import msgspec

from rules.core.parsing.error_messages import describe_error
from rules.core.refusals import Malformed

T = TypeVar("T")
R = TypeVar("R")


def clone(value: T) -> T:
    """Return a deep copy. It is many times faster than `copy.deepcopy`."""
    return msgspec.msgpack.decode(msgspec.msgpack.encode(value), type=type(value))


def parse(data: object, kind: type[T]) -> T:
    """Convert plain data to a `kind`, or raise `Malformed`, naming the field at fault."""
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        raise Malformed(f"{describe_error(error, data, kind)}.") from error


def parse_file(document: object, kind: type[T], called: str) -> T:
    """Convert a file's JSON as `parse` does, with text for keys and a JSONPath for a fault."""
    try:
        return msgspec.convert(document, kind, str_keys=True)
    except msgspec.ValidationError as error:
        cause = describe_error(error, document, kind, file=called)
        raise Malformed(f"That is not a valid {called}: {cause}.") from error


class cached_property(Generic[T, R]):  # noqa: N801 - it is named as a decorator.
    """A property that is worked out once, like that of `functools` from Python 3.12.

    In 3.11, that one holds a lock for its whole class, so a large game on one thread would hold up
    every other game.
    """

    def __init__(self, function: Callable[[T], R]) -> None:
        self._function = function
        self.__doc__ = function.__doc__

    def __get__(self, instance: T, owner: type | None = None) -> R:
        if instance is None:
            return self  # type: ignore[return-value]
        value = vars(instance)[self._function.__name__] = self._function(instance)
        return value


def cache_by_identity(most: int) -> Callable[[Callable[[T], R]], Callable[[T], R]]:
    """Return a decorator that caches results by the identity of the one argument.

    An argument must never change after it has been passed.
    """

    def decorate(function: Callable[[T], R]) -> Callable[[T], R]:
        remembered = lru_cache(most)(lambda same: function(same.value))

        @wraps(function)
        def once(value: T) -> R:
            return remembered(_Same(value))

        return once

    return decorate


class _Same:
    """A cache key that is equal only to another key for the very same object."""

    __slots__ = ("value",)

    def __init__(self, value: Any) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.value is self.value
