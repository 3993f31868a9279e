"""How fast a ship can sail on each heading, and what sail she may carry."""

from functools import cache

from rules.core.hexes import HEADINGS
from rules.core.refusals import Restriction
from rules.wsim import rulebook
from rules.wsim.ship import Ship
from rules.wsim.tables import SPEEDS, WIND_EFFECTS
from rules.wsim.terms import Attitude
from rules.wsim.wind import CALM, GALE, HURRICANE, STORM, Wind

_ATTITUDES = (Attitude.B, Attitude.A, Attitude.C, Attitude.D, Attitude.C, Attitude.A)
_SMALLEST_CLASS = 5


def attitude(heading: int, wind_toward: int) -> Attitude:
    return _ATTITUDES[(heading - wind_toward) % 6]


def allowance(lie: Attitude, velocity: int, ship_class: int, speed: int, rigging_lost: int) -> int:
    if velocity in (CALM, HURRICANE):
        return 0
    return max(0, SPEEDS[speed, lie] + WIND_EFFECTS[velocity, ship_class, lie] - rigging_lost)


@cache
def allowances(wind: Wind, ship_class: int, speed: int, rigging_lost: int) -> tuple[int, ...]:
    """The allowance on each of the six headings."""
    return tuple(
        allowance(attitude(heading, wind.toward), wind.velocity, ship_class, speed, rigging_lost)
        for heading in HEADINGS
    )


def full_sail_restriction(ship: Ship, wind: Wind) -> Restriction | None:
    """Why she cannot carry full sail, if she cannot."""
    if ship.rigging_lost:
        reason = f"{ship.name} has lost a rigging section, and cannot carry full sail."
        return Restriction(reason, rulebook.FULL_SAIL)

    too_strong = GALE if ship.build.ship_class == _SMALLEST_CLASS else STORM
    if wind.velocity >= too_strong:
        return Restriction(
            f"{ship.name} cannot carry full sail in a {wind.name}.", rulebook.FULL_SAIL
        )
    return None
