"""States as a file holds them: each large, lasting field is written once."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import Struct

from rules.core.contract import AnyGame
from rules.core.refusals import Malformed
from rules.core.structs import parse_file
from seaboard.tables import states
from seaboard.tables.room.table import Scene
from seaboard.tables.room.view import Plain
from seaboard.transfer.format import SavedState


class Packer:
    def __init__(self) -> None:
        self.parts: list[Any] = []
        self._places: dict[str, int] = {}

    def pack(self, scene: Scene) -> SavedState:
        digests = states.digests(scene)
        for name, digest in digests.items():
            if digest not in self._places:
                self._places[digest] = len(self.parts)
                self.parts.append(plain(getattr(scene.state, name)))

        fields = plain(states.without_parts(scene))
        return SavedState(
            {name: value for name, value in fields.items() if name not in digests},
            {name: self._places[digest] for name, digest in digests.items()},
        )


class Unpacker:
    """Each part is read once, however many states hold it."""

    def __init__(self, parts: Mapping[Any, Any]) -> None:
        self._parts = parts
        self._read: dict[tuple[str, str, object], object] = {}

    def unpack(self, game: AnyGame, fields: Plain, parts: Mapping[str, Any], called: str) -> Struct:
        for name, place in parts.items():
            if name not in game.stored_apart or place not in self._parts:
                raise Malformed(f"The {called} names a part that the file does not have.")

        shared = {name: self._part(game, name, place, called) for name, place in parts.items()}
        state: Struct = parse_file(fields | shared, game.state_type, called)
        return state

    def _part(self, game: AnyGame, name: str, place: object, called: str) -> object:
        if (game.id, name, place) not in self._read:
            kinds = {field.name: field.type for field in msgspec.structs.fields(game.state_type)}
            called = f"`{name}` for the {called}"
            part = parse_file(self.plain_part(self._parts[place], called), kinds[name], called)
            self._read[game.id, name, place] = part
        return self._read[game.id, name, place]

    def plain_part(self, part: Any, called: str) -> object:
        """Return one of the parts as plain data."""
        return part


def plain(value: object) -> Any:
    return msgspec.to_builtins(value, str_keys=True)
