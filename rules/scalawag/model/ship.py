"""A ship: what any lookout can see of her, and what only her own side knows."""

from msgspec import Struct, field

from rules.core.hexes import Hex
from rules.scalawag.model.design import Design, Weapon
from rules.scalawag.model.enums import Ammo, Area, Kind, Mode, Mount
from rules.scalawag.model.options import Options
from rules.scalawag.model.tables import HULLS, Hull

VITALS = (Area.BRIDGE, Area.BILGE)
"""The areas whose loss sinks a ship."""


class Pose(Struct, frozen=True):
    """The hex that a ship is in, and her heading."""

    hex: Hex
    heading: int


class ShownWeapon(Struct, frozen=True):
    """A weapon that has been fired, and so is known to all."""

    mount: Mount
    weapon: Kind
    pounds: int


class Sighting(Struct, kw_only=True, omit_defaults=True):
    """What anyone who sees a ship knows of her."""

    id: str
    name: str
    side: str
    post: str
    """The post of her captain."""
    tons: int
    pose: Pose
    start: Hex
    """The hex in which she began the round."""
    mode: Mode | None = None
    """The mode in which she has moved in this round, if she has."""
    is_move_unseen: bool = False
    """Her move in this round was not seen, and so is left out of `start` and `mode`."""
    taken: dict[Area, int] = field(default_factory=dict)
    """The damage that each area has taken."""
    destroyed: list[Area] = field(default_factory=list)
    newly_destroyed: list[Area] = field(default_factory=list)
    """Those of `destroyed` whose loss takes effect as this round ends."""
    shown: list[ShownWeapon] = field(default_factory=list)

    @property
    def hex(self) -> Hex:
        return self.pose.hex

    @property
    def hull(self) -> Hull:
        return HULLS[self.tons]

    @property
    def is_doomed(self) -> bool:
        """Return whether her bridge or bilge is destroyed, so that she is sinking or has sunk."""
        return any(area in self.destroyed for area in VITALS)

    @property
    def is_afloat(self) -> bool:
        """Return whether she has yet to sink. A sinking ship is afloat until the round ends."""
        return not self.destroyed or not any(map(self.has_lost, VITALS))

    @property
    def is_sinking(self) -> bool:
        """Return whether she will sink as this round ends."""
        return self.is_doomed and self.is_afloat

    def has_lost(self, area: Area) -> bool:
        """Return whether an area is destroyed, and its loss has taken effect."""
        return area in self.destroyed and area not in self.newly_destroyed

    def is_silenced(self, mount: Mount, options: Options) -> bool:
        """Return whether damage keeps the weapons on a mount from firing."""
        return options.wrecked_mounts and self.has_lost(mount.area)


class Ship(Sighting, kw_only=True, omit_defaults=True):
    """A ship with her secrets: her design, her magazine and her concealment."""

    design: Design
    magazine: dict[Ammo, int]
    moved: bool = False
    """She has had her move in this round, even if she stayed where she was."""
    fired: list[int] = field(default_factory=list)
    """Her weapons that have fired in this round, by their place in her design."""
    ever_fired: list[int] = field(default_factory=list)
    sunk_by: str = ""
    """The side that scored her tonnage, by destroying her bridge or bilge."""

    hidden: bool = False
    sighted_within: int = 0
    """If she is hidden, the distance at which an enemy finds her."""
    arrives: int = 0
    """The round at which she joins, while she is still to come."""

    def sighting(self) -> Sighting:
        """Return the ship without her secrets."""
        return Sighting(**{name: getattr(self, name) for name in Sighting.__struct_fields__})

    def health_left(self, area: Area) -> int:
        """Return the health that an area has left, including its armor."""
        return self.design.health(area) - self.taken.get(area, 0)

    def set_taken(self, taken: dict[Area, int]) -> None:
        """Set the damage to every area, and update which areas are destroyed."""
        self.taken = {area: taken[area] for area in Area if taken.get(area)}
        self.destroyed = [area for area in Area if self.health_left(area) <= 0]
        self.newly_destroyed = [area for area in self.newly_destroyed if area in self.destroyed]

    def working_weapons(self, options: Options) -> list[Weapon]:
        """Return the weapons that damage has not silenced."""
        return [each for each in self.design.weapons if not self.is_silenced(each.mount, options)]

    def mark_fired(self, number: int) -> Weapon:
        """Record that a weapon has fired, which shows it to all, and return the weapon."""
        weapon = self.design.weapons[number]
        self.fired.append(number)
        if number not in self.ever_fired:
            self.ever_fired.append(number)
            self.shown.append(ShownWeapon(weapon.mount, weapon.weapon, weapon.pounds))
        return weapon


def new_ship(ship_id: str, name: str, side: str, post: str, design: Design, pose: Pose) -> Ship:
    """Return an undamaged ship of a design, with a full magazine."""
    return Ship(
        id=ship_id,
        name=name,
        side=side,
        post=post,
        tons=design.tons,
        pose=pose,
        start=pose.hex,
        design=design,
        magazine=design.magazine,
    )
