"""What a table's commands may ask of its past."""

from dataclasses import fields, replace
from typing import Any, Protocol

from msgspec import Struct

from rules.core.audience import GM, SPECTATORS, Audience
from seaboard.tables.room.table import Scene

Entry = dict[str, Any]

SEEING_ALL = Audience(SPECTATORS, granted_all=True)


class Salvaged(Scene):
    """An earlier scene whose last state is damaged, as of its last sound turn."""

    @classmethod
    def of(cls, scene: Scene, state: Struct) -> "Salvaged":
        given = {field.name: getattr(scene, field.name) for field in fields(scene) if field.init}
        return replace(cls(**given), state=state)


class Archive(Protocol):
    """Turns are those of the game as it now stands. What a rewind abandoned is passed over."""

    def scene(self, number: int) -> Scene:
        """Return a scene as it ended or, if that cannot be read, as `Salvaged`."""

    def scene_at(self, scene: Scene, turn: int, audience: Audience | None = None) -> Scene:
        """Return a scene as a turn began or, if it passed with no order, as the one before did.

        It raises `Unreadable` unless that can be shown to the audience, or by default to all.
        """

    def shown_at(self, scene: Scene, turn: int) -> Scene:
        """Return the start of a turn for spectators, or of an earlier one if it cannot be read."""

    def log_of(self, scene: Scene, turn: int, audience: str) -> list[Entry]: ...


def is_of_the_game(entry: Entry) -> bool:
    """As against talk, and news of the table."""
    return "seat" not in entry and entry["kind"] not in ("notice", "fresh_start")


def game_log(archive: Archive, scene: Scene, turn: int, audience: Audience) -> list[Entry]:
    """Return a turn's events, without anybody's talk.

    Others who see everything get the GM's, numbered from 1, since the GM's own numbers would
    count secret talk and abandoned turns.
    """
    name = GM if audience.sees_all else audience.name
    log = list(filter(is_of_the_game, archive.log_of(scene, turn, name)))
    return log if name == audience.name else [each | {"n": n} for n, each in enumerate(log, 1)]
