"""Reading a stored log entry, which may be damaged."""

import msgspec
from msgspec import Struct

from seaboard.tables.room.archive import Entry
from seaboard.tables.room.change import KeyNotice
from seaboard.tables.room.table import is_an_ear


class _Heading(Struct):
    n: int
    turn: int
    at: str
    kind: str
    text: str
    dice_hash: str | None = None


_decoder = msgspec.json.Decoder(_Heading)


def readable(log_name: str, position: int, body: str) -> str:
    """Return an entry's JSON as it is stored, or else that of a notice which takes its place."""
    try:
        if _decoder.decode(body).dice_hash is not None:
            msgspec.json.decode(body, type=KeyNotice)
    except msgspec.DecodeError:
        notice = {
            "kind": "notice",
            "text": "This entry is damaged, and cannot be read.",
            "unreadable": True,
            "n": position,
            "turn": 0,
            "at": "1970-01-01T00:00:00+00:00",
        }
        place = {"after": 0} if is_an_ear(log_name) else {}
        return msgspec.json.encode(notice | place).decode()
    return body


def was_unreadable(entry: Entry) -> bool:
    """Return whether it is the notice that takes the place of an entry, even after an import."""
    return "unreadable" in entry


def is_a_key_notice(entry: Entry) -> bool:
    return entry["kind"] == "notice" and "dice_hash" in entry
