"""The options that a table may change. The lobby's form is drawn from these annotations."""

from typing import Annotated

from msgspec import Meta, Struct


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    """The limits and the optional rules of a battle."""

    turn_limit: Annotated[
        int, Meta(ge=1, le=500, title="Turn limit", description="Points decide after this turn.")
    ] = 50
    changing_wind: Annotated[
        bool, Meta(title="Changing wind", description="Roll for the wind on every third turn.")
    ] = True
    heavy_weather: Annotated[
        bool, Meta(title="Heavy weather", description="Gales and storms spoil the aim.")
    ] = False
    action_range: Annotated[
        int,
        Meta(
            ge=10,
            le=100,
            title="Action range",
            description="With no enemies within this many hexes, a turn is the plot alone.",
        ),
    ] = 10
    anchoring: Annotated[
        bool, Meta(title="Anchoring", description="The water is shallow enough to anchor in.")
    ] = False
    sitting_ships: Annotated[
        bool,
        Meta(title="Sitting ships", description="Ships that did not move are easier to grapple."),
    ] = False
    withdrawal_range: Annotated[
        int,
        Meta(
            ge=10,
            le=200,
            title="Withdrawal range",
            description="A ship further than this from every enemy may be leaving the battle.",
        ),
    ] = 20
    withdrawal_turns: Annotated[
        int,
        Meta(
            ge=1,
            le=50,
            title="Withdrawal turns",
            description="She has withdrawn after this many turns of not closing from there.",
        ),
    ] = 5
