"""The stored logs, with the scene and the dice key that each line belongs to."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

import msgspec

from rules.core.audience import GM
from seaboard.tables.entries import readable
from seaboard.tables.models import LogEntry
from seaboard.tables.room.archive import Entry
from seaboard.transfer.format import Line, Logs

LogRow = tuple[str, int, str]
"""An entry's audience, the table's version, and the entry."""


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


def is_a_key_notice(entry: Entry) -> bool:
    return entry["kind"] == "notice" and "dice_hash" in entry


def _periods(log: Iterable[tuple[int, Entry]]) -> list[_Period]:
    periods = [_Period(0, 1, 1)]
    for version, entry in log:
        _, scene, key = periods[-1]
        if is_a_key_notice(entry):
            periods.append(_Period(version, entry["scene"], entry["key"]))
        elif entry["kind"] == "fresh_start" and entry["turn"] == 0:
            periods.append(_Period(version, entry.get("opens") or scene + 1, 1))
        elif entry["kind"] == "fresh_start":  # Older logs have no notice after a rewind.
            periods.append(_Period(version, scene, key + 1))
    return periods
