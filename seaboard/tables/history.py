"""A table's past, read from the database."""

from dataclasses import dataclass

import msgspec
from msgspec import Struct

from seaboard.tables import states
from seaboard.tables.models import LogEntry, Snapshot, StoredScene
from seaboard.tables.room.archive import Entry
from seaboard.tables.room.table import Scene


@dataclass(frozen=True)
class History:
    table_id: str

    def scene(self, number: int) -> Scene:
        return states.scene_of(StoredScene.objects.get(table_id=self.table_id, number=number))

    def state_at(self, scene: Scene, turn: int) -> Struct:
        """A turn that is played again gets a later snapshot."""
        snapshots = Snapshot.objects.filter(
            table_id=self.table_id, scene=scene.number, turn__lte=turn
        )
        return states.load(snapshots.latest("version"), scene.game.state_type)

    def log_of(self, scene: Scene, turn: int, audience: str) -> list[Entry]:
        """Its entries were stored between its snapshot and the next."""
        snapshots = Snapshot.objects.filter(table_id=self.table_id).order_by("version")
        versions = snapshots.values_list("version", flat=True)
        began = versions.filter(scene=scene.number, turn__lte=turn).last()
        if began is None:
            return []

        rows = LogEntry.objects.filter(
            table_id=self.table_id, audience=audience, version__gte=began
        )
        if ended := versions.filter(version__gt=began).first():
            rows = rows.filter(version__lte=ended)
        entries = map(msgspec.json.decode, rows.values_list("body", flat=True))
        return sorted(
            (each for each in entries if each["turn"] == turn), key=lambda each: each["n"]
        )
