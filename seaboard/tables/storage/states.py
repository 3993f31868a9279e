"""Storing a game's state, and loading a scene from its row.

A state's large, lasting fields are its parts. Each is stored once, under its digest.
"""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

import msgspec
from msgspec import Raw, Struct

from rules import registry
from rules.core.audience import GM
from rules.core.contract import AnyGame
from rules.core.dice import KeyedDice, new_key
from rules.core.parsing.error_messages import quoted
from rules.core.structs import cache_by_identity
from seaboard.errors import Damaged
from seaboard.tables.domain.state import KeyNotes, Scene, Status
from seaboard.tables.models import LogEntry, Snapshot, StoredPart, StoredScene
from seaboard.tables.storage import sizes, snapshots
from seaboard.tables.storage.damage import is_key_notice, readable_entry
from seaboard.tables.storage.db import fetch_rows


def without_parts(scene: Scene) -> Struct:
    """Return a scene's state with None in place of each part."""
    return msgspec.structs.replace(scene.state, **dict.fromkeys(scene.game.stored_apart))


def digests(scene: Scene) -> dict[str, str]:
    """Return the digest of each of a scene's parts, by its field's name."""
    return {name: _digest(getattr(scene.state, name)) for name in scene.game.stored_apart}


def parts_of(scene: Scene) -> dict[str, str]:
    """Return the JSON of each of a scene's parts, by its digest."""
    return {digest: _part_json(scene, name) for name, digest in digests(scene).items()}


def _part_json(scene: Scene, name: str) -> str:
    return msgspec.json.encode(getattr(scene.state, name)).decode()


def save_parts(table_id: str, scene: Scene) -> int:
    """Store those of a scene's parts that are not stored yet, and return their size.

    A part that has not changed may still be new: a field added by an upgrade changes its digest.
    """
    query = f"SELECT 1 FROM {StoredPart._meta.db_table} WHERE table_id = %s AND digest = %s"
    added = []
    for name, digest in digests(scene).items():
        if not fetch_rows(query, table_id, digest):
            added.append(_part_json(scene, name))
            StoredPart.objects.create(table_id=table_id, digest=digest, body=added[-1])
    return sizes.size_of(added)


def restore_parts(table_id: str, parts: Mapping[str, str]) -> None:
    """Write parts, given by digest, over the stored ones, which may be missing or damaged."""
    for digest, body in parts.items():
        StoredPart.objects.update_or_create({"body": body}, table_id=table_id, digest=digest)


def stored_parts(table_id: str, wanted: Iterable[str]) -> dict[str, str]:
    """Return the JSON of those of the wanted parts that are stored, by digest."""
    found = StoredPart.objects.filter(table_id=table_id, digest__in=wanted)
    return dict(found.values_list("digest", "body"))


def drop_unused_parts(table_id: str, scene: Scene, before: Scene) -> int:
    """Delete the parts that a change replaced, and return their size.

    Those that a snapshot or another scene has are kept.
    """
    freed = 0
    for digest in set(digests(before).values()) - set(digests(scene).values()):
        holders = Snapshot.objects.all(), StoredScene.objects.all()
        if not any(
            each.filter(table_id=table_id, parts__contains=digest).exists() for each in holders
        ):
            part = StoredPart.objects.filter(table_id=table_id, digest=digest)
            freed += sizes.size_of_column(part, "body")
            part.delete()
    return freed


def load_state(
    row: StoredScene | Snapshot, kind: type[Struct], spare: Mapping[str, str] | None = None
) -> Struct:
    """Return a row's state with its parts, taking them from `spare` in preference to storage."""
    text = snapshots.state_of(row) if isinstance(row, Snapshot) else row.state
    fields = msgspec.json.decode(text, type=dict[str, Raw])
    named = msgspec.json.decode(row.parts, type=dict[str, str])
    bodies = {**stored_parts(row.table_id, named.values()), **(spare or {})}
    fields |= {name: Raw(bodies[digest]) for name, digest in named.items()}
    return msgspec.json.decode(msgspec.json.encode(fields), type=kind)


@cache_by_identity(most=256)
def _digest(part: object) -> str:
    return hashlib.sha256(msgspec.json.encode(part)).hexdigest()


def load_scene(row: StoredScene) -> Scene:
    """Return the scene that a row holds."""
    return _build_scene(row, load_state(row, _game_of(row).state_type), _stored_keys(row))


def scene_as_set_up(row: StoredScene) -> Scene:
    """Return a scene with the state that its scenario gives, in place of the stored one.

    If its dice keys cannot be read it gets a new one, and leaves the others behind.
    """
    try:
        keys = _stored_keys(row)
    except (ValueError, msgspec.DecodeError):
        keys = _Keys(new_key(), (), KeyNotes(left_behind=_published_hashes(row)))
    blank = _build_scene(row, Struct(), keys)
    return replace(blank, state=first_state(blank))


class _Keys(NamedTuple):
    in_force: bytes
    spent: tuple[bytes, ...]
    notes: KeyNotes


def _stored_keys(row: StoredScene) -> _Keys:
    spent = tuple(map(bytes.fromhex, row.spent_keys.split()))
    notes = msgspec.json.decode(row.key_notes, type=KeyNotes)
    return _Keys(bytes.fromhex(row.dice_key), spent, notes)


def _published_hashes(row: StoredScene) -> tuple[str, ...]:
    """Return the hash of each key that a scene has had, or zeros where the log does not give it."""
    log = LogEntry.objects.filter(table_id=row.table_id, audience=GM, body__contains="dice_hash")
    entries = (msgspec.json.decode(readable_entry(GM, each.position, each.body)) for each in log)
    notices = [each for each in entries if is_key_notice(each) and each["scene"] == row.number]
    hashes = {each["key"]: each["dice_hash"] for each in notices}
    fewest = 0 if row.status == Status.LOBBY else len(row.spent_keys.split()) + 1
    return tuple(hashes.get(number, "0" * 64) for number in range(1, max([fewest, *hashes]) + 1))


def first_state(scene: Scene) -> Struct:
    """Return the state that a scene was set up with, from its scenario and first dice key."""
    first_key = (*scene.spent_keys, scene.dice_key)[0]
    state: Struct = scene.game.setup(scene.scenario, scene.options, KeyedDice(first_key))
    return state


def _game_of(row: StoredScene) -> AnyGame:
    if row.ruleset not in registry.GAMES:
        raise Damaged(f"This server does not have the table's game, {quoted(row.ruleset)}.")
    return registry.GAMES[row.ruleset]


def _build_scene(row: StoredScene, state: Struct, keys: _Keys) -> Scene:
    game = _game_of(row)
    return Scene(
        number=row.number,
        scenario=msgspec.json.decode(row.scenario, type=game.scenario_type),
        options=msgspec.json.decode(row.options, type=game.options_type),
        state=state,
        dice_key=keys.in_force,
        spent_keys=keys.spent,
        key_notes=keys.notes,
        practice=row.practice,
        started=row.status != Status.LOBBY,
    )
