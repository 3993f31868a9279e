"""The game's enums: classes of ship, areas, weapons, ammunition, modes and terrain."""

from enum import StrEnum


class WordedEnum(StrEnum):
    """An enum whose members can be written in a sentence."""

    @property
    def words(self) -> str:
        """Return the member as it is written for a player."""
        return self.replace("_", " ")


class ShipClass(WordedEnum):
    CORVETTE = "corvette"
    CRUISER = "cruiser"
    DESTROYER = "destroyer"
    DREADNOUGHT = "dreadnought"
    SUPER_DREADNOUGHT = "super-dreadnought"


class Area(WordedEnum):
    """In the order of the d8's faces."""

    BRIDGE = "bridge"
    BOW = "bow"
    AFT = "aft"
    PORT = "port"
    STARBOARD = "starboard"
    BILGE = "bilge"
    MAST = "mast"
    RUDDER = "rudder"


class Mount(WordedEnum):
    """Where a weapon stands, and so its arc."""

    BOW = "bow"
    PORT = "port"
    STARBOARD = "starboard"

    @property
    def area(self) -> Area:
        return Area(self)


class Material(WordedEnum):
    WOOD = "wood"
    CERAMIC = "ceramic"
    IRON = "iron"
    COMPOUND = "compound"
    SYNTHETIC = "synthetic"


class Kind(WordedEnum):
    CANNON = "cannon"
    LONG_NINE = "long_nine"
    CARRONADE = "carronade"
    PAIXHANS = "paixhans"


class Ammo(WordedEnum):
    ROUND = "round"
    GRAPE = "grape"
    CHAIN = "chain"

    @property
    def words(self) -> str:
        return "grapeshot" if self is Ammo.GRAPE else f"{self} shot"


class Mode(WordedEnum):
    CRUISING = "cruising"
    FULL_STEAM = "full_steam"
    FLANKING = "flanking"


class Band(WordedEnum):
    """How far off a target is, for a weapon and its ammunition."""

    SHORT = "short"
    MEDIUM = "medium"
    LONG = "long"


class Terrain(WordedEnum):
    WATER = "water"
    ROCKS = "rocks"
    ISLAND = "island"
    SUPPLY = "supply"

    @property
    def words(self) -> str:
        return {Terrain.ISLAND: "an island", Terrain.SUPPLY: "a supply island"}.get(self, str(self))
