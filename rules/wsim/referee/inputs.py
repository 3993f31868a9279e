"""Ships and winds, as a question describes them."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta

from rules.core.hexes import Heading, Hex
from rules.core.referee import Input
from rules.core.refusals import Illegal, Malformed
from rules.wsim.model import citations
from rules.wsim.model.position import Position
from rules.wsim.model.sea import CALM, HURRICANE, Wind
from rules.wsim.model.ship import MOST_SECTIONS, ShipClass, Turning
from rules.wsim.movement.speed import STILL, Helm, allowances

Coordinate = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]
Velocity = Annotated[int, Meta(ge=CALM, le=HURRICANE)]
SectionsLost = Annotated[int, Meta(ge=0, le=MOST_SECTIONS)]

_NEVER_CHANGES = 7


class PlacedShip(Input, kw_only=True):
    """A ship of which only the position matters."""

    bow: tuple[Coordinate, Coordinate]
    heading: Heading

    @property
    def position(self) -> Position:
        """Return her bow and heading as a position."""
        return Position(Hex(*self.bow), self.heading)


class WindInput(Input, kw_only=True):
    """A wind, of which only the direction and velocity matter."""

    toward: Heading
    velocity: Velocity

    @property
    def steady(self) -> Wind:
        """Return this as a wind that never changes, or raise Illegal for a hurricane."""
        return validate_wind(Wind(self.toward, self.velocity, _NEVER_CHANGES, self.toward))


class SailingShip(PlacedShip, kw_only=True, rename={"ship_class": "class"}):
    """A ship with the figures that decide how she moves."""

    ship_class: ShipClass
    speed: Annotated[int, Meta(ge=3, le=7)]
    """Her speed under the sail that she has set."""
    turning: Turning
    sections_lost: SectionsLost = 0

    def helm(self, wind: Wind) -> Helm:
        """Return what she is free to do in that wind."""
        if self.sections_lost == MOST_SECTIONS:
            return Helm(self.position, wind, STILL, self.turning, dismasted=True)
        speeds = allowances(wind, self.ship_class, self.speed, self.sections_lost)
        return Helm(self.position, wind, speeds, self.turning)


def validate_wind(wind: Wind) -> Wind:
    """Return the wind, or raise Illegal if it is a hurricane."""
    if wind.velocity == HURRICANE:
        reason = f"A `velocity` of {HURRICANE} is a hurricane, which has ended the scenario."
        raise Illegal(f"{reason} Give at most {HURRICANE - 1}.", citations.WIND_CHANGE)
    return wind


def check_apart(ships: Mapping[str, PlacedShip]) -> None:
    """Refuse ships that overlap. Each is keyed by the field that gave her."""
    holders: dict[Hex, str] = {}
    for field, ship in ships.items():
        for spot in ship.position.hexes:
            if holders.setdefault(spot, field) != field:
                where = f"at `{holders[spot]}` and `{field}`"
                raise Malformed(f"Two ships overlap in hex {spot.label} - {where}.")
