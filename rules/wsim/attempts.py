"""The one-die tables: fouling, unfouling, grappling and ungrappling."""

from enum import StrEnum

from rules.wsim.tables import SUCCEEDS_UP_TO


class Attempt(StrEnum):
    FOUL = "foul"
    UNFOUL = "unfoul"
    GRAPPLE = "grapple"
    UNGRAPPLE = "ungrapple"

    @property
    def needs(self) -> str:
        return f"1-{SUCCEEDS_UP_TO[self]}"

    def succeeds(self, die: int) -> bool:
        return die <= SUCCEEDS_UP_TO[self]
