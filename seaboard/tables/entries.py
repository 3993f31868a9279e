"""Reading a stored log entry, which may be damaged."""

import msgspec
from msgspec import Struct

from seaboard.tables.room.table import is_an_ear


class _Heading(Struct):
    n: int
    turn: int
    kind: str


_decoder = msgspec.json.Decoder(_Heading)


def readable(log_name: str, position: int, body: str) -> str:
    """Return an entry's JSON as it is stored, or else that of a notice which takes its place."""
    try:
        _decoder.decode(body)
    except msgspec.DecodeError:
        notice = {
            "kind": "notice",
            "text": "This entry is damaged, and cannot be read.",
            "n": position,
            "turn": 0,
            "at": "1970-01-01T00:00:00+00:00",
        }
        place = {"after": 0} if is_an_ear(log_name) else {}
        return msgspec.json.encode(notice | place).decode()
    return body
