"""The options of a race, and the whole truth of one."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.core.contract import Result


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    """What can be chosen in the lobby."""

    course: Annotated[
        int, Meta(ge=5, le=40, title="Course", description="Cables to the finishing line.")
    ] = 20


class Boat(Struct, omit_defaults=True):
    """One side's boat."""

    name: str
    run: int
    spars: int | None = None
    """Her secret: how often she can still press. It is rolled at the start."""
    pressing: bool | None = None
    """Her sealed order."""


class State(Struct):
    """Everything that is true of a race."""

    course: int
    boats: dict[str, Boat]
    """By side. A side's one post has the same id."""
    turn: int = 0
    result: Result | None = None
