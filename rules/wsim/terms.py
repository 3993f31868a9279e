"""The game's small vocabularies."""

from enum import StrEnum


class Attitude(StrEnum):
    """How a ship lies to the wind: A on the quarter, B astern, C on the bow, D head to wind."""

    A = "A"
    B = "B"
    C = "C"
    D = "D"


class Quality(StrEnum):
    ELITE = "elite"
    CRACK = "crack"
    AVERAGE = "average"
    GREEN = "green"
    POOR = "poor"


class Broadside(StrEnum):
    PORT = "port"
    STARBOARD = "starboard"

    @property
    def other(self) -> "Broadside":
        return Broadside.STARBOARD if self is Broadside.PORT else Broadside.PORT


class Ammo(StrEnum):
    ROUND = "round"
    CHAIN = "chain"
    DOUBLE = "double"
    GRAPE = "grape"


class Aim(StrEnum):
    HULL = "hull"
    RIGGING = "rigging"


class Sail(StrEnum):
    BATTLE = "battle"
    FULL = "full"


class Standing(StrEnum):
    FIGHTING = "fighting"
    SURRENDERED = "surrendered"
    RALLYING = "rallying"
    STRUCK = "struck"


class Anchor(StrEnum):
    """Where her anchor is, in the order that it goes through."""

    DROPPING = "dropping"
    DOWN = "down"
    WEIGHING = "weighing"
    AWEIGH = "aweigh"
    CUTTING = "cutting"


class AnchorOrder(StrEnum):
    DROP = "drop"
    WEIGH = "weigh"
    CUT = "cut"


class Intent(StrEnum):
    """What a captain wants done about a ship alongside."""

    GRAPPLE = "grapple"
    HOLD = "hold"
    CUT = "cut"


class Duty(StrEnum):
    OFFENSIVE = "offensive"
    DEFENSIVE = "defensive"
    TRANSFER = "transfer"
