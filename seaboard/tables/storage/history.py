"""A table's past, read from the database."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

import msgspec
from django.db.models import QuerySet

from rules.core.audience import Audience
from rules.core.contract import Result
from seaboard.errors import NotFound, Unreadable
from seaboard.tables.domain.change import ALL_SEEING_SPECTATORS, Entry, SalvagedScene
from seaboard.tables.domain.state import Scene, Status
from seaboard.tables.domain.validation import validate_scene
from seaboard.tables.models import LogEntry, Snapshot, StoredScene
from seaboard.tables.storage import states
from seaboard.tables.storage.damage import guard_read, readable_entry

_LOST_ENDING = Result("The end of this scene is damaged, and cannot be read.", None, "The end")


@dataclass(frozen=True)
class History:
    """The `Archive` of a stored table. It reads the database, so keep it off the event loop."""

    table_id: str
    spare_parts: Mapping[str, str] = field(default_factory=dict)
    """Parts to read in place of the stored ones, which may be missing or damaged, by digest."""

    def scene(self, number: int) -> Scene:
        """Return a scene as it ended or, if that cannot be read, as a `SalvagedScene`."""
        with guard_read(self.table_id, f"Scene {number}"):
            row = StoredScene.objects.get(table_id=self.table_id, number=number)
            with suppress(Unreadable), guard_read(self.table_id, f"Scene {number}"):
                scene = states.load_scene(row)
                validate_scene(scene)
                return scene
            return self._salvage(row)

    def _salvage(self, row: StoredScene) -> SalvagedScene:
        fresh = states.scene_as_set_up(row)
        for _, then in replace(self, spare_parts=states.parts_of(fresh)).turns_back(fresh):
            state = then.game.rewound(then.state, then.state)
            if row.status == Status.OVER and then.status is not Status.OVER:
                state, _ = then.game.conclude(state, _LOST_ENDING, then.new_dice())
            return SalvagedScene.of(then, state)
        raise Unreadable(f"Scene {row.number} is damaged, and cannot be read.")

    def scene_at(self, scene: Scene, turn: int, audience: Audience | None = None) -> Scene:
        """Return a scene as a turn began, or raise `NotFound` or `Unreadable`."""
        begun = self._turn_starts(scene, turn).last()
        if begun is None:
            raise NotFound(f"This table has not kept {scene.game.turn_word} {turn}.")
        return self._load_snapshot(scene, begun, audience)

    def shown_at(self, scene: Scene, turn: int) -> Scene:
        """Return the start of a turn for spectators, or of an earlier one if it cannot be read."""
        for _, then in self.turns_back(scene, turn, ALL_SEEING_SPECTATORS):
            return then
        return replace(scene, state=states.first_state(scene))

    def turns_back(
        self, scene: Scene, latest: int | None = None, audience: Audience | None = None
    ) -> Iterator[tuple[int, Scene]]:
        """Yield the starts of the turns that led to one, latest first, if they can be read."""
        earlier = self._snapshots.filter(scene=scene.number, resumed=False)
        row = (earlier if latest is None else self._turn_starts(scene, latest)).last()
        while row:
            with suppress(Unreadable):
                yield row.turn, self._load_snapshot(scene, row, audience)
            row = self._turn_starts(scene, row.turn).filter(version__lt=row.version).last()

    def _load_snapshot(self, scene: Scene, row: Snapshot, audience: Audience | None) -> Scene:
        with guard_read(self.table_id, f"The start of {scene.game.turn_word} {row.turn}"):
            then = replace(
                scene, state=states.load_state(row, scene.game.state_type, self.spare_parts)
            )
            if audience:
                then.view(audience)
            else:
                validate_scene(then)
            return then

    def log_of(self, scene: Scene, turn: int, audience: str) -> list[Entry]:
        """Return an audience's entries for a turn, which battles may have split into stretches."""
        began = self._turn_starts(scene, turn).values_list("version", flat=True).last()
        if began is None:
            return []

        resumed = self._snapshots.filter(scene=scene.number, turn=turn, version__gt=began)
        starts = [began, *resumed.values_list("version", flat=True)]
        entries = (each for start in starts for each in self._entries_from(scene, start, audience))
        return sorted(
            (each for each in entries if each["turn"] == turn), key=lambda each: each["n"]
        )

    @property
    def _snapshots(self) -> QuerySet[Snapshot]:
        return Snapshot.objects.filter(table_id=self.table_id).order_by("version")

    def _turn_starts(self, scene: Scene, turn: int) -> QuerySet[Snapshot]:
        """Return the snapshots that begin turns, up to one. A replayed turn gets a later one."""
        return self._snapshots.filter(scene=scene.number, turn__lte=turn, resumed=False)

    def _entries_from(self, scene: Scene, start: int, audience: str) -> Iterator[Entry]:
        """Yield the entries between a snapshot and the next, which may be another scene's."""
        rows = LogEntry.objects.filter(
            table_id=self.table_id, audience=audience, version__gte=start
        )
        later = self._snapshots.filter(version__gt=start).values_list("version", "scene")
        for version, number in later[:1]:
            rows = rows.filter(version__lte=version if number == scene.number else version - 1)
        for position, body in rows.values_list("position", "body"):
            yield msgspec.json.decode(readable_entry(audience, position, body))
