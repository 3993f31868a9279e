"""The referee: one rules question, one answer. The games supply the questions."""

from collections.abc import Iterable, Mapping
from typing import Any

import msgspec

from rules.core.dice import Roll, ScriptedDice
from rules.core.referee import Question
from rules.core.refusals import Malformed
from rules.core.structs import parse
from rules.registry import GAMES

QUESTIONS = {name: kind for game in GAMES.values() for name, kind in game.questions.items()}


class _RecordingDice(ScriptedDice):
    """Dice that remember their faces, so that an asker who gave none can see them."""

    def __init__(self, faces: Iterable[int]) -> None:
        super().__init__(faces)
        self.shown: list[int] = []

    def roll(self, *label: str | int, sides: int = 6) -> Roll:
        roll = super().roll(*label, sides=sides)
        self.shown.append(roll.face)
        return roll


def answer(message: Mapping[str, object]) -> dict[str, Any]:
    """Return the answer to a question as plain data, or raise `Malformed` or `Illegal`."""
    question = parse(message, _kind(message.get("ask")))
    dice = _RecordingDice(question.dice)
    found = msgspec.to_builtins(question.answer(dice))
    return {"ok": True, **found, "dice": dice.shown}


def _kind(ask: object) -> type[Question]:
    if isinstance(ask, str) and ask in QUESTIONS:
        return QUESTIONS[ask]
    unknown = f"There is no question called {ask[:80]!r}. " if isinstance(ask, str) else ""
    raise Malformed(f"{unknown}`ask` must be one of {', '.join(QUESTIONS)}.")
