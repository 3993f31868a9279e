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
    STRUCK = "struck"
