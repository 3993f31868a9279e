"""The options that a table may change. The lobby's form is drawn from these annotations."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict

_LIMIT = Meta(
    ge=20, le=620, title="Tonnage limit", description="What each captain's ships may weigh in all."
)
_SEED = Meta(
    ge=0, le=999_999, title="Map seed", description="Any number makes a map. 0 is the scenario's."
)
_ROUNDS = Meta(
    ge=1, le=200, title="Round limit", description="After it, the greater tonnage sunk wins."
)
_UNLIMITED = Meta(
    title="Unlimited ammunition", description="A weapon always has any kind that it can fire."
)
_OPEN = Meta(title="Open sheets", description="Armor, weapons and magazines are known to all.")
_IDLE = Meta(
    title="Pass over idle guns",
    description="A captain with no shot is not asked. It is quicker, but the others can tell.",
)
_WRECKED = Meta(
    title="Wrecked mounts",
    description="Weapons on a destroyed bow or side cannot fire after the round of its loss.",
)

WreckedMounts = Annotated[bool, _WRECKED]


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    """The limits and the optional rules of a fight."""

    tonnage_limit: Annotated[int, _LIMIT] = 45
    map_seed: Annotated[int, _SEED] = 0
    round_limit: Annotated[int, _ROUNDS] = 30
    unlimited_ammunition: Annotated[bool, _UNLIMITED] = False
    open_sheets: Annotated[bool, _OPEN] = False
    pass_over_idle: Annotated[bool, _IDLE] = False
    wrecked_mounts: WreckedMounts = False


class StoredOptions(Options, frozen=True):
    """The options of a game, as opposed to those that a scenario suggests.

    Every field is written when a game is stored. One that lacks `wrecked_mounts` is therefore older
    than the option, and began under rules in which a destroyed area always lost its weapons.
    """

    wrecked_mounts: WreckedMounts = True


def stored_options(options: Options) -> StoredOptions:
    """Return the same options, as a game stores them."""
    return StoredOptions(**asdict(options))
