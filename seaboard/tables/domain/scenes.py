"""New tables, and new people at them.

MERGED: What every change of scene involves. The callers have already settled who may.
"""

import hmac
from collections.abc import Iterator
from dataclasses import replace

from msgspec import Struct
from msgspec.structs import astuple

from rules import registry
from rules.core.audience import SPECTATORS
from rules.core.dice import KeyedDice, Roll, new_key
from rules.core.scenario import Scenario
from seaboard.errors import Conflict
from seaboard.tables.domain.change import Change
from seaboard.tables.domain.room import PastScene, Room
from seaboard.tables.domain.state import KeyNotes, Scene, Table


def new_table(scenario: Scenario, seed: int | None) -> Table:
    return Table(Room(), build_scene(scenario, 1, new_key(seed), practice=seed is not None))


def build_scene(
    scenario: Scenario, number: int, key: bytes, practice: bool, options: Struct | None = None
) -> Scene:
    game = registry.GAMES[scenario.ruleset]
    options = options or game.options(scenario)
    state = game.setup(scenario, options, KeyedDice(key))
    return Scene(
        number=number,
        scenario=scenario,
        options=options,
        state=state,
        dice_key=key,
        practice=practice,
    )


MOST_SCENES = 200


def next_scene_number(table: Table) -> int:
    """A voyage that has been taken up again is older than its battles."""
    number = max([table.scene.number, *table.room.past]) + 1
    if number > MOST_SCENES:
        raise Conflict(f"A table holds {MOST_SCENES} scenes. Open a new one.")
    return number


def next_key(scene: Scene) -> bytes:
    """At a practice table it still follows from the seed, until a key has been exported."""
    follows = scene.practice and not scene.key_notes.is_out
    return hmac.digest(scene.dice_key, b"next key", "sha256") if follows else new_key()


def with_new_key(scene: Scene) -> Scene:
    return replace(
        scene,
        dice_key=next_key(scene),
        spent_keys=(*scene.spent_keys, scene.dice_key),
        key_notes=KeyNotes(scene.key_notes.left_behind, held_rolls(scene)),
    )


def held_rolls(scene: Scene) -> tuple[Roll, ...]:
    """If its key were replaced now, the rolls that might be told under a later one."""
    return tuple(dict.fromkeys([*scene.key_notes.held, *_rolls_in(scene.state)]))


def _rolls_in(value: object) -> Iterator[Roll]:
    if isinstance(value, Roll):
        yield value
    elif isinstance(value, Struct):
        yield from _rolls_in(astuple(value))
    elif isinstance(value, dict):
        yield from _rolls_in(list(value.values()))
    elif isinstance(value, list | tuple):
        for inner in value:
            yield from _rolls_in(inner)


def archive_scene(change: Change) -> None:
    room, scene = change.room, change.scene
    if scene.started:
        sides = {seat.number: seat.side for seat in room.seats.values() if seat.side}
        voyage = change.before.room.interrupted
        room.past[scene.number] = PastScene(
            title=scene.scenario.title,
            sides=sides,
            all_shown=change.table.is_shown_to_all,
            dateline=scene.scenario.dateline,
            voyage=voyage.scene if voyage else 0,
        )


def begin_scene(change: Change, text: str) -> None:
    """Once the new scene is in place."""
    room = change.room
    room.scene, room.first_turn = change.scene.number, 1

    # These logs may now be read by other people, who are not to learn their old secrets.
    closed = [*change.scene.scenario.side_ids, SPECTATORS]
    room.log_starts |= {name: room.log_lengths.get(name, 0) for name in closed}
    room.requests, room.ousted, room.lent = {}, [], {}
    room.paused = room.all_shown = room.spectators_see_all = False
    change.emit_fresh_start(text)
