"""The game's words."""

from enum import StrEnum


class Season(StrEnum):
    RAINY = "rainy"
    DRY = "dry"


class Weather(StrEnum):
    STILL = "still"
    FAVOURABLE = "favourable"
    STORMY = "stormy"


class Craft(StrEnum):
    CANOE = "canoe"
    SKIFF = "skiff"
    COG = "cog"
    CARAVEL = "caravel"
    CARRACK = "carrack"


class Mode(StrEnum):
    SAIL = "sail"
    ROW = "row"


class Height(StrEnum):
    SEA_LEVEL = "sea_level"
    ELEVATED = "elevated"
    HIGH = "high"


class Thing(StrEnum):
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
    ANCHORED = "anchored"
    DOCKED = "docked"
    BEACHED = "beached"


class Harm(StrEnum):
    UNHARMED = "unharmed"
    BATTERED = "battered"
    CRIPPLED = "crippled"
    FOUNDERED = "foundered"


class Job(StrEnum):
    CAPTAIN = "captain"
    NAVIGATOR = "navigator"
    HELMSMAN = "helmsman"
    LOOKOUT = "lookout"

    def aboard(self, ship: str) -> str:
        """The post's id."""
        return f"{ship}/{self}"


class Terrain(StrEnum):
    """Each value is the letter that stands for it on a map."""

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


def in_words(term: StrEnum) -> str:
    """`sea level`, `whirlpool`."""
    return term.name.lower().replace("_", " ")
