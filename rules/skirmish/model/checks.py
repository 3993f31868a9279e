"""Checks: a d20 and some modifiers, rolled against a difficulty."""

from msgspec import Struct

from rules.core.dice import Dice, Roll
from rules.core.working import Working

D20 = 20


class Outcome(Struct, frozen=True):
    """A check that has been rolled."""

    roll: Roll
    bonus: Working
    difficulty: int

    @property
    def total(self) -> int:
        """Return the die's face plus the bonus."""
        return self.roll.face + self.bonus.total

    @property
    def margin(self) -> int:
        """Return by how much the roll beat the difficulty, which is negative if it failed."""
        return self.total - self.difficulty

    @property
    def success(self) -> bool:
        """Return whether the total reached the difficulty."""
        return self.margin >= 0

    @property
    def sum(self) -> str:
        """Return the roll in words, without the difficulty, which may be a secret."""
        terms = ", ".join([f"d20 {self.roll.face}", *map(str, self.bonus.terms)])
        return f"{terms} = {self.total}"

    def __str__(self) -> str:
        return f"{self.sum}, against {self.difficulty}"


class Check(Struct, frozen=True):
    """A roll that has yet to be made."""

    bonus: Working
    difficulty: int

    def roll(self, dice: Dice, *label: str) -> Outcome:
        """Roll the check, with the die that the label names."""
        return Outcome(dice.roll(*label, sides=D20), self.bonus, self.difficulty)

    def chance(self, margin: int = 0) -> float:
        """Return the chance of beating the difficulty by at least `margin`."""
        faces = D20 + 1 - (self.difficulty + margin - self.bonus.total)
        return min(max(faces, 0), D20) / D20


class Odds(Struct, frozen=True):
    """A check and its chance, as they are shown to a player beforehand."""

    bonus: Working
    difficulty: int
    chance: float

    @classmethod
    def of(cls, check: Check) -> "Odds":
        """Return the odds of a check."""
        return cls(check.bonus, check.difficulty, check.chance())
