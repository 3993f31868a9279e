"""The server's refusals, their HTTP statuses and their JSON.

The refusals that a game's rules raise are in `rules.core.refusals`.
"""

from msgspec import Struct

from rules.core.refusals import Illegal, Malformed, Refusal, Rule


class Unknown(Refusal):
    """The token or the table is wrong. The message does not reveal which."""

    def __init__(self) -> None:
        super().__init__("That token does not open this table.")


class Forbidden(Refusal):
    """The caller does not have permission."""


class NotFound(Refusal):
    """The thing that was asked for does not exist."""


class DeadInvite(NotFound):
    """The invite does not open any table."""

    def __init__(self) -> None:
        super().__init__("That invite does not open any table. Ask the host for the link again.")


class Conflict(Refusal):
    """The request does not fit the table's present state."""


class TableChanged(Conflict):
    """The table changed while the computer was choosing an order, or before a timeout applied."""


class Unreadable(Conflict):
    """Something that was stored, such as an earlier turn, cannot be read."""


class Damaged(Unreadable):
    """The table itself cannot be loaded. `sound_turn` is the last turn that can be, if any."""

    def __init__(self, message: str, sound_turn: int | None = None) -> None:
        super().__init__(message)
        self.sound_turn = sound_turn


class TooLarge(Refusal):
    """A message or a file is over a limit on its size."""


class TooFast(Refusal):
    """The caller is over a rate limit, and may try again later."""


class Unavailable(Refusal):
    """The server has a fault that is likely to pass, so the caller may try again."""


HTTP_STATUS: dict[type[Refusal], int] = {
    Malformed: 400,
    Unknown: 401,
    Forbidden: 403,
    NotFound: 404,
    DeadInvite: 404,
    Conflict: 409,
    Unreadable: 409,
    Damaged: 409,
    TooLarge: 413,
    Illegal: 422,
    TooFast: 429,
    Unavailable: 503,
}


class Refused(Struct, kw_only=True, omit_defaults=True):
    """The JSON body of a refusal."""

    ok: bool
    error: str
    rule: Rule | None = None
    subject: str | None = None
    retry: bool = False
    damaged: bool = False
    sound_turn: int | None = None


def refusal_body(refusal: Refusal) -> Refused:
    """Return the JSON body that reports a refusal to a client."""
    return Refused(
        ok=False,
        error=str(refusal),
        rule=refusal.rule if isinstance(refusal, Illegal) else None,
        subject=refusal.subject if isinstance(refusal, Illegal) else None,
        retry=isinstance(refusal, TooFast | Unavailable),
        damaged=isinstance(refusal, Damaged),
        sound_turn=refusal.sound_turn if isinstance(refusal, Damaged) else None,
    )
