"""The two ways in which the rules say no."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import Struct


class Rule(Struct, frozen=True):
    """A rule that a refusal or a log line can cite."""

    id: str
    title: str


class Refusal(Exception):
    """A request that was turned down, and changed nothing."""


class Malformed(Refusal):
    """It could not be understood."""


class Illegal(Refusal):
    """It was understood, and a rule forbids it."""

    def __init__(self, reason: str, rule: Rule) -> None:
        super().__init__(reason, rule)
        self.reason = reason
        self.rule = rule
        self.subject: str | None = None

    def __str__(self) -> str:
        return f"{self.reason} (Rule: {self.rule.title}.)"


class Restriction(Struct, frozen=True):
    """Why a choice is not on offer."""

    reason: str
    rule: Rule

    def illegal(self) -> Illegal:
        return Illegal(self.reason, self.rule)


@contextmanager
def refusals_about(subject: str) -> Iterator[None]:
    """Mark a refusal with the ship, or other piece, whose order it is about."""
    try:
        yield
    except Illegal as illegal:
        illegal.subject = subject
        raise


def enforce(bar: Restriction | None) -> None:
    """Raise it, if there is one."""
    if bar:
        raise bar.illegal()
