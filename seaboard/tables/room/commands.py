"""The table's own commands, which are the same in every game."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from rules.core.contract import Command, Level

Short = Annotated[str, Meta(max_length=100)]
Hearers = Short
"""`all` or `side`. A GM may also name any audience."""


class Envelope(Struct):
    """What every command carries, whoever defines the rest of it."""

    do: Short
    step: Short | None = None


class Identified(Struct):
    id: Annotated[str, Meta(min_length=1, max_length=100)]

    def __post_init__(self) -> None:
        if not self.id.isprintable():
            raise ValueError("A command's `id` must be printable text")


class TakeSide(Command, tag="take_side"):
    side: Short


class LeaveSide(Command, tag="leave_side"):
    pass


class GiveSide(Command, tag="give_side"):
    side: Short
    to: Literal["computer"] | int
    level: Level = Level.SKILLED


class Deal(Command, tag="deal"):
    side: Short


class PassPosts(Command, tag="pass_posts"):
    posts: Annotated[list[Short], Meta(min_length=1)]
    to: int


class Answer(Command, tag="answer"):
    request: int
    agree: bool


class BecomeGm(Command, tag="become_gm"):
    pass


class SetBlind(Command, tag="set_blind"):
    blind: bool


class SetSpectators(Command, tag="set_spectators"):
    see_all: bool | None = None
    heard: bool | None = None


class SetOptions(Command, tag="set_options"):
    options: dict[str, Any]


class Start(Command, tag="start"):
    pass


class Say(Command, tag="say"):
    text: Annotated[str, Meta(max_length=1000)]
    to: Hearers = "all"


class RollDice(Command, tag="roll"):
    dice: Short
    to: Hearers = "all"
