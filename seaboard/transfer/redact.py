"""Decides what may leave the server in the export of a whole table.

The file's room is built from the fields that are listed here, and is never a trimmed copy. A field
that is not listed has its default in the file, so a new one stays private until somebody lists it.
The table's own log entries are listed here too, by kind. A game's state leaves whole, since the
file must be playable, except for what its `Game.without_gm_notes` leaves out.
"""

from bisect import bisect_right
from collections.abc import Collection
from typing import Any, NamedTuple

from msgspec import Struct

from rules import registry
from rules.core.campaign import Vessel
from seaboard.tables.domain.change import is_game_event
from seaboard.tables.domain.room import (
    Countdown,
    Interruption,
    Loan,
    Pace,
    PastScene,
    Relink,
    Request,
    Room,
    Seat,
    Stall,
    is_whisper_log,
    whisper_log,
)
from seaboard.transfer.format import Line, Logs, as_raw


class Fields(NamedTuple):
    """Who may export each field of a struct. The names are separated by spaces."""

    anyone: str = ""
    """Whoever may have the whole table, which includes its players once it is over and shown."""
    gm_only: str = ""
    """Only the operator, and a GM who sees everything."""
    nobody: str = ""
    """Listing a field here changes nothing. It tells the tests that the field was considered."""


EXPORTED_FIELDS: dict[type[Struct], Fields] = {
    Room: Fields(
        anyone="""
            host seats_given seats holders lent captains muted removed ousted renamed
            spectators_see_all spectators_heard spectators_delay spectators_turn grant_changes
            screens_dismissed paused archived all_shown first_turn scene past interrupted
            pace countdowns computer_stall clock_stall due_seats draw_offers resigned
            requests_made requests log_starts
        """,
        gm_only="notes sheets relinks",  # A relink counts its seat's whispers.
        # An import counts these afresh.
        nobody="revisions log_lengths last_news size spectators_size is_nearly_full is_full",
    ),
    Seat: Fields("number name role side blind"),
    Relink: Fields(gm_only="count maker hidden_whispers hidden_scenes"),
    Request: Fields("seat wish side asker agreed"),
    PastScene: Fields("title sides all_shown dateline voyage"),
    Pace: Fields("seconds lapse advice"),
    Countdown: Fields("step own_step asked is_shown deadline stopped"),
    Loan: Fields("owner last_holder"),
    Stall: Fields("side step since"),
    Interruption: Fields(
        "scene ships seats holders captains log_starts spectators_see_all spectators_delay"
    ),
    Vessel: Fields("id name craft side posts"),
}

SHARED_KINDS = {"notice", "fresh_start", "say", "roll"}
"""The kinds of the table's own entries that a seat may have from other audiences' logs.

An entry with a `to` is never among them. A private event needs a `to`, or a kind of its own.
"""


def exportable(value: Any, *, for_gm: bool) -> Any:
    """Return a new room, or a part of one, built only from the fields that may be exported.

    It raises KeyError for a kind of struct that `EXPORTED_FIELDS` does not list.
    """
    if isinstance(value, Struct):
        fields = EXPORTED_FIELDS[type(value)]
        names = fields.anyone.split() + (fields.gm_only.split() if for_gm else [])
        return type(value)(**{n: exportable(getattr(value, n), for_gm=for_gm) for n in names})
    if isinstance(value, dict):
        return {key: exportable(each, for_gm=for_gm) for key, each in value.items()}
    if isinstance(value, list | tuple | set | frozenset):
        return type(value)(exportable(each, for_gm=for_gm) for each in value)
    return value


def logs_for(
    seat: Seat, room: Room, logs: Logs, played: Collection[int]
) -> tuple[Logs, dict[str, int]]:
    """Return the logs that a seat may have of a finished table, and their new `log_starts`.

    They hold the game's events in the `played` scenes, the seat's own whispers and chat, and
    the notices and chat that were addressed to all. The entries are renumbered in place.
    """
    whispers, own = whisper_log(seat.number), room.log_name(seat.audience)
    start = room.log_starts.get(own, 0)

    def may_have(name: str, line: Line) -> bool:
        entry = line.read()
        if is_game_event(entry) and entry["kind"] in registry.event_kinds():
            return line.scene in played  # The GM may have prepared a scene, and left it unplayed.
        if name == whispers:
            return room.may_read_whisper(seat.number, entry["n"])
        is_shared = entry["kind"] in SHARED_KINDS and "to" not in entry
        return is_shared or (name == own and entry["n"] > start)

    allowed = {
        name: [line for line in log if may_have(name, line)]
        for name, log in logs.items()
        if name == whispers or not is_whisper_log(name)
    }
    return allowed, _renumber(allowed, room.log_starts, whispers, own)


def _renumber(logs: Logs, starts: dict[str, int], whispers: str, own: str) -> dict[str, int]:
    """Give each log's entries new numbers from 1, and return `starts` in those numbers.

    A gap would reveal what is left out. A whisper's `after` is a position in the `own` log.
    """
    old_numbers = {name: [line.read()["n"] for line in log] for name, log in logs.items()}

    def new_number(name: str, old: int) -> int:
        return bisect_right(old_numbers.get(name, []), old)

    for name, log in logs.items():
        for position, line in enumerate(log, 1):
            entry = line.read() | {"n": position}
            if name == whispers:
                entry["after"] = new_number(own, entry["after"])
            line.entry = as_raw(entry)
    return {name: new_number(name, start) for name, start in starts.items()}
