"""Makes the JSON Merge Patch (RFC 7396) that turns one view into another.

It compares their JSON, and reads only the parts whose text differs. Most of a view does not.
"""

from typing import Any

import msgspec
from msgspec import Raw

Fields = dict[str, Raw]
"""A JSON object, with each of its values as JSON."""
PatchCache = dict[tuple[bytes, bytes], dict[str, Any]]
"""The patches that have been made, by the two objects compared."""

_NULL, _BRACE = Raw(b"null"), ord("{")
_decode = msgspec.json.Decoder().decode

fields_of = msgspec.json.Decoder(Fields).decode
"""Return the fields of a JSON object, leaving their values unread."""


def is_object(value: Raw) -> bool:
    """Return whether some JSON, with no space before it, is an object."""
    return memoryview(value)[0] == _BRACE


def merge_patch(old: bytes, new: bytes, made: PatchCache | None = None) -> dict[str, Any]:
    """Return the patch between two JSON objects. Its new values are left as JSON.

    Audiences share parts of their views. With `made`, each pair of parts is compared once.
    """
    if old == new:
        return {}
    made = {} if made is None else made
    if (old, new) not in made:
        made[old, new] = patch_of_fields(fields_of(old), fields_of(new), made)
    return made[old, new]


def patch_of_fields(old: Fields, new: Fields, made: PatchCache) -> dict[str, Any]:
    """Return the patch between two JSON objects that are given field by field."""
    patch: dict[str, Any] = {}
    for key, value in new.items():
        if (was := old.get(key, _NULL)) == value:
            continue
        # A change of order or of spelling, as from 1 to 1.0, is not news. It may hint at a secret.
        before, after = bytes(was), bytes(value)
        if before[0] == after[0] == _BRACE:
            if inner := merge_patch(before, after, made):
                patch[key] = inner
        elif _decode(before) != _decode(after):
            patch[key] = value
    if old.keys() != new.keys():
        patch |= {key: None for key in old if key not in new}
    return patch
