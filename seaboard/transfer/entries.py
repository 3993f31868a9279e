"""Checking the log entries of a file."""

from collections import defaultdict
from functools import cache
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from rules.core.events import Event
from rules.core.refusals import Malformed
from rules.core.structs import parse_file
from seaboard.tables.entries import is_a_key_notice
from seaboard.tables.room.archive import Entry
from seaboard.tables.room.table import is_an_ear
from seaboard.tables.upgrades import PUBLIC
from seaboard.transfer.format import Count, Hex, Line, SceneNumber


class Die(Struct):
    label: str
    sides: Annotated[int, Meta(ge=1, le=2**62)]
    face: int


class Heading(Struct):
    """What every entry has, whatever its kind."""

    n: Count
    turn: Count
    at: str
    kind: str
    text: str
    rolls: list[Die] = []
    after: Count | None = None
    granted: bool = False
    """It was told to spectators under a grant, and so perhaps under a later dice key."""


class Published(Struct):
    scene: SceneNumber
    key: Count
    dice_hash: Hex


def heading_of(name: str, position: int, entry: Entry) -> Heading:
    called = entry_called(name, position)
    heading = parse_file(entry, Heading, called)
    if is_a_key_notice(entry):
        parse_file(entry, Published, called)
    return heading


def check_log(name: str, log: list[Line]) -> None:
    """As one that a table can be played on with. Its oldest entries may be gone."""
    moment = 0
    for position, line in enumerate(log, 1):
        heading, called = heading_of(name, position, line.entry), entry_called(name, position)
        if heading.n != max(log[0].entry["n"], 1) + position - 1 or line.moment < moment:
            raise Malformed(f"The {called} is out of order, or one before it is missing.")
        if (heading.after is None) == (name == PUBLIC or is_an_ear(name)):
            raise Malformed(f"Only a whisper or a line of {PUBLIC} has `after`: see the {called}.")
        _check_kind(line.entry, called)
        moment = line.moment


def length_of(log: list[Line]) -> int:
    """Of one that has been checked, counting the entries that are gone."""
    return int(log[-1].entry["n"]) if log else 0


def entry_called(name: str, position: int) -> str:
    return f"entry at line {position} of the `{name}` log"


def _check_kind(entry: Entry, called: str) -> None:
    """Games may use the same word for events of different shapes."""
    kinds = _kinds().get(entry["kind"])
    if kinds is None:  # It may be one that is no longer made.
        parse_file(entry | {"kind": "event"}, Event, called)
    elif not any(_fits(entry, kind) for kind in kinds):
        parse_file(entry, kinds[0], called)


def _fits(entry: Entry, kind: type[Event]) -> bool:
    try:
        msgspec.convert(entry, kind, str_keys=True)
    except msgspec.ValidationError:
        return False
    return True


@cache
def _kinds() -> dict[str, list[type[Event]]]:
    kinds, unseen = defaultdict(list), Event.__subclasses__()
    while unseen:
        kind = unseen.pop(0)
        kinds[str(kind.__struct_config__.tag)].append(kind)
        unseen += kind.__subclasses__()
    return dict(kinds)
