"""A sum that can show its terms."""

from msgspec import Struct


class Term(Struct, frozen=True, omit_defaults=True):
    """One labelled number in a sum. It is left out unless it `applies`."""

    label: str
    value: int
    applies: bool = True

    def __str__(self) -> str:
        return f"{self.label} {self.value:+}"


class Working(Struct, frozen=True):
    """A total with its terms, from which the odds and the log's detail are both written."""

    terms: tuple[Term, ...]
    total: int

    @classmethod
    def of(cls, *terms: Term) -> "Working":
        """Return the sum of the terms that apply."""
        counted = tuple(term for term in terms if term.applies)
        return cls(counted, sum(term.value for term in counted))

    def __str__(self) -> str:
        return f"{', '.join(map(str, self.terms))} = {self.total}"
