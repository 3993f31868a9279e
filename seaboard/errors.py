"""The ways in which a table says no, beyond the rules' own."""

from msgspec import Struct

from rules.core.refusals import Illegal, Malformed, Refusal, Rule


class Unknown(Refusal):
    """The same answer whether it is the token or the table that is wrong."""

    def __init__(self) -> None:
        super().__init__("That token does not open this table.")


class Forbidden(Refusal):
    """This seat lacks the right."""


class NotFound(Refusal):
    pass


class DeadInvite(NotFound):
    def __init__(self) -> None:
        super().__init__("That invite does not open any table. Ask the host for the link again.")


class Conflict(Refusal):
    """It does not fit the table as it stands now."""


class Overtaken(Conflict):
    """The table moved on while the computer was thinking, or before time was called."""


class Unreadable(Conflict):
    """Something that was stored, such as an earlier turn, cannot be read."""


class Damaged(Unreadable):
    """The table itself cannot be loaded."""

    def __init__(self, message: str, sound_turn: int | None = None) -> None:
        super().__init__(message)
        self.sound_turn = sound_turn


class TooLarge(Refusal):
    pass


class TooFast(Refusal):
    pass


class Unavailable(Refusal):
    """The server's fault, and likely to pass."""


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
    """A refusal as the asker gets it."""

    ok: bool
    error: str
    rule: Rule | None = None
    subject: str | None = None
    retry: bool = False
    damaged: bool = False
    sound_turn: int | None = None


def refusal_body(refusal: Refusal) -> Refused:
    return Refused(
        ok=False,
        error=str(refusal),
        rule=refusal.rule if isinstance(refusal, Illegal) else None,
        subject=refusal.subject if isinstance(refusal, Illegal) else None,
        retry=isinstance(refusal, TooFast | Unavailable),
        damaged=isinstance(refusal, Damaged),
        sound_turn=refusal.sound_turn if isinstance(refusal, Damaged) else None,
    )
