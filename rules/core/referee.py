"""What a game offers the referee: questions that stand alone, with no table and no state."""

from msgspec import Struct

from rules.core.dice import Dice


class Input(Struct, kw_only=True, forbid_unknown_fields=True):
    """A part of a question. A misspelt field is refused, lest its default give a wrong answer."""


class Answer(Struct, kw_only=True):
    why: tuple[str, ...]
    """The working, in plain sentences."""


class Question(Input, kw_only=True, tag_field="ask"):
    """The subclass's tag is its `ask`, such as `wsim.shot`."""

    dice: tuple[int, ...] = ()
    """The faces rolled, in the order that the rule uses them."""

    def answer(self, dice: Dice) -> Answer:
        """Calls the functions that live games call. Raises `Illegal` if the rules forbid it."""
        raise NotImplementedError
