"""The messages of the socket, in both directions."""

from typing import Annotated, Any, Literal, get_args

import msgspec
from msgspec import Meta, Struct

from rules.core.contract import Spot
from rules.core.refusals import Refusal
from rules.core.structs import parse
from seaboard.errors import refusal_body
from seaboard.library.messages import Message
from seaboard.tables.domain.commands import Recipients, ShortText
from seaboard.tables.domain.room import Role
from seaboard.tables.domain.state import Plain

Coordinate = Annotated[float, Meta(ge=-1e7, le=1e7)]


class Frame(Struct, tag_field="type", tag="frame"):
    """A message of the socket."""

    def encoded(self) -> str:
        """Return the message as JSON text."""
        return msgspec.json.encode(self).decode()


class Hello(Frame, tag="hello"):
    """A client's sign-in, by a token, by its cookie and a seat's number, or by an invite."""

    token: str | None = None
    seat: int | None = None
    invite: ShortText | None = None
    """The spectators' invite, for a big screen."""
    look_through: ShortText | None = msgspec.field(default=None, name="as")


class Seen(Frame, tag="seen"):
    """A client's acknowledgement of the updates up to a revision."""

    rev: int


class Ping(Frame, tag="ping"):
    """A client's check that its socket is alive."""


class Point(Frame, tag="point"):
    """A ping on the chart, in the chart's own coordinates."""

    x: Coordinate
    y: Coordinate
    to: Recipients = "all"

    @property
    def spot(self) -> Spot:
        """Return the place on the chart."""
        return self.x, self.y


class Command(Frame, tag="command"):
    """A command, whose other fields `domain.dispatch` reads."""


class Preview(Frame, tag="preview"):
    """A client's question of what a command would do, without carrying it out."""

    id: ShortText


Incoming = Hello | Seen | Ping | Point | Command | Preview
_INCOMING = {kind.__struct_config__.tag: kind for kind in get_args(Incoming)}


def read_frame(message: Message) -> Incoming:
    """Return a client's message as a frame, or refuse it.

    The type is looked up first, because msgspec would work the whole union out for each message.
    """
    tag = message.get("type")
    kind: Any = _INCOMING.get(tag, Incoming) if isinstance(tag, str) else Incoming
    frame: Incoming = parse(message, kind)
    return frame


class You(Struct, frozen=True):
    """Who a socket is signed in as, and the audience that it sees as."""

    seat: int
    name: str
    role: Role
    side: str | None
    audience: str


class State(Frame, tag="state", omit_defaults=True):
    """An audience's whole view and latest log entries."""

    rev: int
    you: You
    view: msgspec.Raw
    log: list[msgspec.Raw]
    more: bool = False
    """Whether it is a piece of a large message, which goes on in the next `update`."""


class Update(Frame, tag="update", omit_defaults=True):
    """A merge patch to an audience's view, and its new log entries."""

    rev: int
    view: msgspec.Raw
    log: list[msgspec.Raw]
    more: bool = False
    """Whether it is a piece of a large message, which goes on in the next `update`."""


class Pong(Frame, tag="pong"):
    """The answer to a `Ping`."""


class Dismissed(Frame, tag="dismissed"):
    """The last message to a socket whose link no longer opens the table."""

    cause: Literal["deleted", "removed", "relinked", "renewed"]


class Presence(Frame, tag="presence"):
    """The players' seats that are connected, and the number of spectators."""

    seats: list[int]
    spectators: int


class Pointed(Frame, tag="point"):
    """A ping on the chart, as its recipients get it."""

    seat: int
    name: str
    side: str | None
    to: str | None
    x: float
    y: float


def encode_whisper(entry: msgspec.Raw) -> str:
    """Return the frame that carries a whispered log entry."""
    return msgspec.json.encode({"type": "private", **msgspec.json.decode(entry)}).decode()


def encode_result(command_id: str, fields: Plain) -> str:
    """Return the frame that answers an accepted command or a preview."""
    return _encode_result({"id": command_id, "ok": True, **fields})


def encode_refusal(command_id: str | int | None, cause: Refusal) -> str:
    """Return the frame that answers a refused message."""
    return _encode_result({"id": command_id, **msgspec.to_builtins(refusal_body(cause))})


def _encode_result(fields: Plain) -> str:
    return msgspec.json.encode({"type": "result", **fields}).decode()
