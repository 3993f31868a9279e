"""Building scenes, replacing their dice keys, and going from one scene to the next.

Nothing here checks permissions, which the handlers have already done.
"""

import hmac
from collections.abc import Iterator
from dataclasses import replace

from msgspec import Struct
from msgspec.structs import astuple

from rules import registry
from rules.core.dice import KeyedDice, Roll, new_key
from rules.core.scenario import Scenario
from seaboard.errors import Conflict
from seaboard.tables.domain.change import Change
from seaboard.tables.domain.room import PastScene, Room
from seaboard.tables.domain.state import KeyNotes, Scene, Table

MOST_SCENES = 200


def new_table(scenario: Scenario, seed: int | None) -> Table:
    """Return a table with no seats, in a scenario's lobby. A seed makes it a practice table."""
    return Table(Room(), build_scene(scenario, 1, new_key(seed), practice=seed is not None))


def build_scene(
    scenario: Scenario, number: int, key: bytes, practice: bool, options: Struct | None = None
) -> Scene:
    """Return a scene that is set up and not yet started, by default with the scenario's options."""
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


def next_scene_number(table: Table) -> int:
    """Return the number for a new scene. Refuse if the table holds no more.

    The live scene may not be the latest, since a resumed voyage is older than its battles.
    """
    number = max([table.scene.number, *table.room.past]) + 1
    if number > MOST_SCENES:
        raise Conflict(f"A table holds {MOST_SCENES} scenes. Open a new one.")
    return number


def next_key(scene: Scene) -> bytes:
    """Return the dice key that is to follow a scene's present one.

    At a practice table it still follows from the seed, until a key has been exported.
    """
    follows = scene.practice and not scene.key_notes.is_out
    return hmac.digest(scene.dice_key, b"next key", "sha256") if follows else new_key()


def with_new_key(scene: Scene) -> Scene:
    """Return a scene with its dice key spent, and the next one in force."""
    return replace(
        scene,
        dice_key=next_key(scene),
        spent_keys=(*scene.spent_keys, scene.dice_key),
        key_notes=KeyNotes(scene.key_notes.left_behind, held_rolls(scene)),
    )


def held_rolls(scene: Scene) -> tuple[Roll, ...]:
    """Return the rolls that might be revealed under a later key, if the key were replaced now."""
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
    """Add the live scene to the room's past scenes, if it was started."""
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
    """Reset per-scene settings and start new logs. Call it after setting `change.scene`."""
    change.room.reset_for_scene(change.scene.number, change.scene.scenario.side_ids)
    change.emit_fresh_start(text)
