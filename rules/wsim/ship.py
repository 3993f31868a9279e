"""A ship, as anyone with a telescope knows her. Loads and orders are kept apart, in `Secrets`."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.wsim.position import Position
from rules.wsim.terms import Broadside, Quality, Sail, Standing

ShipClass = Annotated[int, Meta(ge=1, le=5)]
Turning = Annotated[int, Meta(ge=1, le=3)]
Squares = Annotated[int, Meta(ge=0, le=40)]
SomeSquares = Annotated[int, Meta(ge=1, le=40)]
Sections = Annotated[tuple[SomeSquares, ...], Meta(min_length=1, max_length=4)]


class Build(Struct, frozen=True, forbid_unknown_fields=True):
    """Her figures before any damage. Guns and carronades are squares per side."""

    rate: Annotated[int, Meta(ge=1, le=200)]
    ship_class: ShipClass
    quality: Quality
    battle_speed: Annotated[int, Meta(ge=3, le=4)]
    full_speed: Annotated[int, Meta(ge=5, le=7)]
    turning: Turning
    hull: SomeSquares
    crew: Sections
    guns: Squares
    carronades: Squares
    rigging: Sections
    points: Annotated[int, Meta(ge=1, le=200)]


class Battery(Struct):
    """The squares left on one side."""

    guns: int
    carronades: int
    initial: bool = True
    """She has yet to fire this side."""

    @property
    def squares(self) -> int:
        return self.guns + self.carronades


class Ship(Struct, kw_only=True, omit_defaults=True):
    id: str
    name: str
    side: str
    post: str
    build: Build
    position: Position
    hull: int
    crew: list[int]
    rigging: list[int]
    batteries: dict[Broadside, Battery]
    sail: Sail
    standing: Standing
    fouled: list[str] = []
    idle_moves: int = 0
    """Consecutive moves in which her bow kept its hex."""
    turns_adrift: int = 0
    """Moves since she was dismasted, or last turned without masts."""

    @classmethod
    def launch(cls, ship_id: str, name: str, side: str, build: Build, position: Position) -> "Ship":
        return cls(
            id=ship_id,
            name=name,
            side=side,
            post=ship_id,
            build=build,
            position=position,
            hull=build.hull,
            crew=list(build.crew),
            rigging=list(build.rigging),
            batteries={side: Battery(build.guns, build.carronades) for side in Broadside},
            sail=Sail.BATTLE,
            standing=Standing.FIGHTING,
        )

    @property
    def speed(self) -> int:
        return self.build.full_speed if self.sail is Sail.FULL else self.build.battle_speed

    @property
    def rigging_lost(self) -> int:
        """Sections wholly lost."""
        return self.rigging.count(0)

    @property
    def dismasted(self) -> bool:
        return not any(self.rigging)

    @property
    def disarmed(self) -> bool:
        return not any(battery.squares for battery in self.batteries.values())

    @property
    def surrendered(self) -> bool:
        return self.standing is not Standing.FIGHTING

    @property
    def able(self) -> bool:
        """She can still be given orders."""
        return self.standing is Standing.FIGHTING and any(self.crew)

    @property
    def fast_to(self) -> list[str]:
        """The ships that she is locked to."""
        return self.fouled
