"""The game's enums. Their values are stored, and sent to the page."""

from enum import StrEnum


class Crew(StrEnum):
    """A crew's quality, from the worst to the best."""

    RABBLE = "rabble"
    POOR = "poor"
    AVERAGE = "average"
    SUPERIOR = "superior"
    EXPERT = "expert"


class Hull(StrEnum):
    """A kind of hull, which sets a ship's Toughness."""

    RAFT = "raft"
    ROWBOAT = "rowboat"
    FISHING_BOAT = "fishing_boat"
    FRIGATE = "frigate"
    PINNACE = "pinnace"
    SHIP_OF_THE_LINE = "ship_of_the_line"


class Thickness(StrEnum):
    """How thick a hull's planking is."""

    PLAIN = "plain"
    THICK = "thick"
    EXTRA_THICK = "extra_thick"


class Gun(StrEnum):
    """A kind of gun, from the lightest to the heaviest."""

    SWIVEL = "swivel"
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"


class Arc(StrEnum):
    """A quarter of the compass around a ship, in which she mounts one battery."""

    FORE = "fore"
    AFT = "aft"
    PORT = "port"
    STARBOARD = "starboard"


class Part(StrEnum):
    """What a shot is aimed at. Each part has its own damage track."""

    HULL = "hull"
    RIGGING = "rigging"


class Harm(StrEnum):
    """A box on a damage track, from the least to the worst."""

    HURT = "hurt"
    WOUNDED = "wounded"
    DISABLED = "disabled"
    DYING = "dying"
    DEAD = "dead"


class Leak(StrEnum):
    """How badly a hull leaks."""

    MINOR = "minor"
    MAJOR = "major"


class Standing(StrEnum):
    """Whether a ship is still in the fight, or how she left it."""

    FIGHTING = "fighting"
    STRUCK = "struck"
    SUNK = "sunk"
    ESCAPED = "escaped"


class Job(StrEnum):
    """What one of a ship's party can do in a round."""

    SPEECH = "speech"
    LAYING = "laying"
    CARPENTRY = "carpentry"
    SEA_LORE = "sea_lore"


class Strength(StrEnum):
    """The strength of the wind, from the least to the most."""

    CALM = "calm"
    LIGHT = "light"
    MODERATE = "moderate"
    STRONG = "strong"
    GALE = "gale"


class Blow(StrEnum):
    """How a ram lands on the ship that is hit."""

    SIDE = "side"
    HEAD_ON = "head_on"
    STERN = "stern"


class ShipAction(StrEnum):
    """What a leg can do besides turning, sailing and firing."""

    GRAPPLE = "grapple"
    CUT = "cut"
    REFLOAT = "refloat"
    ANCHOR = "anchor"
    WEIGH = "weigh"
    STRIKE = "strike"


class AfterMove(StrEnum):
    """What a ship does after the last leg of her move."""

    STOP = "stop"
    SAIL_ON = "sail_on"
    """She sails straight ahead, as far as is known to be clear."""
    PAUSE = "pause"
    """Her turn stays open, so that her captain can see how the dice fell."""


class DecisionKind(StrEnum):
    """An outcome that takes effect unless the GM overrules it."""

    STRIKE = "strike"
    ESCAPE = "escape"
    BOARDING = "boarding"
