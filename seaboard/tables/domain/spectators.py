"""Spectators' permission to see everything, which is called a grant, and the delay on their view.

The spectators' own log only ever holds what is public. A grant gives them a second one, which
begins as a copy of it and is thrown away with the grant. So a withdrawal leaves no secret to be
read, and no gap in the numbering, and those who were behind are at once up to date.
"""

from rules.core.audience import SPECTATORS
from seaboard.tables.domain.change import ALL_SEEING_SPECTATORS, Change, Entry, game_log
from seaboard.tables.domain.room import GRANTED
from seaboard.tables.domain.state import Status, Table

_DELAYED_MARK = {"granted": True}
"""Marks an entry as logged late. The dice audit needs it, since the key may have changed."""


def reset_granted_log(change: Change) -> None:
    """Begin the granted log anew, or drop it, if it may hold more than spectators may now know."""
    before, room = change.before.room, change.room
    is_further_behind = room.spectators_delay > before.spectators_delay or (
        change.needs_full_state and room.spectators_delay > 0
    )
    is_another_scene = change.scene.number != change.before.scene.number
    is_narrowed = room.spectators_see_all and (is_further_behind or is_another_scene)
    if room.spectators_see_all == before.spectators_see_all and not is_narrowed:
        return

    room.grant_changes += 1
    if room.interrupted:
        room.interrupted.log_starts.pop(GRANTED, None)
    for counts in (room.revisions, room.log_lengths, room.log_starts):
        counts.pop(GRANTED, None)
        if room.spectators_see_all:
            counts[GRANTED] = counts.get(SPECTATORS, 0)


def delayed_turn(table: Table) -> int:
    """Return the turn whose start spectators see, or 0 if they follow the game live."""
    room, scene = table.room, table.scene
    is_behind = room.spectators_see_all and room.spectators_delay and scene.status is Status.PLAYING
    return max(1, scene.turn - room.spectators_delay) if is_behind else 0


def advance_delayed_spectators(change: Change) -> list[Entry]:
    """Move delayed spectators on if it is time, and return the events that they now reach."""
    room, scene = change.room, change.scene
    shown, due = room.spectators_turn, delayed_turn(change.table)
    if due == shown and not change.needs_full_state:
        return []

    room.spectators_turn = due
    if not due:
        change.delayed_scene = None
    elif change.before.scene.started:
        change.delayed_scene = change.archive.shown_at(scene, due)
    else:
        change.delayed_scene = scene

    if not shown or change.needs_full_state or not room.spectators_see_all:
        return []
    turns = range(shown, due or change.before.scene.turn + 1)
    logs = (game_log(change.archive, scene, turn, ALL_SEEING_SPECTATORS) for turn in turns)
    return [entry | _DELAYED_MARK for log in logs for entry in log]
