"""What a game offers the referee: questions that stand alone, with no table and no state."""

from msgspec import Struct

from rules.core.dice import Dice


class Input(Struct, kw_only=True, forbid_unknown_fields=True):
    """A part of a question. A misspelt field is refused, since its default would mislead."""


class Answer(Struct, kw_only=True):
    """What the referee replies. Each question's subclass adds its own fields."""

    why: tuple[str, ...]
    """The working, in plain sentences."""


class Question(Input, kw_only=True, tag_field="ask"):
    """A question for the referee. A subclass's tag is its `ask`, such as `wsim.shot`."""

    dice: tuple[int, ...] = ()
    """The faces rolled, in the order that the rule uses them."""

    def answer(self, dice: Dice) -> Answer:
        """Answer by calling the functions that live games call, or raise `Illegal`."""
        raise NotImplementedError
