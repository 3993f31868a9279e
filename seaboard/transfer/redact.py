"""What stays private at a finished table: other people's talk, and the GM's preparations."""

from bisect import bisect_right

from seaboard.tables.domain.change import is_game_event
from seaboard.tables.domain.room import Seat, is_whisper_log, whisper_log
from seaboard.transfer.format import Line, TableFile


def keep_private(file: TableFile, asker: Seat) -> None:
    room, ear = file.room, whisper_log(asker.number)
    own = room.log_name(asker.audience)
    room.notes, room.sheets = "", {}
    played = {scene.number for scene in file.scenes}

    def may_have(name: str, line: Line) -> bool:
        entry = line.entry
        if is_game_event(entry):  # The GM may have prepared a scene, and left it unplayed.
            return line.scene in played
        if name == ear:
            return room.may_read_whisper(asker.number, entry["n"])
        return (name == own and entry["n"] > start) or "to" not in entry

    start = room.log_starts.get(own, 0)
    file.logs = {
        name: [line for line in log if may_have(name, line)]
        for name, log in file.logs.items()
        if name == ear or not is_whisper_log(name)
    }
    _renumber(file, ear, own)
    room.relinks = {}  # They count each seat's whispers.


def _renumber(file: TableFile, ear: str, own: str) -> None:
    """Close the gaps, which would tell of what is left out. Whispers come `after` `own` entries."""
    kept = {name: [line.entry["n"] for line in log] for name, log in file.logs.items()}

    def moved(name: str, position: int) -> int:
        return bisect_right(kept.get(name, []), position)

    for name, log in file.logs.items():
        for position, line in enumerate(log, 1):
            line.entry["n"] = position
            if name == ear:
                line.entry["after"] = moved(own, line.entry["after"])
    file.room.log_starts = {name: moved(name, n) for name, n in file.room.log_starts.items()}
