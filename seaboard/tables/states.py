"""A game's state is stored in pieces: its large, lasting fields are kept once, by their hash."""

import hashlib

import msgspec
from msgspec import Raw, Struct

from rules.core.structs import once_each
from seaboard.tables.models import StoredPart, StoredScene
from seaboard.tables.room.table import Scene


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


def load(row: StoredScene, kind: type[Struct]) -> Struct:
    fields = msgspec.json.decode(row.state, type=dict[str, Raw])
    for name, digest in msgspec.json.decode(row.parts).items():
        fields[name] = Raw(StoredPart.objects.get(table_id=row.table_id, digest=digest).body)
    return msgspec.json.decode(msgspec.json.encode(fields), type=kind)


@once_each(most=256)
def _digest(part: object) -> str:
    return hashlib.sha256(msgspec.json.encode(part)).hexdigest()
