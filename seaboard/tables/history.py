"""A table's past, read from the database."""

from collections.abc import Iterator
from dataclasses import dataclass

import msgspec
from django.db.models import QuerySet
from msgspec import Struct

from seaboard.tables import states
from seaboard.tables.models import LogEntry, Snapshot, StoredScene
from seaboard.tables.refusals import NotFound
from seaboard.tables.room.archive import Entry
from seaboard.tables.room.table import Scene


@dataclass(frozen=True)
class History:
    table_id: str

    def scene(self, number: int) -> Scene:
        return states.scene_of(StoredScene.objects.get(table_id=self.table_id, number=number))

    def state_at(self, scene: Scene, turn: int) -> Struct:
        begun = self._beginnings(scene, turn).last()
        if begun is None:
            raise NotFound(f"This table has not kept {scene.game.turn_word} {turn}.")
        return states.load(begun, scene.game.state_type)

    def log_of(self, scene: Scene, turn: int, audience: str) -> list[Entry]:
        """A turn that battles broke into is stored in several stretches."""
        began = self._beginnings(scene, turn).values_list("version", flat=True).last()
        if began is None:
            return []

        resumed = self._snapshots.filter(scene=scene.number, turn=turn, version__gt=began)
        starts = [began, *resumed.values_list("version", flat=True)]
        entries = (each for start in starts for each in self._stretch(scene, start, audience))
        return sorted(
            (each for each in entries if each["turn"] == turn), key=lambda each: each["n"]
        )

    @property
    def _snapshots(self) -> QuerySet[Snapshot]:
        return Snapshot.objects.filter(table_id=self.table_id).order_by("version")

    def _beginnings(self, scene: Scene, turn: int) -> QuerySet[Snapshot]:
        """A turn that is played again gets a later one."""
        return self._snapshots.filter(scene=scene.number, turn__lte=turn, resumed=False)

    def _stretch(self, scene: Scene, start: int, audience: str) -> Iterator[Entry]:
        """What was stored between a snapshot and the next, which may be another scene's."""
        rows = LogEntry.objects.filter(
            table_id=self.table_id, audience=audience, version__gte=start
        )
        later = self._snapshots.filter(version__gt=start).values_list("version", "scene")
        for version, number in later[:1]:
            rows = rows.filter(version__lte=version if number == scene.number else version - 1)
        return map(msgspec.json.decode, rows.values_list("body", flat=True))
