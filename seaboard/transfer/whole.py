"""Exporting a whole table."""

from contextlib import suppress
from dataclasses import replace

import msgspec

from rules.core.structs import clone
from seaboard.tables.damage import reading
from seaboard.tables.live.ledger import now
from seaboard.tables.models import Snapshot
from seaboard.tables.refusals import Unreadable
from seaboard.tables.room.change import Notice
from seaboard.tables.room.table import GRANTED, Scene
from seaboard.tables.room.trials import try_scene
from seaboard.transfer.format import FORMAT, SavedScene, SavedTurn, TableFile
from seaboard.transfer.gathering import Gathered, keys_of
from seaboard.transfer.lines import logs_of
from seaboard.transfer.parts import Packer, Unpacker, plain
from seaboard.transfer.privacy import keep_private
from seaboard.transfer.stored_rows import turn_row, with_their_parts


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
    _allow_for_damage(file, gathered)
    if gathered.outsider:
        keep_private(file, gathered.outsider)
    else:
        left_out = (row for row in gathered.snapshots if row.version not in writer.written)
        rows = [*gathered.unreadable, *map(turn_row, left_out)]
        file.unreadable = with_their_parts(rows, gathered.parts)
    _close_up_moments(file)
    return file


def _allow_for_damage(file: TableFile, gathered: Gathered) -> None:
    """Say that the table has gone back, and end a grant whose turn is not in the file."""
    room, scene = file.room, gathered.table.scene
    live = next(saved for saved in file.scenes if saved.number == scene.number)
    if room.spectators_turn and all(each.turn > room.spectators_turn for each in live.turns):
        room.spectators_see_all, room.spectators_turn = False, 0
    if not gathered.went_back:
        return

    when = f"{scene.game.turn_word} {scene.turn}" if scene.started else "its setting up"
    notice = plain(Notice(text=f"The table was damaged, and is exported as of {when}."))
    place = {"turn": scene.turn, "at": now()}
    for name in file.logs.keys() & {*gathered.table.audiences, GRANTED}:
        last = file.logs[name][-1]
        entry = notice | place | {"n": last.entry["n"] + 1}
        file.logs[name].append(msgspec.structs.replace(last, moment=gathered.version, entry=entry))


class _Writer:
    def __init__(self, gathered: Gathered) -> None:
        self.packer = Packer()
        self._gathered = gathered
        self.written: set[int] = set()
        """The versions of the snapshots that could be read."""
        parts = {}
        for digest, body in gathered.parts.items():
            with suppress(msgspec.DecodeError):
                parts[digest] = msgspec.json.decode(body)
        self._unpacker = Unpacker(parts)

    def scene(self, scene: Scene) -> SavedScene:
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
            turns=self._turns(scene),
        )

    def _turns(self, scene: Scene) -> list[SavedTurn]:
        """Return those that can be read. A damaged scene's state is added as a turn's start."""
        gathered, turns = self._gathered, []
        for row in (row for row in gathered.snapshots if row.scene == scene.number):
            with suppress(Unreadable), reading(row.table_id, "A turn"):
                turns.append(self._turn(scene, row))
                self.written.add(row.version)

        went_back = gathered.went_back and scene is gathered.table.scene
        if scene.started and (went_back or not turns):
            state, moment = self.packer.pack(self._as_shown(scene)), gathered.version + scene.number
            turns.append(SavedTurn(moment=moment, turn=scene.turn, state=state))
        return turns

    def _turn(self, scene: Scene, row: Snapshot) -> SavedTurn:
        fields, parts = msgspec.json.decode(row.state), msgspec.json.decode(row.parts)
        state = self._unpacker.unpack(scene.game, fields, parts, "stored state")
        then = replace(scene, state=state)
        try_scene(then)
        saved = self.packer.pack(self._as_shown(then))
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
