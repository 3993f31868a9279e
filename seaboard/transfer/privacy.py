"""What stays private at a finished table: other people's talk, and the GM's preparations."""

from bisect import bisect_right

from rules.core.audience import SPECTATORS
from seaboard.tables.room.archive import is_of_the_game
from seaboard.tables.room.table import PUBLIC, Seat, ear_of, is_an_ear
from seaboard.transfer.format import Line, TableFile


def keep_private(file: TableFile, asker: Seat) -> None:
    room, ear = file.room, ear_of(asker.number)
    room.notes, room.sheets = "", {}
    played = {scene.number for scene in file.scenes}

    def may_have(name: str, line: Line) -> bool:
        entry = line.entry
        if is_of_the_game(entry):  # The GM may have prepared a scene, and left it unplayed.
            return line.scene in played
        is_own = name == ear or (name == asker.audience and entry["n"] > start)
        return is_own or "to" not in entry

    start = room.log_starts.get(asker.audience, 0)
    file.logs = {
        name: [line for line in log if may_have(name, line)]
        for name, log in file.logs.items()
        if name == ear or not is_an_ear(name)
    }
    _renumber(file, {PUBLIC: SPECTATORS, ear: asker.audience})


def _renumber(file: TableFile, follows: dict[str, str]) -> None:
    """So that no gap tells of what is left out. Some logs' entries come `after` another's."""
    kept = {name: [line.entry["n"] for line in log] for name, log in file.logs.items()}

    def moved(name: str, position: int) -> int:
        return bisect_right(kept.get(name, []), position)

    for name, log in file.logs.items():
        for position, line in enumerate(log, 1):
            line.entry["n"] = position
            if name in follows:
                line.entry["after"] = moved(follows[name], line.entry["after"])
    file.room.log_starts = {name: moved(name, n) for name, n in file.room.log_starts.items()}
