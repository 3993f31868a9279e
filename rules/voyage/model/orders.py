"""The orders that a ship can be given. A course is a list of legs, sailed one after another.

Each command is a class that validates and applies itself, so the commands are in `play/` and `gm/`.
The `steer` command, which carries these orders, is in `play/commands.py`.
"""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from rules.core.prose import counted
from rules.voyage.model.enums import Berth, Mode
from rules.voyage.model.squares import Direction, Square

MOST_LEGS = 20

_FORMS = ({"direction", "squares"}, {"direction", "days"}, {"days"}, {"toward"}, {"chase"})


class Leg(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One part of a course.

    It goes by compass for some squares or days, or steers for something in sight. With `days` alone
    it is a wait.
    """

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
        """Return whether the leg steers for a square or a sail that is in sight."""
        return self.toward is not None or self.chase is not None

    @property
    def moves(self) -> bool:
        """Return whether the leg is anything but a wait."""
        return self.by_sight or self.direction is not None

    @property
    def length(self) -> str:
        """Return the leg's length in words, such as `3 squares`."""
        return counted(self.days, "day") if self.days else counted(self.squares or 0, "square")


Course = Annotated[list[Leg], Meta(max_length=MOST_LEGS)]


class ShipOrders(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """One ship's orders. Whatever is left out stays as it is."""

    course: Course | None = None
    mode: Mode | None = None
    by_night: bool | None = None
    berth: Berth | UnsetType | None = UNSET
    party: Square | Literal["aboard"] | None = None
    storm: Literal["sail_on", "ride_out"] | None = None
    attempt: Annotated[int, Meta(ge=0, le=100)] | None = None
