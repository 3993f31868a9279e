"""The structs of an exported file, and the packing of game states into it.

The format must stay readable for ever, so a new field needs a default. These structs write a file.
`reading` has their counterparts, which leave its large chunks raw.
"""

from collections.abc import Mapping
from typing import Annotated, Any

import msgspec
from cachetools import LRUCache
from msgspec import Meta, Raw, Struct

from rules.core.contract import AnyGame
from rules.core.dice import Roll
from rules.core.refusals import Malformed
from rules.core.structs import parse_file
from seaboard.tables.domain.change import Entry
from seaboard.tables.domain.room import Room
from seaboard.tables.domain.scenes import MOST_SCENES
from seaboard.tables.domain.state import Plain, Scene, to_plain
from seaboard.tables.storage import states

FORMAT = 2
"""Format 1 differs only in that every turn has its whole `state`."""

_PARTS_KEPT = 32

Count = Annotated[int, Meta(ge=0, le=10**9)]
Hex = Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")]
SceneNumber = Annotated[int, Meta(ge=1, le=MOST_SCENES)]
LogName = Annotated[str, Meta(pattern=r"^(@granted|@public|seat:[0-9]{1,9}|[a-z0-9-]{1,40})\Z")]


class Key(Struct, omit_defaults=True):
    """A dice key's published hash, and the key itself if it may be given out."""

    hash: Hex
    key: Hex | None = None
    """The key, which is given only once its scene is over."""


class Line(Struct, kw_only=True, omit_defaults=True, gc=False):
    """A log entry, with its place in the table's history.

    The entry stays as JSON, because a long table's would take ten times the memory as plain data.
    """

    moment: Count = 0
    """A number that puts the lines of all the logs, and the turns' states, in one order."""
    scene: Count
    """The scene's number. It is 0, as is `key`, where damage to the GM's log leaves it unknown."""
    key: Count
    """The number of the scene's key that was in force."""
    entry: Raw

    def read(self) -> Entry:
        """Return the entry as plain data."""
        entry: Entry = msgspec.json.decode(self.entry)
        return entry

    def with_entry(self, entry: Entry) -> "Line":
        """Return a line in the same place, with another entry."""
        return msgspec.structs.replace(self, entry=as_raw(entry))


def as_raw(value: object) -> Raw:
    """Return a value as JSON, to be written into a file as it is."""
    return Raw(msgspec.json.encode(value))


Logs = dict[LogName, list[Line]]


class SavedState(Struct, omit_defaults=True):
    """A game's state, less the large fields that are kept among the file's parts."""

    fields: Plain
    parts: dict[str, Count] = {}
    """The place, among the file's parts, of each large field that many states share."""


class SavedTurn(Struct, kw_only=True, omit_defaults=True):
    """A scene as a turn began, or as it was taken up again after a battle."""

    moment: Count
    turn: Count
    resumed: bool = False
    state: Raw = Raw()
    """A `SavedState`. A turn has either this or a `patch`."""
    patch: Raw = Raw()
    """A `storage.patches.Patch` to the `state` of the scene's last turn that has one."""


class SceneDice(Struct, kw_only=True, omit_defaults=True):
    """What is needed, besides the logs, to check a scene's rolls."""

    number: SceneNumber
    title: str
    practice: bool
    keys: Annotated[list[Key], Meta(min_length=1)]
    held: tuple[Roll, ...] = ()
    """The rolls that had been made, and perhaps not yet logged, when a key was replaced."""


class SavedScene(SceneDice, kw_only=True):
    """A scene with its true state, as it is now and as each turn began."""

    started: bool
    scenario: Plain
    options: Plain
    state: Raw
    turns: list[SavedTurn]


class RecordedTurn(Struct):
    """One turn of a scene as one person saw it."""

    patch: Raw
    """A JSON Merge Patch to the view after the turn before. The first is the whole view."""
    log: list[Entry]


class RecordedScene(SceneDice, kw_only=True):
    """A scene as one person saw it."""

    turns: list[RecordedTurn]


class File(Struct, kw_only=True, tag_field="seaboard"):
    """The fields that every kind of export begins with."""

    format: int
    title: str


class TableFile(File, tag="table", kw_only=True):
    """A whole table, which can be played on."""

    room: Room
    logs: Logs
    scenes: Annotated[list[SavedScene], Meta(min_length=1, max_length=MOST_SCENES)]
    parts: list[Raw]
    unreadable: list[Any] = []
    """The stored rows that could not be read, as they were. An import ignores them."""


class Record(File, tag="record", kw_only=True):
    """What one person knows of a table that is not finished. It can only be read."""

    name: str
    audience: str
    view: Plain
    logs: Logs
    """Their audience's log, their whispers, and the GM's rolls in each scene open to all."""
    scenes: Annotated[list[RecordedScene], Meta(max_length=MOST_SCENES)]


class Packer:
    """Packs states for a file, so that each large, lasting field is written only once."""

    def __init__(self) -> None:
        self.parts: list[Raw] = []
        self._places: dict[str, int] = {}

    def pack(self, scene: Scene) -> Raw:
        """Return a scene's `SavedState` for the file, adding any new large field to `parts`."""
        digests = states.digests(scene)
        for name, digest in digests.items():
            if digest not in self._places:
                self._places[digest] = len(self.parts)
                self.parts.append(as_raw(getattr(scene.state, name)))

        fields = to_plain(states.without_parts(scene))
        saved = SavedState(
            {name: value for name, value in fields.items() if name not in digests},
            {name: self._places[digest] for name, digest in digests.items()},
        )
        return as_raw(saved)


class Unpacker:
    """Rebuilds packed states. A part is read once for all the states in a row that hold it."""

    def __init__(self, parts: Mapping[Any, Any]) -> None:
        self._parts = parts
        self._read: LRUCache[tuple[str, str, object], object] = LRUCache(_PARTS_KEPT)

    def unpack(self, game: AnyGame, fields: Plain, parts: Mapping[str, Any], called: str) -> Struct:
        """Return the state that has these fields and parts. `called` names it in a refusal."""
        for name, place in parts.items():
            if name not in game.stored_apart or place not in self._parts:
                raise Malformed(f"The {called} names a part that the file does not have.")

        shared = {name: self._part(game, name, place, called) for name, place in parts.items()}
        state: Struct = parse_file(fields | shared, game.state_type, called)
        return state

    def _part(self, game: AnyGame, name: str, place: object, called: str) -> object:
        """Return the part at `place` as the type of the state's field `name`."""
        if (game.id, name, place) not in self._read:
            kinds = {field.name: field.type for field in msgspec.structs.fields(game.state_type)}
            called = f"`{name}` for the {called}"
            part = parse_file(self.plain_part(self._parts[place], called), kinds[name], called)
            self._read[game.id, name, place] = part
        return self._read[game.id, name, place]

    def plain_part(self, part: Any, called: str) -> object:
        """Return one of the parts as plain data."""
        return msgspec.json.decode(part)
