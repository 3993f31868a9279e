"""What a table may change. The lobby's form is drawn from these annotations."""

from typing import Annotated

from msgspec import Meta, Struct

LAST_DAY = 1000
"""Even a voyage with no limit ends on this day, so that its chart always fits in one message."""
DayNumber = Annotated[int, Meta(ge=1, le=LAST_DAY)]


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    """A voyage's options."""

    day_limit: Annotated[
        int,
        Meta(
            ge=0,
            le=LAST_DAY,
            title="Day limit",
            description="The voyage ends after this day. 0 is no limit.",
        ),
    ] = 0
    aim: Annotated[
        bool, Meta(title="Aim", description="The voyage ends when the scenario's aim is met.")
    ] = True
    open_navigation: Annotated[
        bool,
        Meta(
            title="Open navigation",
            description="Players are told when the check fails, but not which way they stray.",
        ),
    ] = False
    gm_confirms: Annotated[
        bool,
        Meta(
            title="The GM confirms",
            description="Grave results and encounters wait for the GM, if there is one.",
        ),
    ] = True
    displacement: Annotated[
        int,
        Meta(
            ge=0,
            le=5,
            title="Displacement",
            description="Squares that a failed navigation check puts a ship off her reckoning.",
        ),
    ] = 1
    spotting: Annotated[
        int,
        Meta(
            ge=1,
            le=40,
            title="Spotting difficulty",
            description="What a d20 and the lookout's skill must reach.",
        ),
    ] = 12
    march: Annotated[
        int,
        Meta(ge=1, le=5, title="March", description="Squares that a party ashore covers in a day."),
    ] = 1
    stop_at_meetings: Annotated[
        bool,
        Meta(
            title="Stop at meetings",
            description="When ships meet, the day waits for the GM, who may open a battle.",
        ),
    ] = False

    @property
    def last_day(self) -> int:
        """Return the day after which the voyage ends."""
        return self.day_limit or LAST_DAY
