"""Exporting a whole table."""

from dataclasses import replace

import msgspec

from rules.core.structs import clone
from seaboard.tables.models import Snapshot
from seaboard.tables.room.table import Scene
from seaboard.transfer.format import FORMAT, SavedScene, SavedTurn, TableFile
from seaboard.transfer.gathering import Gathered, keys_of
from seaboard.transfer.lines import logs_of
from seaboard.transfer.parts import Packer, Unpacker, plain
from seaboard.transfer.privacy import keep_private


def whole_table(gathered: Gathered) -> TableFile:
    room, writer = clone(gathered.table.room), _Writer(gathered)
    room.scene = gathered.table.scene.number
    room.revisions, room.log_lengths, room.last_news = {}, {}, {}  # An import counts afresh.

    file = TableFile(
        format=FORMAT,
        title=gathered.table.scene.scenario.title,
        room=room,
        logs=logs_of(gathered.log_rows),
        scenes=[writer.scene(scene) for scene in gathered.scenes],
        parts=writer.packer.parts,
    )
    if gathered.outsider:
        keep_private(file, gathered.outsider)
    _close_up_moments(file)
    return file


class _Writer:
    def __init__(self, gathered: Gathered) -> None:
        self.packer = Packer()
        self._gathered = gathered
        self._unpacker = Unpacker({k: msgspec.json.decode(v) for k, v in gathered.parts.items()})

    def scene(self, scene: Scene) -> SavedScene:
        snapshots = [row for row in self._gathered.snapshots if row.scene == scene.number]
        shown = self._as_shown(scene)
        return SavedScene(
            number=scene.number,
            title=scene.scenario.title,
            practice=scene.practice,
            keys=keys_of(scene, self._gathered.gives_keys(scene)),
            held=scene.key_notes.held,
            started=scene.started,
            scenario=plain(shown.scenario),
            options=plain(scene.options),
            state=self.packer.pack(shown),
            turns=[self._turn(scene, row) for row in snapshots],
        )

    def _turn(self, scene: Scene, row: Snapshot) -> SavedTurn:
        fields, parts = msgspec.json.decode(row.state), msgspec.json.decode(row.parts)
        state = self._unpacker.unpack(scene.game, fields, parts, "stored state")
        saved = self.packer.pack(self._as_shown(replace(scene, state=state)))
        return SavedTurn(moment=row.version, turn=row.turn, resumed=row.resumed, state=saved)

    def _as_shown(self, scene: Scene) -> Scene:
        if self._gathered.outsider is None:
            return scene
        without_notes = scene.game.without_gm_notes
        return replace(
            scene, scenario=without_notes(scene.scenario), state=without_notes(scene.state)
        )


def _close_up_moments(file: TableFile) -> None:
    """A gap would tell of talk that has been left out."""
    lines = [line for log in file.logs.values() for line in log]
    turns = [turn for scene in file.scenes for turn in scene.turns]
    used = sorted({line.moment for line in lines} | {turn.moment for turn in turns})
    ranks = {moment: rank for rank, moment in enumerate(used, 1)}
    for line in lines:
        line.moment = ranks[line.moment]
    for turn in turns:
        turn.moment = ranks[turn.moment]
