"""A game's view as plain data, converting only the parts that are new."""

from typing import Any

import msgspec
from msgspec import Struct

from rules.core.structs import cache_by_identity


def plain_view(view: Struct) -> dict[str, Any]:
    """Audiences and commands share most of their structs, and so they share the plain copies.

    That spares the conversion, and lets a patch skip those parts at a glance.
    """
    fields = msgspec.structs.asdict(view).items()
    return {name: _plain(value) for name, value in fields if value is not None}


def _plain(value: object) -> Any:
    if isinstance(value, Struct):
        return _converted(value)
    if isinstance(value, dict):
        return {str(key): _plain(inner) for key, inner in value.items()}
    return msgspec.to_builtins(value, str_keys=True)


@cache_by_identity(most=2048)
def _converted(struct: Struct) -> Any:
    return msgspec.to_builtins(struct, str_keys=True)
