"""JSON Merge Patches (RFC 7396) between two views."""

from typing import Any


def merge_patch(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    patch: dict[str, Any] = dict.fromkeys(key for key in old if key not in new)
    for key, value in new.items():
        before = old.get(key)
        if before is value or before == value:
            continue
        both_objects = isinstance(before, dict) and isinstance(value, dict)
        patch[key] = merge_patch(old[key], value) if both_objects else value
    return patch
