"""Upgrades to stored data, shared by the database's migrations and by imports.

They work on plain JSON and spell out its names, so that later changes to the structs cannot
alter what they do.
"""

from collections.abc import Mapping
from typing import Any

PUBLIC = "@public"
"""Format 1 kept the public events under this name while the spectators' log held secrets."""

Json = dict[str, Any]
Log = list[tuple[int, Json]]
"""A log's entries, each paired with the version of the table that stored it."""


def split_spectators_log(room: Json, logs: Mapping[str, Log]) -> dict[str, Log] | None:
    """Return a spectators' log that is wholly public and, if a grant is in force, the granted one.

    `logs` holds the spectators' and `PUBLIC`, which the result replaces. The room's counts are
    changed to match. The result is None if the spectators were never granted anything.
    """
    mixed, is_granted = logs["spectators"], room.get("spectators_see_all")
    public = [(version, entry) for version, entry in mixed if not _was_granted(entry)]
    if len(public) == len(mixed) and not logs[PUBLIC] and not is_granted:
        return None

    gone = mixed[0][1]["n"] - 1 if mixed else 0
    merged = sorted(public + logs[PUBLIC], key=lambda row: row[0])
    split = {"spectators": [_numbered(row, n) for n, row in enumerate(merged, gone + 1)]}

    def moved(start: int) -> int:
        """Return a log's start in the new numbering. A log always starts between two versions."""
        opening = next((version for version, entry in mixed if entry["n"] > start), None)
        before = sum(opening is None or version < opening for version, _ in merged)
        return min(start, gone) + before

    starts, lengths = room.setdefault("log_starts", {}), room.setdefault("log_lengths", {})
    if is_granted:
        split["@granted"] = mixed
        for counts in (starts, lengths, room.setdefault("revisions", {})):
            counts["@granted"] = counts.get("spectators", 0)
    for each in (starts, (room.get("interrupted") or {}).get("log_starts", {})):
        if "spectators" in each:
            each["spectators"] = moved(each["spectators"])
    lengths["spectators"] = gone + len(merged)
    lengths.pop(PUBLIC, None)
    return split


def _was_granted(entry: Json) -> bool:
    return "granted" in entry or "secret_to" in entry


def _numbered(row: tuple[int, Json], n: int) -> tuple[int, Json]:
    version, entry = row
    kept = {name: value for name, value in entry.items() if name != "after"}
    return version, kept | {"n": n}
