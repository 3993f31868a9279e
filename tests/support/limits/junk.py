"""Files that keep to the limit on size, and are full of what would take most memory to read."""

from collections.abc import Callable
from functools import lru_cache
from itertools import cycle, product
from typing import NamedTuple

from seaboard.library.files import MOST_CONTAINERS
from seaboard.transfer import limits
from tests.support.limits.attempts import HEADER, NEW_TABLE, list_of, sample, saved, with_value
from tests.support.limits.memory import MB

_ROOM_FOR_THE_REST = 30_000
_DEEP = b'{"a":' * 30 + b"0" + b"}" * 30


def _filled_with(item):
    return lambda n: list_of(item, n)


def _with_keys(value):
    return lambda n: b"{%s}" % b",".join(b'"%x":%s' % (at, value) for at in range(n))


_FILLINGS = {
    "objects": _filled_with(b"{}"),
    "lists": _filled_with(b"[]"),
    "zeros": _filled_with(b"0"),
    "tiny strings": _filled_with(b'"ab"'),
    "fractions": _filled_with(b"0.5"),
    "nested objects": _filled_with(_DEEP),
    "nested lists": _filled_with(b"[" * 30 + b"]" * 30),
    "keys": _with_keys(b"[]"),
    "lines": _filled_with(b'{"scene":0,"key":0,"entry":0}'),
    "one deep list": lambda n: b"[" * n + b"]" * n,
}

_FIELDS = [
    "seaboard",
    "format",
    "title",
    "room",
    "room.seats",
    "room.sheets",
    "logs",
    "logs.gm",
    "logs.gm.0.entry",
    "logs.gm.0.entry.rolls",
    "scenes",
    "scenes.0.keys",
    "scenes.0.held",
    "scenes.0.scenario",
    "scenes.0.options",
    "scenes.0.state.fields",
    "scenes.0.state.parts",
    "scenes.0.turns",
    "scenes.0.turns.0.state",
    "scenes.0.turns.0.patch",
    "parts",
    "parts.0",
]

_SIZES = {
    "32 MB": (32 * MB, 32 * MB, 32 * MB),
    "all that can be counted": (32 * MB, 32 * MB, limits.MOST_ITEMS),
    "the largest piece": (32 * MB, limits.MOST_VALUES_IN_A_CHUNK, MOST_CONTAINERS),
    "1 MB": (MB, MB, MOST_CONTAINERS),
}
"""Each is the most bytes, values, and lists and objects."""


class Junk(NamedTuple):
    name: str
    refusal: Callable
    """It takes a rig."""


@lru_cache(maxsize=1)
def _filling(kind, most_bytes, most_values, most_containers):
    """Return as much of a filling as keeps within these, with room for the rest of a file."""
    make = _FILLINGS[kind]
    some = make(1000)
    containers = some.count(b"{") + some.count(b"[")
    costs = len(some) + 3000 * (kind == "keys"), containers + some.count(b","), containers
    limits = most_bytes, most_values, most_containers
    fits = ((most - _ROOM_FOR_THE_REST) / cost for most, cost in zip(limits, costs, strict=True))
    return make(int(1000 * min(fits)))


def junk_export(kind, field, size, command=None):
    """Return an attempt to import junk, through the server unless a command is named."""

    def refusal(rig):
        file = with_value(saved("voyage"), field, _filling(kind, *_SIZES[size]))
        if command:
            return rig.refusal_of_command(command, file=file)
        return rig.refusal("/api/import", file)

    return Junk(f"{command or 'an import'}: {size} of {kind} in {field}", refusal)


def junk_file(kind, route, document, field):
    def refusal(rig):
        return rig.refusal(route, with_value(document, field, _filling(kind, *_SIZES["1 MB"])))

    return Junk(f"{route}: 1 MB of {kind} in {field}", refusal)


def junk_fleet_list(name, row):
    data = f"{HEADER}\n".encode() + row * (MB // len(row) - 200)
    return Junk(f"a fleet list of {name}", lambda rig: rig.refusal("/api/fleets", data))


_OTHER_FILES = [
    ("/api/drafts", sample("wsim"), "ships"),
    ("/api/designs", sample("design"), "weapons"),
    ("/api/tables", NEW_TABLE | {"scenario": sample("skirmish")}, "scenario.shore"),
]
_FLEET_LISTS = [
    junk_fleet_list("empty lines", b"\n"),
    junk_fleet_list("empty cells", b","),
    junk_fleet_list("empty rows", b",\n"),
    junk_fleet_list("tiny cells", b"ab,"),
]
_COMMANDS = [
    junk_export("objects", "parts", "32 MB", "import"),
    junk_export("lists", "logs.gm.0.entry", "32 MB", "verify"),
]

_SIDE_BY_SIDE = zip(cycle(_FILLINGS), _FIELDS, cycle(_SIZES))

SOME_JUNK = [
    *(junk_export(kind, "parts", "32 MB") for kind in ("objects", "lists", "zeros")),
    junk_export("objects", "parts", "all that can be counted"),
    *(junk_export(*each) for each in _SIDE_BY_SIDE),
    junk_export("nested objects", "scenes.0.scenario", "the largest piece"),
    *(junk_file("nested lists", *place) for place in _OTHER_FILES),
    *_FLEET_LISTS,
    *_COMMANDS,
]
"""Every filling, field and size, but not in every combination."""

ALL_JUNK = [
    *(junk_export(kind, field, size) for kind, size, field in product(_FILLINGS, _SIZES, _FIELDS)),
    *(junk_file(kind, *place) for kind, place in product(_FILLINGS, _OTHER_FILES)),
    *_FLEET_LISTS,
    *_COMMANDS,
]
