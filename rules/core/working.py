"""A sum that can show its terms."""

from msgspec import Struct


class Term(Struct, frozen=True, omit_defaults=True):
    label: str
    value: int
    applies: bool = True

    def __str__(self) -> str:
        return f"{self.label} {self.value:+}"


class Working(Struct, frozen=True):
    """Gives the number, the odds shown beforehand and the log's detail from one place."""

    terms: tuple[Term, ...]
    total: int

    @classmethod
    def of(cls, *terms: Term) -> "Working":
        counted = tuple(term for term in terms if term.applies)
        return cls(counted, sum(term.value for term in counted))

    def __str__(self) -> str:
        return f"{', '.join(map(str, self.terms))} = {self.total}"
