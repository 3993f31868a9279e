"""The logs of an exported file: building them from stored rows, and checking those of an import."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cache
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Raw, Struct

from rules.core.audience import GM
from rules.core.events import Event
from rules.core.refusals import Malformed
from rules.core.structs import parse_file
from seaboard.tables.domain.change import Entry
from seaboard.tables.domain.room import is_whisper_log
from seaboard.tables.models import LogEntry
from seaboard.tables.storage.damage import is_key_notice, is_placeholder, readable_entry
from seaboard.tables.storage.upgrades import PUBLIC
from seaboard.transfer.format import Count, Hex, Line, Logs, SceneNumber

LogRow = tuple[str, int, str]
"""A stored entry: the name of its log, the table's version when it was stored, and its JSON."""

_UNKNOWN = 0
"""The scene and the key of a line that cannot be placed. No scene or key has that number."""


class _Period(NamedTuple):
    """The scene and the dice key that were in force from one version of the table onwards."""

    version: int
    scene: int
    key: int


def read_log_rows(table_id: str, names: Collection[str] | None = None) -> list[LogRow]:
    """Return the stored rows of every log, or of those in `names`.

    The GM's log is always included, because it alone has every change of scene and key.
    """
    rows = LogEntry.objects.filter(table_id=table_id).order_by("audience", "position")
    if names is not None:
        rows = rows.filter(audience__in=[GM, *names])
    found = rows.values_list("audience", "version", "position", "body")
    return [(name, version, readable_entry(name, n, body)) for name, version, n, body in found]


def build_logs(rows: Iterable[LogRow]) -> Logs:
    """Return stored rows as a file's logs, giving each line its scene and dice key.

    Each line's moment is the version of the table that stored it.
    """
    entries: dict[str, list[tuple[int, str]]] = defaultdict(list)
    for name, version, body in rows:
        entries[name].append((version, body))
    periods = _periods((version, msgspec.json.decode(body)) for version, body in entries[GM])

    def line(version: int, body: str) -> Line:
        _, scene, key = periods[bisect_right(periods, version, key=lambda each: each.version) - 1]
        return Line(moment=version, scene=scene, key=key, entry=Raw(body))

    return {name: [line(*each) for each in entries[name]] for name in sorted(entries)}


def _periods(log: Iterable[tuple[int, Entry]]) -> list[_Period]:
    """Return when each scene and key came into force, by the GM's log.

    An entry that is damaged or missing may have changed both, so neither is known after it until
    a sound entry names them. A guess could put one scene's secrets among those of a shown one.
    """
    periods, due = [_Period(0, 1, 1)], None
    for version, entry in log:
        if is_placeholder(entry) or due not in (None, entry["n"]):
            periods.append(_Period(version, _UNKNOWN, _UNKNOWN))
        due = entry["n"] + 1

        _, scene, key = periods[-1]
        if is_key_notice(entry):
            periods.append(_Period(version, entry["scene"], entry["key"]))
        elif entry["kind"] == "fresh_start" and entry.get("opens"):
            periods.append(_Period(version, entry["opens"], 1))  # A key's notice may follow.
        elif entry["kind"] == "fresh_start" and scene != _UNKNOWN:
            # Older logs do not say which scene opens, and have no notice after a rewind.
            then = (scene + 1, 1) if entry["turn"] == 0 else (scene, key + 1)
            periods.append(_Period(version, *then))
    return periods


class Die(Struct):
    """One roll in a log entry."""

    label: str
    sides: Annotated[int, Meta(ge=1, le=2**62)]
    face: int


class Heading(Struct):
    """The fields that every entry has, whatever its kind."""

    n: Count
    turn: Count
    at: str
    kind: str
    text: str
    rolls: list[Die] = []
    after: Count | None = None
    granted: bool = False
    """Whether it was sent to spectators under a grant, and so perhaps under a later dice key."""


class _KeyNoticeFields(Struct):
    """The fields of an entry that publishes the hash of a dice key."""

    scene: SceneNumber
    key: Count
    dice_hash: Hex


def parse_heading(name: str, position: int, entry: Entry) -> Heading:
    """Return the heading of the entry at `position` in a log, or refuse a malformed one."""
    called = describe_entry(name, position)
    heading = parse_file(entry, Heading, called)
    if is_key_notice(entry):
        parse_file(entry, _KeyNoticeFields, called)
    return heading


def check_log(name: str, log: list[Line]) -> None:
    """Refuse a log that a table could not be played on with. Its oldest entries may be gone."""
    moment, gone = 0, max(log[0].read()["n"] - 1, 0) if log else 0
    for position, line in enumerate(log, 1):
        entry, called = line.read(), describe_entry(name, position)
        heading = parse_heading(name, position, entry)
        if heading.n != gone + position or line.moment < moment:
            raise Malformed(f"The {called} is out of order, or one before it is missing.")
        if (heading.after is None) == (name == PUBLIC or is_whisper_log(name)):
            raise Malformed(f"Only a whisper or a line of {PUBLIC} has `after`: see the {called}.")
        _check_kind(entry, called)
        moment = line.moment


def log_length(log: list[Line]) -> int:
    """Return the length of a log that has been checked, counting the entries that are gone."""
    return int(log[-1].read()["n"]) if log else 0


def describe_entry(name: str, position: int) -> str:
    """Return the words that name an entry in a refusal."""
    return f"entry at line {position} of the `{name}` log"


def _check_kind(entry: Entry, called: str) -> None:
    """Refuse an entry that fits no event of its kind.

    Games may use the same kind for events of different shapes.
    """
    kinds = _event_types().get(entry["kind"])
    if kinds is None:  # It may be one that is no longer made.
        parse_file(entry | {"kind": "event"}, Event, called)
    elif not any(_fits(entry, kind) for kind in kinds):
        parse_file(entry, kinds[0], called)


def _fits(entry: Entry, kind: type[Event]) -> bool:
    """Return whether an entry is a valid event of this type."""
    try:
        msgspec.convert(entry, kind, str_keys=True)
    except msgspec.ValidationError:
        return False
    return True


@cache
def _event_types() -> dict[str, list[type[Event]]]:
    """Return every game's event types, by their `kind`."""
    kinds, unseen = defaultdict(list), Event.__subclasses__()
    while unseen:
        kind = unseen.pop(0)
        kinds[str(kind.__struct_config__.tag)].append(kind)
        unseen += kind.__subclasses__()
    return dict(kinds)
