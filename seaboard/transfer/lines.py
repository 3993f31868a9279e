"""The stored logs, with the scene and the dice key that each line belongs to."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

import msgspec

from rules.core.audience import GM
from seaboard.tables.entries import is_a_key_notice, readable, was_unreadable
from seaboard.tables.models import LogEntry
from seaboard.tables.room.archive import Entry
from seaboard.transfer.format import Line, Logs

LogRow = tuple[str, int, str]
"""An entry's audience, the table's version, and the entry."""

_UNKNOWN = 0
"""The scene and the key of a line that cannot be placed. No scene or key has that number."""


class _Period(NamedTuple):
    version: int
    scene: int
    key: int


def log_rows(table_id: str, names: Collection[str] | None = None) -> list[LogRow]:
    """Of every log, or of some. The GM's always comes, because it alone misses nothing."""
    rows = LogEntry.objects.filter(table_id=table_id).order_by("audience", "position")
    if names is not None:
        rows = rows.filter(audience__in=[GM, *names])
    found = rows.values_list("audience", "version", "position", "body")
    return [(name, version, readable(name, n, body)) for name, version, n, body in found]


def logs_of(rows: Iterable[LogRow]) -> Logs:
    """Each line's moment is the version that stored it."""
    entries: dict[str, list[tuple[int, Entry]]] = defaultdict(list)
    for name, version, body in rows:
        entries[name].append((version, msgspec.json.decode(body)))
    periods = _periods(entries[GM])

    def line(version: int, entry: Entry) -> Line:
        _, scene, key = periods[bisect_right(periods, version, key=lambda each: each.version) - 1]
        return Line(moment=version, scene=scene, key=key, entry=entry)

    return {name: [line(*each) for each in entries[name]] for name in sorted(entries)}


def _periods(log: Iterable[tuple[int, Entry]]) -> list[_Period]:
    """Return when each scene and key came into force, by the GM's log.

    An entry that is damaged or missing may have changed both, so neither is known after it until
    a sound entry names them. A guess could put one scene's secrets among those of a shown one.
    """
    periods, due = [_Period(0, 1, 1)], None
    for version, entry in log:
        if was_unreadable(entry) or due not in (None, entry["n"]):
            periods.append(_Period(version, _UNKNOWN, _UNKNOWN))
        due = entry["n"] + 1

        _, scene, key = periods[-1]
        if is_a_key_notice(entry):
            periods.append(_Period(version, entry["scene"], entry["key"]))
        elif entry["kind"] == "fresh_start" and entry.get("opens"):
            periods.append(_Period(version, entry["opens"], 1))  # A key's notice may follow.
        elif entry["kind"] == "fresh_start" and scene != _UNKNOWN:
            # Older logs do not say which scene opens, and have no notice after a rewind.
            then = (scene + 1, 1) if entry["turn"] == 0 else (scene, key + 1)
            periods.append(_Period(version, *then))
    return periods
