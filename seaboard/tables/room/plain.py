"""A game's view as plain data, converting only the parts that are new."""

from functools import lru_cache
from typing import Any

import msgspec
from msgspec import Struct


def plain_view(view: Struct) -> dict[str, Any]:
    """Audiences and commands share most of their structs, and so they share the plain copies.

    That spares the conversion, and lets a patch skip those parts at a glance.
    """
    fields = msgspec.structs.asdict(view).items()
    return {name: _plain(value) for name, value in fields if value is not None}


def _plain(value: object) -> Any:
    if isinstance(value, Struct):
        return _converted(_Same(value))
    if isinstance(value, dict):
        return {str(key): _plain(inner) for key, inner in value.items()}
    return msgspec.to_builtins(value, str_keys=True)


class _Same:
    """Equal only for the very same struct, which is never changed once it is in a view."""

    __slots__ = ("struct",)

    def __init__(self, struct: Struct) -> None:
        self.struct = struct

    def __hash__(self) -> int:
        return id(self.struct)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.struct is self.struct


@lru_cache(maxsize=2048)
def _converted(same: _Same) -> Any:
    return msgspec.to_builtins(same.struct, str_keys=True)
