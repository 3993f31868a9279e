"""Spectators who see everything can be kept some turns behind, so that they can tell nothing."""

from dataclasses import replace

from rules.core.audience import SPECTATORS, Audience
from seaboard.tables.room.archive import Entry, game_log
from seaboard.tables.room.change import Change
from seaboard.tables.room.table import Status, Table

_SEEING_ALL = Audience(SPECTATORS, granted_all=True)


def turn_to_show(table: Table) -> int:
    """The turn whose start spectators are at, or 0 if they follow the game as it is."""
    room, scene = table.room, table.scene
    is_behind = room.spectators_see_all and room.spectators_delay and scene.status is Status.PLAYING
    return max(1, scene.turn - room.spectators_delay) if is_behind else 0


def keep_behind(change: Change) -> list[Entry]:
    """Move the spectators on, if it is time. Returns the events that they have now come to."""
    room, scene = change.room, change.scene
    shown, due = room.spectators_turn, turn_to_show(change.table)
    if due == shown and not change.afresh:
        return []

    room.spectators_turn = due
    if not due:
        change.behind = None
    elif change.before.scene.started:
        change.behind = replace(scene, state=change.archive.state_at(scene, due))
    else:
        change.behind = scene

    if not shown or change.afresh or not room.spectators_see_all:
        return []
    turns = range(shown, due or change.before.scene.turn + 1)
    return [entry for turn in turns for entry in game_log(change.archive, scene, turn, _SEEING_ALL)]
