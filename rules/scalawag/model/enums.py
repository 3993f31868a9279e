"""The game's enums: classes of ship, areas, weapons, ammunition, modes and terrain."""

from enum import StrEnum


class WordedEnum(StrEnum):
    """An enum whose members can be written in a sentence."""

    @property
    def words(self) -> str:
        """Return the member as it is written for a player."""
        return self.replace("_", " ")


class ShipClass(WordedEnum):
    """A class of ship, which follows from her tonnage."""

    CORVETTE = "corvette"
    CRUISER = "cruiser"
    DESTROYER = "destroyer"
    DREADNOUGHT = "dreadnought"
    SUPER_DREADNOUGHT = "super-dreadnought"


class Area(WordedEnum):
    """A part of a ship that can be hit. They are in the order of the d8's faces."""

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
    """What a layer of armor is made of."""

    WOOD = "wood"
    CERAMIC = "ceramic"
    IRON = "iron"
    COMPOUND = "compound"
    SYNTHETIC = "synthetic"


class Kind(WordedEnum):
    """A kind of weapon."""

    CANNON = "cannon"
    LONG_NINE = "long_nine"
    CARRONADE = "carronade"
    PAIXHANS = "paixhans"


class Ammo(WordedEnum):
    """A kind of ammunition."""

    ROUND = "round"
    GRAPE = "grape"
    CHAIN = "chain"

    @property
    def words(self) -> str:
        return "grapeshot" if self is Ammo.GRAPE else f"{self} shot"


class Mode(WordedEnum):
    """A mode of movement. A faster one allows fewer kinds of step, and spoils her aim."""

    CRUISING = "cruising"
    FULL_STEAM = "full_steam"
    FLANKING = "flanking"


class Band(WordedEnum):
    """How far off a target is, for a weapon and its ammunition."""

    SHORT = "short"
    MEDIUM = "medium"
    LONG = "long"


class Terrain(WordedEnum):
    """What is in a hex."""

    WATER = "water"
    ROCKS = "rocks"
    ISLAND = "island"
    SUPPLY = "supply"

    @property
    def words(self) -> str:
        return {Terrain.ISLAND: "an island", Terrain.SUPPLY: "a supply island"}.get(self, str(self))
