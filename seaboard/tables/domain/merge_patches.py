"""Makes the JSON Merge Patch (RFC 7396) that turns one view into another.

It compares their JSON, and reads only the parts whose text differs. Most of a view does not.
"""

from typing import Any

import msgspec
from msgspec import Raw

PatchCache = dict[tuple[bytes, bytes], dict[str, Any]]
"""The patches that have been made, by the two objects compared."""

_NULL = Raw(b"null")

fields_of = msgspec.json.Decoder(dict[str, Raw]).decode
"""Return the fields of a JSON object, leaving their values unread."""


def is_object(value: Raw) -> bool:
    """Return whether some JSON, with no space before it, is an object."""
    return memoryview(value)[0] == ord("{")


def merge_patch(old: bytes, new: bytes, made: PatchCache | None = None) -> dict[str, Any]:
    """Return the patch between two JSON objects. Its new values are left as JSON.

    Audiences share parts of their views. With `made`, each pair of parts is compared once.
    """
    if old == new:
        return {}
    made = {} if made is None else made
    if (old, new) in made:
        return made[old, new]

    before, after = fields_of(old), fields_of(new)
    patch: dict[str, Any] = {key: None for key in before if key not in after}
    for key, value in after.items():
        if (was := before.get(key, _NULL)) == value:
            continue
        # A change of order or of spelling, as from 1 to 1.0, is not news. It may hint at a secret.
        if is_object(was) and is_object(value):
            if inner := merge_patch(bytes(was), bytes(value), made):
                patch[key] = inner
        elif msgspec.json.decode(was) != msgspec.json.decode(value):
            patch[key] = value
    made[old, new] = patch
    return patch
