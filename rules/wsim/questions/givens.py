"""Ships and winds as an asker describes them."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta

from rules.core.hexes import Heading, Hex
from rules.core.referee import Input
from rules.core.refusals import Illegal, Malformed
from rules.wsim import rulebook
from rules.wsim.helm import STILL, Helm
from rules.wsim.position import Position
from rules.wsim.sailing import allowances
from rules.wsim.ship import MOST_SECTIONS, ShipClass, Turning
from rules.wsim.wind import CALM, HURRICANE, Wind

Coordinate = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]
Velocity = Annotated[int, Meta(ge=CALM, le=HURRICANE)]
SectionsLost = Annotated[int, Meta(ge=0, le=MOST_SECTIONS)]

_NEVER_CHANGES = 7


class Placed(Input, kw_only=True):
    bow: tuple[Coordinate, Coordinate]
    heading: Heading

    @property
    def position(self) -> Position:
        return Position(Hex(*self.bow), self.heading)


class Breeze(Input, kw_only=True):
    toward: Heading
    velocity: Velocity

    @property
    def steady(self) -> Wind:
        return playable(Wind(self.toward, self.velocity, _NEVER_CHANGES, self.toward))


class Sailer(Placed, kw_only=True, rename={"ship_class": "class"}):
    ship_class: ShipClass
    speed: Annotated[int, Meta(ge=3, le=7)]
    """That of the sail that she has set."""
    turning: Turning
    sections_lost: SectionsLost = 0

    def helm(self, wind: Wind) -> Helm:
        if self.sections_lost == MOST_SECTIONS:
            return Helm(self.position, wind, STILL, self.turning, dismasted=True)
        speeds = allowances(wind, self.ship_class, self.speed, self.sections_lost)
        return Helm(self.position, wind, speeds, self.turning)


def playable(wind: Wind) -> Wind:
    if wind.velocity == HURRICANE:
        reason = f"A `velocity` of {HURRICANE} is a hurricane, which has ended the scenario."
        raise Illegal(f"{reason} Give at most {HURRICANE - 1}.", rulebook.WIND_CHANGE)
    return wind


def check_apart(ships: Mapping[str, Placed]) -> None:
    """Refuse ships that overlap. Each is keyed by the field that gave her."""
    holders: dict[Hex, str] = {}
    for field, ship in ships.items():
        for spot in ship.position.hexes:
            if holders.setdefault(spot, field) != field:
                where = f"at `{holders[spot]}` and `{field}`"
                raise Malformed(f"Two ships overlap in hex {spot.label} - {where}.")
