"""Helpers for the msgspec structs that all state is made of."""

import re
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, TypeVar

import msgspec

from rules.core.refusals import Malformed

T = TypeVar("T")
R = TypeVar("R")

_TYPES = {
    "int": "a whole number",
    "float": "a number",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "an object",
    "null": "nothing",
}


def clone(value: T) -> T:
    """A deep copy, many times faster than `copy.deepcopy`."""
    return msgspec.msgpack.decode(msgspec.msgpack.encode(value), type=type(value))


def parse(data: object, kind: type[T]) -> T:
    """Plain data as a `kind`, or a refusal that names the field at fault."""
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        raise Malformed(f"{_in_plain_words(str(error))}.") from error


def _in_plain_words(error: str) -> str:
    """The parser speaks of Python's types, and players meet its errors in forms."""
    fault, at, field = error.replace("`$.", "`").partition(" - at ")
    if fault.startswith("Expected `"):
        fault = re.sub(r"`([a-z| ]+)`", _types_in_words, fault)
        fault = re.sub(r" of length ([<>]=)", r" whose length is\1", fault)
        for sign, words in (
            (">=", "at least"),
            ("<=", "at most"),
            (">", "more than"),
            ("<", "less than"),
        ):
            fault = fault.replace(f"is{sign}", f"is {words}").replace(f" {sign} ", f" of {words} ")
    return fault + at + field


def _types_in_words(types: re.Match[str]) -> str:
    return " or ".join(_TYPES.get(name, name) for name in types[1].split(" | "))


def once_each(most: int) -> Callable[[Callable[[T], R]], Callable[[T], R]]:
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
