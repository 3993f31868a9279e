"""A ship, as anyone with a telescope knows her. Loads and orders are kept apart, in `Secrets`."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.core.contract import Condition
from rules.core.hexes import Hex
from rules.wsim.model.enums import Ammo, Anchor, Broadside, Duty, Quality, Sail, Standing
from rules.wsim.model.position import Position

MOST_SECTIONS = 4

ShipClass = Annotated[int, Meta(ge=1, le=5)]
Turning = Annotated[int, Meta(ge=1, le=3)]
Squares = Annotated[int, Meta(ge=0, le=40)]
SomeSquares = Annotated[int, Meta(ge=1, le=40)]
Sections = Annotated[tuple[SomeSquares, ...], Meta(min_length=1, max_length=MOST_SECTIONS)]


class Build(Struct, frozen=True, forbid_unknown_fields=True):
    """A ship's figures before any damage. Guns and carronades are squares per side."""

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
    """The gun squares that are left on one side."""

    guns: int
    carronades: int
    initial: bool = True
    """Whether she has yet to fire this side."""

    @property
    def squares(self) -> int:
        """Return the squares of guns and carronades together."""
        return self.guns + self.carronades


class Charge(Struct, frozen=True):
    """One side's load. An empty side remembers the shot that it last held."""

    shot: Ammo = Ammo.ROUND
    ready: bool = True
    turns_loading: int = 0


Loads = dict[Broadside, Charge]


class Party(Struct, omit_defaults=True):
    """A boarding party that has been formed."""

    duty: Duty
    sections: list[int]
    """The indexes of its sections in the ship's `crew`."""
    target: str | None = None
    crosses: bool = False
    """Whether this defensive party will board the ship whose attack it beats."""


class Prisoners(Struct):
    """A prize's own crew, and whom they would answer to if they were freed."""

    side: str
    post: str
    crew: list[int]
    had_surrendered: bool = False


class Ship(Struct, kw_only=True, omit_defaults=True):
    """A ship in play. Her hull, crew, rigging and batteries hold the squares that are left."""

    id: str
    name: str
    side: str
    """The side that has her now."""
    post: str
    build: Build
    position: Position
    hull: int
    crew: list[int]
    """The men who work her, by section. On a prize or a held hulk, the men who hold her."""
    rigging: list[int]
    batteries: dict[Broadside, Battery]
    sail: Sail
    standing: Standing

    fouled: list[str] = []
    grapples: dict[str, int] = {}
    anchor: Anchor | None = None
    cable_cut: bool = False
    pivoted: bool = False

    parties: list[Party] = []
    all_hands_mustered: bool = False
    """Whether every section was in a party last turn, so that she cannot move in this one."""
    prisoners: Prisoners | None = None
    idle_crew: list[int] | None = None
    """Her own crew, who gave her up, and take no part while men from a friend hold her."""
    prize_quality: Quality | None = None
    """The quality of the men from another ship who hold her."""

    wake: list[Hex] = []
    """The last few hexes that her bow has left, oldest first."""
    idle_moves: int = 0
    """Consecutive moves in which her bow kept its hex."""
    turns_adrift: int = 0
    """Moves since she was dismasted, or last turned without masts."""
    turns_away: int = 0
    """Consecutive moves that she has ended far from the enemy, and not closing."""

    @classmethod
    def launch(cls, ship_id: str, name: str, side: str, build: Build, position: Position) -> "Ship":
        """Return an undamaged ship under battle sail, with a post of her own."""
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
        """Return her speed under the sail that she has set."""
        return self.build.full_speed if self.sail is Sail.FULL else self.build.battle_speed

    @property
    def rigging_lost(self) -> int:
        """Return the number of rigging sections that are wholly lost."""
        return self.rigging.count(0)

    @property
    def dismasted(self) -> bool:
        """Return whether she has no rigging left."""
        return not any(self.rigging)

    @property
    def disarmed(self) -> bool:
        """Return whether she has no gun left on either side."""
        return not any(battery.squares for battery in self.batteries.values())

    @property
    def surrendered(self) -> bool:
        """Return whether she has struck or surrendered, or is still rallying."""
        return self.standing is not Standing.FIGHTING

    @property
    def able(self) -> bool:
        """Return whether she can still be given orders."""
        return self.standing is Standing.FIGHTING and any(self.crew)

    @property
    def crewed_by_others(self) -> bool:
        """Return whether `crew` is one section from other ships, with her own kept apart."""
        return self.prisoners is not None or self.idle_crew is not None

    @property
    def held_hulk(self) -> bool:
        """Return whether she has surrendered, and is held by men from another ship.

        They can only defend her or leave her.
        """
        return self.surrendered and self.crewed_by_others and any(self.crew)

    @property
    def owners_men(self) -> int:
        """Return the crew squares aboard, free or prisoners, of the side that she began on."""
        return sum((self.prisoners or self).crew) + sum(self.idle_crew or ())

    @property
    def resists(self) -> bool:
        """Return whether she has men who can fight boarders, so that no transfer can take her."""
        return self.able or self.held_hulk

    @property
    def fast_to(self) -> list[str]:
        """Return the ids of the ships that she is fouled or grappled with."""
        return [*self.fouled, *(other for other in self.grapples if other not in self.fouled)]

    @property
    def lies_still(self) -> bool:
        """Return whether everyone can see that she will not sail this move."""
        return not self.able or self.at_anchor or bool(self.fast_to)

    @property
    def owner(self) -> str:
        """Return the side that she began on."""
        return self.prisoners.side if self.prisoners else self.side

    @property
    def quality(self) -> Quality:
        """Return the quality of the men who work her now."""
        return self.prize_quality or self.build.quality

    @property
    def at_anchor(self) -> bool:
        """Return whether her anchor holds her. One that is still dropping does not."""
        return self.anchor not in (None, Anchor.DROPPING)

    @property
    def weighing(self) -> bool:
        """Return whether she is in either of the two turns that weighing anchor takes."""
        return self.anchor in (Anchor.WEIGHING, Anchor.AWEIGH)

    @property
    def sections_at_guns(self) -> list[int]:
        """Return the indexes of the crew sections that are neither wiped out nor in a party."""
        away = {section for party in self.parties for section in party.sections}
        return [place for place, squares in enumerate(self.crew) if squares and place not in away]

    @property
    def free_sections(self) -> list[int]:
        """Return the squares of each section that could join a party, in the order they go."""
        return [self.crew[place] for place in self.sections_at_guns]


def condition_of(ship: Ship) -> Condition:
    """Return the condition of a ship that is still on the sea."""
    standing = ship.standing.value if ship.surrendered else ""
    fate = "taken" if ship.prisoners else standing
    return Condition(ship.name, ship.side, share_left(ship), fate)


def share_left(ship: Ship) -> float:
    """Return the share of all her squares that is left. A prize's prisoners are still her crew."""
    build = ship.build
    crew = min(ship.owners_men, sum(build.crew))
    guns = sum(battery.squares for battery in ship.batteries.values())
    whole = build.hull + sum(build.rigging) + sum(build.crew) + 2 * (build.guns + build.carronades)
    return round((ship.hull + sum(ship.rigging) + crew + guns) / whole, 3)
