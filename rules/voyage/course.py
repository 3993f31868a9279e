"""A course is a list of legs, sailed one after another."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.core.prose import counted
from rules.voyage.squares import Direction, Square

MOST_LEGS = 20

_FORMS = (
    {"direction", "squares"},
    {"direction", "days"},
    {"days"},
    {"toward"},
    {"chase"},
)


class Leg(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """By compass for some squares or days, for something in sight, or with `days` alone a wait."""

    direction: Direction | None = None
    squares: Annotated[int, Meta(ge=1, le=500)] | None = None
    days: Annotated[int, Meta(ge=1, le=100)] | None = None
    toward: Square | None = None
    chase: Annotated[str, Meta(max_length=40)] | None = None
    """A sail's number on the chart."""

    def __post_init__(self) -> None:
        given = {name for name in self.__struct_fields__ if getattr(self, name) is not None}
        if given not in _FORMS:
            raise ValueError(
                "A leg is `direction` with `squares` or `days`, "
                "or one of `toward`, `chase` and `days` alone"
            )

    @property
    def by_sight(self) -> bool:
        return self.toward is not None or self.chase is not None

    @property
    def moves(self) -> bool:
        return self.by_sight or self.direction is not None

    @property
    def length(self) -> str:
        return counted(self.days, "day") if self.days else counted(self.squares or 0, "square")


Course = Annotated[list[Leg], Meta(max_length=MOST_LEGS)]
