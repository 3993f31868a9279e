"""The game's own words."""

from enum import StrEnum


class Word(StrEnum):
    @property
    def words(self) -> str:
        return self.replace("_", " ")


class ShipClass(Word):
    CORVETTE = "corvette"
    CRUISER = "cruiser"
    DESTROYER = "destroyer"
    DREADNOUGHT = "dreadnought"
    SUPER_DREADNOUGHT = "super-dreadnought"


class Area(Word):
    """In the order of the d8's faces."""

    BRIDGE = "bridge"
    BOW = "bow"
    AFT = "aft"
    PORT = "port"
    STARBOARD = "starboard"
    BILGE = "bilge"
    MAST = "mast"
    RUDDER = "rudder"


class Mount(Word):
    """Where a weapon stands, and so its arc."""

    BOW = "bow"
    PORT = "port"
    STARBOARD = "starboard"

    @property
    def area(self) -> Area:
        return Area(self)


class Material(Word):
    WOOD = "wood"
    CERAMIC = "ceramic"
    IRON = "iron"
    COMPOUND = "compound"
    SYNTHETIC = "synthetic"


class Kind(Word):
    CANNON = "cannon"
    LONG_NINE = "long_nine"
    CARRONADE = "carronade"
    PAIXHANS = "paixhans"


class Ammo(Word):
    ROUND = "round"
    GRAPE = "grape"
    CHAIN = "chain"

    @property
    def words(self) -> str:
        return "grapeshot" if self is Ammo.GRAPE else f"{self} shot"


class Mode(Word):
    CRUISING = "cruising"
    FULL_STEAM = "full_steam"
    FLANKING = "flanking"


class Band(Word):
    SHORT = "short"
    MEDIUM = "medium"
    LONG = "long"


class Terrain(Word):
    WATER = "water"
    ROCKS = "rocks"
    ISLAND = "island"
    SUPPLY = "supply"

    @property
    def words(self) -> str:
        return {Terrain.ISLAND: "an island", Terrain.SUPPLY: "a supply island"}.get(self, str(self))
