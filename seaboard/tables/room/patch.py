"""JSON Merge Patches (RFC 7396) between two views."""

from typing import Any

Patches = dict[tuple[int, int], dict[str, Any]]


def merge_patch(
    old: dict[str, Any], new: dict[str, Any], made: Patches | None = None
) -> dict[str, Any]:
    """Audiences share parts of their views. With `made`, each pair of parts is compared once."""
    made = {} if made is None else made
    if (id(old), id(new)) in made:
        return made[id(old), id(new)]

    patch: dict[str, Any] = dict.fromkeys(key for key in old if key not in new)
    for key, value in new.items():
        before = old.get(key)
        if before is value or before == value:
            continue
        both_objects = isinstance(before, dict) and isinstance(value, dict)
        patch[key] = merge_patch(old[key], value, made) if both_objects else value
    made[id(old), id(new)] = patch
    return patch
