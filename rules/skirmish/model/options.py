"""The options that a table may change. The lobby's form is drawn from these annotations."""

from typing import Annotated

from msgspec import Meta, Struct


def _number(least: int, most: int, title: str, description: str) -> Meta:
    return Meta(ge=least, le=most, title=title, description=description)


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    """The options of a skirmish."""

    round_limit: Annotated[
        int, _number(1, 500, "Round limit", "After this round the less damaged side wins.")
    ] = 60
    quick_reload: Annotated[
        bool, Meta(title="Quick reload", description="Guns reload in a quarter of the time.")
    ] = False
    own_ships: Annotated[
        bool, Meta(title="Own ships", description="Captains may fit out their ships in the lobby.")
    ] = True
    rolled_wind: Annotated[
        bool,
        Meta(
            title="Rolled wind",
            description="With no GM, or only a blind one, roll it for every tenth round.",
        ),
    ] = True
    anchoring: Annotated[
        bool, Meta(title="Anchoring", description="The bottom will hold an anchor.")
    ] = True
    escape_range: Annotated[
        int, _number(200, 10_000, "Escape range", "Further in feet from every enemy, she is away.")
    ] = 1000
    drift: Annotated[
        int, _number(0, 50, "Drift", "Feet a round in a light or a moderate wind.")
    ] = 5
    strong_drift: Annotated[int, _number(0, 50, "Drift in a strong wind", "Feet a round.")] = 10
    gale_drift: Annotated[int, _number(0, 50, "Drift in a gale", "Feet a round.")] = 20
    tack_under_fire: Annotated[
        int, _number(0, 10, "Tacking under fire", "Added to the difficulty.")
    ] = 2
    tack_in_a_gale: Annotated[
        int, _number(0, 10, "Tacking in a gale", "Added to the difficulty.")
    ] = 5
    sea_lore: Annotated[
        int, _number(5, 30, "Sea Lore", "The difficulty of foretelling the wind.")
    ] = 15
    grapple_range: Annotated[
        int, _number(1, 50, "Grapple range", "The most feet between the two hulls.")
    ] = 10
    getting_free: Annotated[
        int, _number(5, 30, "Getting free", "The difficulty of cutting a grapple, or refloating.")
    ] = 15
    surf: Annotated[
        int, _number(0, 20, "Surf", "After so many tries at refloating she is lost. 0 is never.")
    ] = 0
    boarding_margin: Annotated[
        int, _number(1, 20, "Boarding margin", "Losing a rolled fight by this much, she strikes.")
    ] = 5
