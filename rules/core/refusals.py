"""The exceptions with which the rules refuse a request, and the rules that they cite."""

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
    """The request could not be understood."""


class Illegal(Refusal):
    """The request was understood, and a rule forbids it."""

    def __init__(self, reason: str, rule: Rule) -> None:
        super().__init__(reason, rule)
        self.reason = reason
        self.rule = rule
        self.subject: str | None = None

    def __str__(self) -> str:
        return f"{self.reason} (Rule: {self.rule.title}.)"


class Restriction(Struct, frozen=True):
    """The reason why a choice is not allowed, and the rule that says so."""

    reason: str
    rule: Rule

    def illegal(self) -> Illegal:
        """Return the exception that refuses the choice."""
        return Illegal(self.reason, self.rule)


@contextmanager
def refusals_about(subject: str) -> Iterator[None]:
    """Mark any `Illegal` that the block raises with the ship whose order it is about."""
    try:
        yield
    except Illegal as illegal:
        illegal.subject = subject
        raise


def enforce(restriction: Restriction | None) -> None:
    """Raise `Illegal` if there is a restriction."""
    if restriction:
        raise restriction.illegal()
