"""The game's enums. Their values are stored, and appear in commands and views."""

from enum import StrEnum


class Attitude(StrEnum):
    """How a ship lies to the wind: A on the quarter, B astern, C on the bow, D head to wind."""

    A = "A"
    B = "B"
    C = "C"
    D = "D"


class Quality(StrEnum):
    """How good a crew is, from best to worst."""

    ELITE = "elite"
    CRACK = "crack"
    AVERAGE = "average"
    GREEN = "green"
    POOR = "poor"


class Broadside(StrEnum):
    """A side of a ship, and the guns on it."""

    PORT = "port"
    STARBOARD = "starboard"

    @property
    def other(self) -> "Broadside":
        """Return the opposite side."""
        return Broadside.STARBOARD if self is Broadside.PORT else Broadside.PORT


class Ammo(StrEnum):
    """A kind of shot."""

    ROUND = "round"
    CHAIN = "chain"
    DOUBLE = "double"
    GRAPE = "grape"


class Aim(StrEnum):
    """The part of a ship that a broadside is aimed at."""

    HULL = "hull"
    RIGGING = "rigging"


class Sail(StrEnum):
    """How much sail a ship carries."""

    BATTLE = "battle"
    FULL = "full"


class Standing(StrEnum):
    """Whether a ship is still in the fight."""

    FIGHTING = "fighting"
    SURRENDERED = "surrendered"
    RALLYING = "rallying"
    STRUCK = "struck"


class Anchor(StrEnum):
    """The state of a ship's anchor, in the order that the states follow one another."""

    DROPPING = "dropping"
    DOWN = "down"
    WEIGHING = "weighing"
    AWEIGH = "aweigh"
    CUTTING = "cutting"


class AnchorOrder(StrEnum):
    """What a captain can order done with the anchor."""

    DROP = "drop"
    WEIGH = "weigh"
    CUT = "cut"


class Intent(StrEnum):
    """What a captain wants done about a ship alongside."""

    GRAPPLE = "grapple"
    HOLD = "hold"
    CUT = "cut"


class Duty(StrEnum):
    """What a boarding party is formed to do."""

    OFFENSIVE = "offensive"
    DEFENSIVE = "defensive"
    TRANSFER = "transfer"


class Victor(StrEnum):
    """The side that has won a melee."""

    ATTACKER = "attacker"
    DEFENDER = "defender"
