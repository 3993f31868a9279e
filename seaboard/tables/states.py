"""A game's state is stored in pieces: its large, lasting fields are kept once, by their hash."""

import hashlib

import msgspec
from msgspec import Raw, Struct

from rules import registry
from rules.core.structs import once_each
from seaboard.tables.models import Snapshot, StoredPart, StoredScene
from seaboard.tables.room.table import KeyNotes, Scene, Status


def without_parts(scene: Scene) -> Struct:
    return msgspec.structs.replace(scene.state, **dict.fromkeys(scene.game.stored_apart))


def digests(scene: Scene) -> dict[str, str]:
    return {name: _digest(getattr(scene.state, name)) for name in scene.game.stored_apart}


def save_parts(table_id: str, scene: Scene, before: Scene | None) -> None:
    stored = digests(before).values() if before else ()
    for name, digest in digests(scene).items():
        if digest not in stored:
            body = msgspec.json.encode(getattr(scene.state, name)).decode()
            StoredPart.objects.get_or_create({"body": body}, table_id=table_id, digest=digest)


def drop_unused_parts(table_id: str, scene: Scene, before: Scene) -> None:
    """Those that have been replaced, unless a turn began with them or another scene has them."""
    for digest in set(digests(before).values()) - set(digests(scene).values()):
        holders = Snapshot.objects.all(), StoredScene.objects.all()
        if not any(
            rows.filter(table_id=table_id, parts__contains=digest).exists() for rows in holders
        ):
            StoredPart.objects.filter(table_id=table_id, digest=digest).delete()


def load(row: StoredScene | Snapshot, kind: type[Struct]) -> Struct:
    fields = msgspec.json.decode(row.state, type=dict[str, Raw])
    for name, digest in msgspec.json.decode(row.parts).items():
        fields[name] = Raw(StoredPart.objects.get(table_id=row.table_id, digest=digest).body)
    return msgspec.json.decode(msgspec.json.encode(fields), type=kind)


@once_each(most=256)
def _digest(part: object) -> str:
    return hashlib.sha256(msgspec.json.encode(part)).hexdigest()


def scene_of(row: StoredScene) -> Scene:
    game = registry.GAMES[row.ruleset]
    return Scene(
        number=row.number,
        scenario=msgspec.json.decode(row.scenario, type=game.scenario_type),
        options=msgspec.json.decode(row.options, type=game.options_type),
        state=load(row, game.state_type),
        dice_key=bytes.fromhex(row.dice_key),
        spent_keys=tuple(map(bytes.fromhex, row.spent_keys.split())),
        key_notes=msgspec.json.decode(row.key_notes, type=KeyNotes),
        practice=row.practice,
        started=row.status != Status.LOBBY,
    )
