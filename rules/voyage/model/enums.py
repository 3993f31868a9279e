"""The game's enums, and the groups of terrain."""

from enum import StrEnum


class Season(StrEnum):
    """The season, which decides the weather that a score means."""

    RAINY = "rainy"
    DRY = "dry"


class Weather(StrEnum):
    """A day's weather."""

    STILL = "still"
    FAVOURABLE = "favourable"
    STORMY = "stormy"


class Craft(StrEnum):
    """The kinds of ship."""

    CANOE = "canoe"
    SKIFF = "skiff"
    COG = "cog"
    CARAVEL = "caravel"
    CARRACK = "carrack"


class Mode(StrEnum):
    """How a ship is moved."""

    SAIL = "sail"
    ROW = "row"


class Height(StrEnum):
    """How high a viewer stands."""

    SEA_LEVEL = "sea_level"
    ELEVATED = "elevated"
    HIGH = "high"


class Sightable(StrEnum):
    """What can be sighted."""

    TINY_SHIP = "tiny_ship"
    TALL_SHIP = "tall_ship"
    SMALL_ISLAND = "small_island"
    LARGE_ISLAND = "large_island"
    HAZARD = "hazard"


class Situation(StrEnum):
    """How a ship meets a storm."""

    SAIL_ON = "sail_on"
    RIDE_OUT = "ride_out"
    ANCHORED = "anchored"
    BAY = "bay"
    DOCKED = "docked"
    BEACHED = "beached"


class Berth(StrEnum):
    """How a ship is secured."""

    ANCHORED = "anchored"
    DOCKED = "docked"
    BEACHED = "beached"


class Harm(StrEnum):
    """The result of a seaworthiness check."""

    UNHARMED = "unharmed"
    BATTERED = "battered"
    CRIPPLED = "crippled"
    FOUNDERED = "foundered"


class Job(StrEnum):
    """The kinds of post aboard a ship."""

    CAPTAIN = "captain"
    NAVIGATOR = "navigator"
    HELMSMAN = "helmsman"
    LOOKOUT = "lookout"

    def aboard(self, ship: str) -> str:
        """Return the id of this job's post aboard a ship."""
        return f"{ship}/{self}"


class Terrain(StrEnum):
    """What a square holds. Each value is the letter that stands for it on a map."""

    SEA = "."
    SHALLOWS = ","
    BAY = "b"
    REEF = "x"
    WHIRLPOOL = "@"
    BEACH = "_"
    PORT = "P"
    LAND = "#"
    HILL = "^"


LANDS = frozenset({Terrain.BEACH, Terrain.PORT, Terrain.LAND, Terrain.HILL})
HAZARDS = frozenset({Terrain.REEF, Terrain.WHIRLPOOL})
SOUNDINGS = frozenset({Terrain.SHALLOWS, Terrain.BAY})
"""The water that is shallow enough to anchor in."""
INSHORE = LANDS | SOUNDINGS
"""The terrain in which a ship can anchor, and which she can steer for by sight."""


def in_words(term: StrEnum) -> str:
    """Return an enum member's name as prose, such as `sea level` or `whirlpool`."""
    return term.name.lower().replace("_", " ")
