"""Helpers for the msgspec structs that all state is made of."""

from typing import TypeVar

import msgspec

from rules.core.refusals import Malformed

T = TypeVar("T")


def clone(value: T) -> T:
    """A deep copy, many times faster than `copy.deepcopy`."""
    return msgspec.msgpack.decode(msgspec.msgpack.encode(value), type=type(value))


def parse(data: object, kind: type[T]) -> T:
    """Plain data as a `kind`, or a refusal that names the field at fault."""
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        raise Malformed(f"{error}.".replace("`$.", "`")) from error
